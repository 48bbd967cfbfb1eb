#pragma once

// What wins and what is forbidden, read straight from the board.

#include "core/gomoku/board.h"

namespace steelyard::gomoku {

enum class Foul { DoubleThree, DoubleFour, Overline };

/// Whether a line longer than `winLength` fails to win for this colour.
inline bool needsExactLine(const Rules& rules, Colour colour) {
    return rules.exact || (rules.renju && colour == Colour::Black);
}

/// The stones, from end to end, of a line that wins and holds the stone at `point`; none if there is no such line.
std::vector<Point> winningLineThrough(const Board& board, const Rules& rules, Point point);

/// The renju foul that a black stone on this empty cell would be. It tries stones on the board, and takes them off.
std::optional<Foul> foulAt(Board& board, Cell cell);

} // namespace steelyard::gomoku
