#pragma once

// Iterative-deepening principal variation search, the same for every rule set.

#include "core/gomoku/board.h"

#include <chrono>
#include <span>
#include <stop_token>

namespace steelyard::gomoku {

class SearchPosition;

/// The search ends at the first of these that it reaches, or when it has found the result.
struct Limits {
    std::optional<std::int64_t> nodes;
    std::optional<std::chrono::milliseconds> time;
    /// In moves of either side. Replies to fours, and the fours that end a line of play, come on top.
    std::optional<int> depth;
    /// The most that the transposition table may take.
    std::size_t tableBytes = std::size_t{32} << 20U;
};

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
};

/// The best of the `allowed` points, which are empty and at least one. It is forbidden only if they all are.
/// A stop ends the search early, with the best move so far.
Thought search(SearchPosition& position, std::span<const Point> allowed, const Limits& limits,
               const std::stop_token& stop);

} // namespace steelyard::gomoku
