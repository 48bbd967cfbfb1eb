#pragma once

// Games as files: move strings, Piskvork's .psq, SGF, and Gomocup's lists of openings.

#include "core/gomoku/game.h"

#include <filesystem>

namespace steelyard::gomoku {

enum class RecordFormat { Moves, Psq, Sgf };

/// A game without its rules, which no format holds in full.
struct GameRecord {
    BoardSize size;
    Setup setup;
    std::vector<Point> moves;
    std::string blackName;
    std::string whiteName;
    /// As SGF spells it, which alone holds it: `B+`, `W+F` for a win by forfeit, `0` for a draw; empty if unknown.
    std::string result;
    /// On the whole game; SGF alone holds it.
    std::string comment;

    bool operator==(const GameRecord&) const = default;
};

GameRecord recordOf(const Game& game);
std::string resultCodeOf(Outcome outcome, bool byForfeit = false);
/// Throws Error if the record is of another board, or has a move that the rules do not allow.
Game replay(const GameRecord& record, const Rules& rules);

/// The games of a file, each of which is read only when it is wanted, so that one bad game spoils no other.
class RecordFile {
public:
    /// Tells the format from the bytes. `usualSize` stands in where a record gives none.
    RecordFile(std::string_view bytes, BoardSize usualSize);

    /// At least 1.
    [[nodiscard]] std::size_t size() const { return parts_.size(); }
    /// Its main line. Throws Error, naming the line where it can.
    [[nodiscard]] GameRecord at(std::size_t index) const;

private:
    enum class Kind { Moves, Psq, Sgf, Openings };

    struct Part {
        std::string text;
        /// Of the file, where the text starts.
        int line = 1;
    };

    Kind kind_ = Kind::Moves;
    BoardSize usualSize_;
    std::vector<Part> parts_;
};

/// The first game of a RecordFile.
GameRecord readRecord(std::string_view bytes, BoardSize usualSize);
/// In UTF-8, with a line feed in every line end.
std::string recordText(std::string_view bytes);

/// SGF that was written for several games can be joined into one file.
/// Throws Error for set-up stones in any format but SGF.
std::string writeRecord(const GameRecord& record, RecordFormat format);
/// By the file's ending: `.psq`, `.sgf`, or any other for a move string.
RecordFormat recordFormatOf(const std::filesystem::path& file);

} // namespace steelyard::gomoku
