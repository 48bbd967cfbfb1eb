#include "core/gomoku/sgf.h"

#include "core/gomoku/notation.h"
#include "core/support/error.h"

#include <fmt/format.h>

#include <utility>

namespace steelyard::gomoku {
namespace {

struct SgfProperty {
    std::string key;
    std::string value;
    int line = 1;

    [[nodiscard]] Error fault(const Message& cause) const {
        return Error(Core::tr("line %1: %2[%3] %4").arg(line, key, value, cause));
    }
};

/// One property for each value. The main line takes the first branch at every fork, so it ends at the first `)`.
std::vector<SgfProperty> mainLineOf(std::string_view game, int line) {
    std::vector<SgfProperty> properties;
    SgfProperty next{.line = line};
    bool inValue = false;
    bool escaped = false;
    bool keyUsed = false;
    for (const char letter : game) {
        next.line += letter == '\n' ? 1 : 0;
        if (inValue) {
            inValue = escaped || letter != ']';
            escaped = !escaped && letter == '\\';
            if (inValue && !escaped) {
                properties.back().value += letter;
            }
        } else if (letter == ')') {
            return properties;
        } else if (letter == '[') {
            properties.push_back(next);
            inValue = keyUsed = true;
        } else if (letter == ';') {
            next.key.clear();
        } else if (letter >= 'A' && letter <= 'Z') {
            next.key = (std::exchange(keyUsed, false) ? "" : next.key) + letter;
        }
    }
    throw Error(inValue ? Core::tr("line %1: a '[' is never closed").arg(properties.back().line)
                        : Core::tr("the file ends before the ')' that closes the game"));
}

/// Up to the `)` that closes the `(` at the start, variations included.
std::size_t lengthOfTree(std::string_view text) {
    int depth = 0;
    bool inValue = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (inValue) {
            inValue = text[at] != ']';
            at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] == ')' && --depth == 0) {
            return at + 1;
        } else {
            inValue = text[at] == '[';
            depth += text[at] == '(' ? 1 : 0;
        }
    }
    return text.size();
}

BoardSize sgfSize(const SgfProperty& property) {
    std::string value = property.value;
    std::ranges::replace(value, ':', ' ');
    const auto sides = parseCoordinates(value);
    if (!sides || sides->empty() || sides->size() > 2) {
        throw property.fault(Core::tr("is not a board size"));
    }
    return {sides->front(), sides->back()};
}

Point sgfPoint(const SgfProperty& property, std::string_view text, const Board& board) {
    const std::string letters = lowered(trimmed(text));
    if (letters.size() == 2) {
        if (const Point point{letters[0] - 'a', board.size().height - 1 - (letters[1] - 'a')}; board.contains(point)) {
            return point;
        }
    }
    throw property.fault(Core::tr("is not a point of the %1 board").arg(sizeText(board.size())));
}

/// AB, AW or AE, whose value is a point or two corners of a rectangle.
void applySetup(const SgfProperty& property, const Board& board, Setup& setup) {
    const std::string_view value = property.value;
    const Point topLeft = sgfPoint(property, value.substr(0, value.find(':')), board);
    const Point bottomRight = sgfPoint(property, value.substr(value.find(':') + 1), board);
    const Point low{std::min(topLeft.column, bottomRight.column), std::min(topLeft.row, bottomRight.row)};
    const Point high{std::max(topLeft.column, bottomRight.column), std::max(topLeft.row, bottomRight.row)};
    const auto isInside = [&](Point point) {
        return point.column >= low.column && point.column <= high.column && point.row >= low.row &&
               point.row <= high.row;
    };
    std::erase_if(setup.black, isInside);
    std::erase_if(setup.white, isInside);
    if (property.key == "AE") {
        return;
    }
    std::vector<Point>& stones = property.key == "AB" ? setup.black : setup.white;
    for (int column = low.column; column <= high.column; ++column) {
        for (int row = low.row; row <= high.row; ++row) {
            stones.push_back({column, row});
        }
    }
}

Colour sgfColour(std::string_view letter) {
    return sameId(trimmed(letter), "W") ? Colour::White : Colour::Black;
}

Colour turnAfter(const GameRecord& record, std::size_t moves) {
    return moves % 2 == 0 ? record.setup.turn : opponentOf(record.setup.turn);
}

