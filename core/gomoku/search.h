#pragma once

// Iterative-deepening principal variation search, the same for every rule set.

#include "core/gomoku/board.h"
#include "core/gomoku/budget.h"

#include <span>

namespace steelyard::gomoku {

class Network;
class SearchPosition;
class Transpositions;
struct Selectivity;

struct Thought {
    /// A win scores this, less the stones that are on the board by then.
    static constexpr int win = 30'000;
    static constexpr int leastWin = win - 1000;

    Point move;
    /// For the side to move.
    int score = 0;
    /// Of the last round that was finished.
    int depth = 0;
    std::int64_t nodes = 0;
    /// The play that it expects, from `move` on.
    std::vector<Point> line;

    [[nodiscard]] bool seesWin() const { return score >= leastWin; }
    [[nodiscard]] bool seesLoss() const { return score <= -leastWin; }
    /// What the side to move can expect from the game, from 0 for a loss to 1 for a win.
    [[nodiscard]] double expectation() const;
};

/// The best of the `allowed` points, which are empty and at least one. It is forbidden only if they all are.
/// When the budget is spent, the best move so far is given. The table may hold earlier searches with the same rules
/// and hash keys.
Thought search(SearchPosition& position, std::span<const Point> allowed, Budget& budget, Transpositions& table,
               const Network& network, const Selectivity& selectivity);

} // namespace steelyard::gomoku
