#include "core/gomoku/notation.h"

#include "core/support/error.h"

#include <charconv>

namespace steelyard::gomoku {
namespace {

constexpr std::string_view pointSeparators = ",; \t\r\n";

/// Drops leading separators, and tells whether anything is left.
bool skipSeparators(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(pointSeparators), text.size()));
    return !text.empty();
}

std::optional<int> takeWhole(std::string_view& text) {
    int number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(end - text.data());
    return failure == std::errc{} ? std::optional(number) : std::nullopt;
}

/// The start of the text, for a message: one short word, with `?` for bytes that may not print.
std::string firstWordOf(std::string_view text) {
    std::string word(text.substr(0, std::min<std::size_t>(text.find_first_of(pointSeparators), 12)));
    std::ranges::replace_if(word, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return word;
}

} // namespace

std::string columnText(int column) {
    return column >= 0 && column < BoardSize::largest ? std::string{static_cast<char>('a' + column)} : "?";
}

std::string pointText(Point point) {
    return columnText(point.column) + std::to_string(point.row + 1);
}

std::string pointsText(std::span<const Point> points, std::string_view separator) {
    std::string text;
    for (const Point point : points) {
        text.append(text.empty() ? "" : separator).append(pointText(point));
    }
    return text;
}

std::string sizeText(BoardSize size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

std::vector<Point> parsePoints(std::string_view text) {
    const std::string small = lowered(text);
    std::vector<Point> points;
    for (std::string_view rest = small; skipSeparators(rest);) {
        const std::string_view start = rest;
        rest.remove_prefix(1);
        const auto row = takeWhole(rest);
        if (start.front() < 'a' || start.front() > 'z' || !row || *row < 1) {
            throw Error(Core::tr("'%1' is not a point; write a column letter and a row number, such as h8")
                            .arg(firstWordOf(start)));
        }
        points.push_back({start.front() - 'a', *row - 1});
    }
    return points;
}

std::optional<std::vector<int>> parseCoordinates(std::string_view text) {
    std::vector<int> numbers;
    while (skipSeparators(text)) {
        const auto number = takeWhole(text);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace steelyard::gomoku
