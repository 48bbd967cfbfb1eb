#include "core/gomoku/record.h"

#include "core/document/encoding.h"
#include "core/document/file_names.h"
#include "core/document/text_faults.h"
#include "core/gomoku/notation.h"
#include "core/gomoku/opening_file.h"
#include "core/gomoku/sgf.h"
#include "core/support/error.h"

#include <fmt/format.h>

#include <utility>

namespace steelyard::gomoku {
namespace {

constexpr std::string_view psqMark = "piskvorky";

/// The size in `Piskvorky 20x20, 11:11, 0`.
BoardSize psqSize(std::string_view header) {
    std::string size = lowered(header.substr(0, header.find(','))).substr(psqMark.size());
    std::ranges::replace(size, 'x', ' ');
    const auto sides = parseCoordinates(size);
    if (!sides || sides->size() != 2) {
        throw Error(Core::tr("the first line must give the board's size, as in 'Piskvorky 15x15, 11:11, 0'"));
    }
    return {sides->front(), sides->back()};
}

/// After the header come moves as `x,y,milliseconds` from 1 at the top left, then perhaps two names and a result.
GameRecord readPsq(std::string_view text) {
    const std::size_t start = lowered(text).find(psqMark);
    const auto linesBefore = std::ranges::count(text.substr(0, start), '\n');
    const std::vector<std::string> lines = split(text.substr(start), '\n');
    GameRecord record{.size = psqSize(lines.front())};
    const Board board(record.size);
    std::vector<std::string> trailer;
    std::size_t trailerLine = 0;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const std::size_t number = linesBefore + index + 1;
        const std::string_view line = trimmed(lines[index]);
        const auto fields = parseCoordinates(line);
        if (fields && fields->empty()) {
            continue;
        }
        // A result line can look like a move without a time.
        if (!fields || fields->size() < (trailer.empty() ? 2 : 3)) {
            trailerLine = trailer.empty() ? number : trailerLine;
            trailer.emplace_back(line);
            continue;
        }
        if (!trailer.empty()) {
            throw Error(Core::tr("line %1 is not a move such as 8,8,0, but more moves follow it").arg(trailerLine));
        }
        const int x = (*fields)[0];
        const int y = (*fields)[1];
        if (x < 1 || y < 1 || !board.contains({x - 1, y - 1})) {
            throw Error(Core::tr("line %1: %2,%3 is off the %4 board").arg(number, x, y, sizeText(record.size)));
        }
        record.moves.push_back({x - 1, record.size.height - y});
    }
    if (trailer.size() >= 2 && !parseCoordinates(trailer[0])) {
        record.blackName = trailer[0];
        record.whiteName = trailer[1];
    }
    return record;
}

std::string writePsq(const GameRecord& record) {
    std::string text = fmt::format("Piskvorky {}, 11:11, 0\r\n", sizeText(record.size));
    for (const Point point : record.moves) {
        text += fmt::format("{},{},0\r\n", point.column + 1, record.size.height - point.row);
    }
    // The format has no escapes, so a name of several lines, or of numbers, could be read as moves.
    const auto fits = [](const std::string& name) {
        return name.find_first_of("\r\n") == std::string::npos && !parseCoordinates(trimmed(name));
    };
    if (fits(record.blackName) && fits(record.whiteName)) {
        text += fmt::format("{}\r\n{}\r\n", record.blackName, record.whiteName);
    }
    return text + "-1\r\n";
}

} // namespace

GameRecord recordOf(const Game& game) {
    return {.size = game.rules().size,
            .setup = game.setup(),
            .moves = game.moves(),
            .result = resultCodeOf(game.outcome())};
}

std::string resultCodeOf(Outcome outcome, bool byForfeit) {
    constexpr std::array codes{"", "B+", "W+", "0"};
    return std::string(codes[static_cast<int>(outcome)]) + (byForfeit ? "F" : "");
}

Game replay(const GameRecord& record, const Rules& rules) {
    if (record.size != rules.size) {
        throw Error(Core::tr("the game is on a %1 board, but the rules '%2' have a size of %3")
                        .arg(sizeText(record.size), rules.id, sizeText(rules.size)));
    }
    Game game(rules, record.setup);
    game.playMoves(record.moves);
    return game;
}

std::string recordText(std::string_view bytes) {
    auto [text, fault] = decodeText(bytes, encodingOf(bytes));
    // Another encoding spoils only names and comments, unless it is one that is wider than a byte.
    if (fault && *fault < 2 && bytes.substr(0, 4).find('\0') != std::string_view::npos) {
        throw Error(encodingFaultOf(bytes));
    }
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    return text;
}

RecordFile::RecordFile(std::string_view bytes, BoardSize usualSize) : usualSize_(usualSize) {
    std::string text = recordText(bytes);
    // Names and comments can hold anything, so the mark that comes first decides.
    const std::size_t sgfStart = sgfStartIn(text);
    if (lowered(text).find(psqMark) < sgfStart) {
        kind_ = Kind::Psq;
    } else if (sgfStart != std::string::npos) {
        kind_ = Kind::Sgf;
        int line = 1;
        const char* counted = text.data();
        for (const std::string_view game : sgfGamesIn(text)) {
            line += static_cast<int>(std::count(std::exchange(counted, game.data()), game.data(), '\n'));
            parts_.push_back({std::string(game), line});
        }
    } else if (holdsOffsets(text)) {
        kind_ = Kind::Openings;
        for (int number = 0; const std::string& line : split(text, '\n')) {
            ++number;
            if (const std::string_view opening = openingOnLine(line); !opening.empty()) {
                parts_.push_back({std::string(opening), number});
            }
        }
    }
    if (parts_.empty()) {
        parts_.push_back({std::move(text)});
    }
}

GameRecord RecordFile::at(std::size_t index) const {
    const Part& part = parts_.at(index);
    if (kind_ == Kind::Psq) {
        return readPsq(part.text);
    }
    if (kind_ == Kind::Sgf) {
        return readSgf(part.text, part.line, usualSize_);
    }
    try {
        return {.size = usualSize_,
                .moves = kind_ == Kind::Moves ? parsePoints(part.text) : parseOpening(part.text, usualSize_)};
    } catch (const Error& error) {
        const Message cause = withLookalike(error.message(), part.text);
        throw Error(kind_ == Kind::Moves ? Core::tr("this is not SGF or .psq, and as a move string, %1").arg(cause)
                                         : Core::tr("line %1: %2").arg(part.line, cause));
    }
}

GameRecord readRecord(std::string_view bytes, BoardSize usualSize) {
    return RecordFile(bytes, usualSize).at(0);
}

std::string writeRecord(const GameRecord& record, RecordFormat format) {
    if (format == RecordFormat::Sgf) {
        return writeSgf(record);
    }
    if (!record.setup.isPlainStart()) {
        throw Error(Core::tr("only SGF can hold a position that was set up"));
    }
    return format == RecordFormat::Psq ? writePsq(record) : pointsText(record.moves) + "\n";
}

RecordFormat recordFormatOf(const std::filesystem::path& file) {
    const std::string ending = endingOf(file);
    if (ending == ".sgf") {
        return RecordFormat::Sgf;
    }
    return ending == ".psq" ? RecordFormat::Psq : RecordFormat::Moves;
}

} // namespace steelyard::gomoku
