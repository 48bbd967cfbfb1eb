#include "core/gomoku/opening_file.h"

#include "core/document/text_faults.h"
#include "core/gomoku/notation.h"
#include "core/gomoku/record.h"
#include "core/support/error.h"

namespace steelyard::gomoku {
namespace {

bool startsWithNumber(std::string_view opening) {
    return opening.find_first_of("-0123456789") == 0;
}

} // namespace

std::string_view openingOnLine(std::string_view line) {
    // Without the space, a spreadsheet's #VALUE! would silently cut an opening short.
    for (std::size_t mark = line.find('#'); mark != std::string_view::npos; mark = line.find('#', mark + 1)) {
        if (trimmed(line.substr(mark + 1, 1)).empty() || line[mark + 1] == '\r') {
            line = line.substr(0, line.find_last_not_of('#', mark) + 1);
        }
    }
    // A spreadsheet puts quotes around a cell with commas, and pads short rows.
    constexpr std::string_view padding = " \t\r\",;";
    line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
    return line.substr(0, line.find_last_not_of(padding) + 1);
}

bool holdsOffsets(std::string_view text) {
    for (const std::string& line : split(text, '\n')) {
        if (const std::string_view opening = openingOnLine(line); !opening.empty()) {
            return startsWithNumber(opening) && parseCoordinates(opening);
        }
    }
    return false;
}

std::vector<Point> parseOpening(std::string_view opening, BoardSize size) {
    if (!startsWithNumber(opening)) {
        return parsePoints(opening);
    }
    const auto numbers = parseCoordinates(opening);
    if (!numbers || numbers->size() % 2 != 0) {
        throw Error(Core::tr("an opening is pairs of whole numbers, such as 0,0, 1,-1, or points, such as h8i9"));
    }
    const Board board(size);
    std::vector<Point> points;
    for (std::size_t index = 0; index < numbers->size(); index += 2) {
        const int across = (*numbers)[index];
        const int down = (*numbers)[index + 1];
        const auto bounded = [](int offset) { return std::clamp(offset, -BoardSize::largest, BoardSize::largest); };
        points.push_back({size.width / 2 + bounded(across), size.height - 1 - (size.height / 2 + bounded(down))});
        if (!board.contains(points.back())) {
            throw Error(Core::tr("%1,%2 from the centre is off the %3 board").arg(across, down, sizeText(size)));
        }
    }
    return points;
}

Game openedGame(const Rules& rules, std::span<const Point> moves) {
    Game game(rules);
    try {
        game.playMoves(moves);
    } catch (const Error& error) {
        throw Error(Core::tr("this opening cannot be played: %1").arg(error.message()));
    }
    if (game.isOver()) {
        throw Error(Core::tr("this opening ends the game, so it leaves nothing to play"));
    }
    return game;
}

std::vector<std::string> readOpenings(std::string_view bytes, const Rules& rules) {
    std::vector<std::string> openings;
    for (int number = 0; const std::string& line : split(recordText(bytes), '\n')) {
        ++number;
        try {
            if (const std::string_view opening = openingOnLine(line); !opening.empty()) {
                openings.push_back(pointsText(openedGame(rules, parseOpening(opening, rules.size)).moves()));
            }
        } catch (const Error& error) {
            throw Error(Core::tr("line %1: %2").arg(number, withLookalike(error.message(), openingOnLine(line))));
        }
    }
    if (openings.empty()) {
        throw Error(Core::tr("the file holds no opening"));
    }
    return openings;
}

} // namespace steelyard::gomoku
