#pragma once

// Wins that take next to no search, for the leaves of one that does. These are fast, and miss some.

#include "core/gomoku/budget.h"
#include "core/gomoku/search_position.h"

namespace steelyard::gomoku {

/// A win by force. There is none if `plies` is 0.
struct QuickWin {
    /// Moves of either side, up to and with the winning stone.
    int plies = 0;
    Cell move = 0;

    explicit operator bool() const { return plies != 0; }
};

/// A five, an open four, two fours, or two open threes against an opponent with no four to answer them.
inline QuickWin winOnTheBoard(SearchPosition& position) {
    if (position.has(position.turn(), Threat::Five)) {
        return {1, position.find(position.turn(), Threat::Five)};
    }
    if (position.has(position.waiter(), Threat::Five)) {
        return {};
    }
    if (const Cell cell = position.find(position.turn(), Threat::Unstoppable)) {
        return {3, cell};
    }
    if (position.has(position.turn(), Threat::DoubleThree) && !position.hasFours(position.waiter())) {
        return {5, position.find(position.turn(), Threat::DoubleThree)};
    }
    return {};
}

/// Continuous fours, each in line with the one before, that end in a win on the board. It tries at most
/// `mostFours`.
QuickWin winByFours(SearchPosition& position, Budget& budget, int mostFours);

} // namespace steelyard::gomoku