void applyMove(const SgfProperty& property, const Board& board, GameRecord& record) {
    // A pass is harmless at the end of a game. Anywhere else, the move after it is out of turn.
    if (property.value.empty() || (property.value == "tt" && !board.contains({19, 19}))) {
        return;
    }
    if (record.moves.empty()) {
        record.setup.turn = sgfColour(property.key);
    }
    if (sgfColour(property.key) != turnAfter(record, record.moves.size())) {
        throw property.fault(Core::tr("is a second move in a row by one colour"));
    }
    record.moves.push_back(sgfPoint(property, property.value, board));
}

std::string sgfProperty(std::string_view key, std::string_view value) {
    std::string text;
    for (const char letter : value) {
        text.append(letter == ']' || letter == '\\' ? "\\" : "").push_back(letter);
    }
    return value.empty() ? "" : fmt::format("{}[{}]", key, text);
}

std::string sgfProperty(std::string_view key, std::span<const Point> points, BoardSize size) {
    std::string text(points.empty() ? "" : key);
    for (const Point point : points) {
        text += fmt::format("[{:c}{:c}]", 'a' + point.column, 'a' + size.height - 1 - point.row);
    }
    return text;
}

} // namespace

std::size_t sgfStartIn(std::string_view text) {
    std::size_t start = text.find('(');
    for (; start != std::string_view::npos; start = text.find('(', start + 1)) {
        const std::size_t next = text.find_first_not_of(" \t\r\n", start + 1);
        if (next != std::string_view::npos && text[next] == ';') {
            break;
        }
    }
    return start;
}

std::vector<std::string_view> sgfGamesIn(std::string_view text) {
    std::vector<std::string_view> games;
    for (std::size_t start = sgfStartIn(text); start != std::string_view::npos; start = sgfStartIn(text)) {
        text.remove_prefix(start);
        games.push_back(text.substr(0, lengthOfTree(text)));
        text.remove_prefix(games.back().size());
    }
    return games;
}

GameRecord readSgf(std::string_view game, int line, BoardSize usualSize) {
    const std::vector<SgfProperty> properties = mainLineOf(game, line);
    const auto size = std::ranges::find(properties, "SZ", &SgfProperty::key);
    GameRecord record{.size = size == properties.end() ? usualSize : sgfSize(*size)};
    const Board board(record.size);
    for (const SgfProperty& property : properties) {
        if (property.key == "B" || property.key == "W") {
            applyMove(property, board, record);
        } else if (property.key == "AB" || property.key == "AW" || property.key == "AE") {
            if (!record.moves.empty()) {
                throw property.fault(Core::tr("sets up stones after play has begun"));
            }
            applySetup(property, board, record.setup);
        } else if (property.key == "PL" && record.moves.empty()) {
            record.setup.turn = sgfColour(property.value);
        } else if (property.key == "PB" || property.key == "PW") {
            (property.key == "PB" ? record.blackName : record.whiteName) = trimmed(property.value);
        } else if (property.key == "RE" || property.key == "GC") {
            (property.key == "RE" ? record.result : record.comment) = trimmed(property.value);
        } else if (property.key.empty()) {
            throw property.fault(Core::tr("has no property name in capitals before it"));
        }
    }
    return record;
}

std::string writeSgf(const GameRecord& record) {
    const BoardSize size = record.size;
    std::string text = fmt::format("(;FF[4]GM[4]CA[UTF-8]AP[Steelyard]SZ[{}{}]", size.width,
                                   size.width == size.height ? "" : fmt::format(":{}", size.height));
    text += sgfProperty("PB", record.blackName) + sgfProperty("PW", record.whiteName);
    text += sgfProperty("RE", record.result) + sgfProperty("GC", record.comment);
    text += sgfProperty("AB", record.setup.black, size) + sgfProperty("AW", record.setup.white, size);
    if (!record.setup.isPlainStart()) {
        text += record.setup.turn == Colour::Black ? "PL[B]" : "PL[W]";
    }
    for (std::size_t index = 0; index < record.moves.size(); ++index) {
        text += index % 10 == 0 ? "\n;" : ";";
        text += sgfProperty(turnAfter(record, index) == Colour::Black ? "B" : "W", {&record.moves[index], 1}, size);
    }
    return text + ")\n";
}

} // namespace steelyard::gomoku
