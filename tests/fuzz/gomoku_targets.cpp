#include "core/analysis/gomoku/outside_player.h"
#include "core/document/files.h"
#include "core/gomoku/brain.h"
#include "core/gomoku/notation.h"
#include "core/gomoku/opening_file.h"
#include "core/gomoku/record.h"
#include "tests/fuzz/targets.h"

#include <random>

namespace steelyard::fuzz {
namespace {

using gomoku::Game;
using gomoku::GameRecord;
using gomoku::RecordFormat;

void checkRoundTrips(const GameRecord& record) {
    const auto game = unlessRefused([&] { return replay(record, {.size = record.size, .renju = true}); });
    if (!game) {
        return;
    }
    static_cast<void>(statusOf(*game));
    const std::string sgf = writeRecord(record, RecordFormat::Sgf);
    const GameRecord fromSgf = readRecord(sgf, gomoku::BoardSize{});
    require(fromSgf.size == record.size && fromSgf.setup == record.setup && fromSgf.moves == record.moves,
            "SGF keeps a game", sgf);
    require(writeRecord(fromSgf, RecordFormat::Sgf) == sgf, "SGF keeps names and comments", sgf);
    for (const RecordFormat format : {RecordFormat::Psq, RecordFormat::Moves}) {
        if (const auto text = unlessRefused([&] { return writeRecord(record, format); })) {
            const auto again = unlessRefused([&] { return readRecord(*text, record.size); });
            require(again && again->moves == record.moves && again->size == record.size, "a record keeps a game",
                    *text);
        }
    }
}

bool checkOpenings(std::string_view input) {
    const gomoku::Rules rules;
    const auto openings = unlessRefused([&] { return readOpenings(input, rules); });
    if (openings) {
        std::string lines;
        for (const std::string& opening : *openings) {
            lines += opening + "\n";
        }
        require(readOpenings(lines, rules) == *openings, "openings read back from their move strings", lines);
    }
    return openings.has_value();
}

/// Removed when it goes.
class ScratchFile {
public:
    explicit ScratchFile(std::string_view bytes) { writeFile(path_, bytes); }
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile() {
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }

    [[nodiscard]] std::string name() const { return path_.string(); }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("steelyard-fuzz-" + std::to_string(std::random_device()()));
};

} // namespace

bool checkGameRecord(std::string_view input) {
    const auto file = unlessRefused([&] { return gomoku::RecordFile(input, {}); });
    bool isTaken = checkOpenings(input);
    for (std::size_t index = 0; file && index < std::min<std::size_t>(file->size(), 3); ++index) {
        if (const auto record = unlessRefused([&] { return file->at(index); })) {
            checkRoundTrips(*record);
            isTaken = true;
        }
    }
    return isTaken;
}

bool checkBrain(std::string_view input) {
    gomoku::Brain brain("1");
    bool hasMoved = false;
    for (int left = 60; left > 0 && !input.empty() && !brain.hasEnded(); --left) {
        const std::string_view line = takeUntil(input, "\n");
        const auto answer = brain.answer(line);
        // Whatever the input allows, the engine is to think very little.
        if (answer || sameId(trimmed(line).substr(0, 4), "info")) {
            brain.answer("INFO max_node 20");
            brain.answer("INFO max_memory 100000");
        }
        require(!answer || (!answer->empty() && answer->find_first_of("\r\n") == std::string::npos),
                "an answer is one line", answer.value_or(""));
        if (const auto numbers = gomoku::parseCoordinates(answer.value_or("none"))) {
            require(std::ranges::all_of(*numbers, [](int at) { return at >= 0 && at < gomoku::BoardSize::largest; }),
                    "a move is on the board", *answer);
            hasMoved = true;
        }
    }
    return hasMoved;
}

bool checkOutsideEngine(std::string_view input) {
    const std::string_view heading = takeUntil(input, "\n");
    Game game({.opening = heading.starts_with("swap2") ? gomoku::Opening::Swap2 : gomoku::Opening::Free});
    // Under swap2 a turn begins after 0, 3 or 5 stones.
    const int stones = heading.ends_with('5') ? 5 : heading.ends_with('3') ? 3 : 0;
    for (int stone = 0; stone < stones; ++stone) {
        const gomoku::Point point{stone, 0};
        game.playMoves({&point, 1});
    }
    // The engine says the rest of the input, whatever it is asked.
    const ScratchFile lines(input);
    const auto player = gomoku::OutsideEngine("cat \"" + lines.name() + '"', game.rules(), {}).makePlayer(1);
    const gomoku::Seat seat = game.seatToAct();
    const std::size_t actionsBefore = game.actions().size();
    try {
        for (int left = 6; left > 0 && !game.isOver(); --left) {
            if (game.seatToAct() == seat) {
                game.play(askPlayer(*player, game));
            } else if (game.choices().empty()) {
                game.play(game.playablePoints().back());
            } else {
                game.play(gomoku::Choice::TakeWhite);
            }
        }
    } catch (const gomoku::Forfeit& forfeit) {
        const std::string reason = forfeit.what();
        require(isUtf8(reason) && reason.size() < 400 && reason.find_first_of("\r\n") == std::string::npos,
                "a forfeit has a short reason on one line", reason);
    }
    return game.actions().size() > actionsBefore;
}

} // namespace steelyard::fuzz
