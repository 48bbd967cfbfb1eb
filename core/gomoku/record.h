#pragma once

// Games as files: move strings, Piskvork's .psq, and SGF.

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

    bool operator==(const GameRecord&) const = default;
};

GameRecord recordOf(const Game& game);
/// Throws Error if the record is of another board, or has a move that the rules do not allow.
Game replay(const GameRecord& record, const Rules& rules);

/// Tells the format from the bytes, and reads the main line of the first game. `usualSize` stands in where the
/// record gives none. Throws Error, naming the line where it can.
GameRecord readRecord(std::string_view bytes, BoardSize usualSize);
/// Throws Error for set-up stones in any format but SGF.
std::string writeRecord(const GameRecord& record, RecordFormat format);
/// By the file's ending: `.psq`, `.sgf`, or any other for a move string.
RecordFormat recordFormatOf(const std::filesystem::path& file);

} // namespace steelyard::gomoku
