#pragma once

// Points as text: `h8`, with columns from `a` at the left and rows from 1 at the bottom.

#include "core/gomoku/board.h"

#include <span>
#include <string>
#include <string_view>

namespace steelyard::gomoku {

std::string columnText(int column);
std::string pointText(Point point);
/// With no separator this is a move string.
std::string pointsText(std::span<const Point> points, std::string_view separator = "");
/// `15x15`.
std::string sizeText(BoardSize size);

/// Reads `h8i9`, `H8 I9` or `h8,i9`. Throws Error, quoting the part that is no point.
std::vector<Point> parsePoints(std::string_view text);

/// The whole numbers in `7,-2` or `7 -2`, as other programs write points; nothing if there is anything else.
std::optional<std::vector<int>> parseCoordinates(std::string_view text);

} // namespace steelyard::gomoku
