#pragma once

#include "core/gomoku/budget.h"
#include "core/gomoku/game.h"

#include <functional>

namespace steelyard::gomoku {

struct Proof {
    /// With best play by both colours; Open if that was not proved.
    Outcome outcome = Outcome::Open;
    /// Of a win: the winner's moves against the longest defence that was found, which need not be the shortest win.
    std::vector<Point> line;
    std::int64_t nodes = 0;
};

/// Looks for a win by either colour, and with 64 empty points or fewer also for a draw, until it has one or reaches
/// the limit of nodes or time, or is stopped. The colours move in turn, whoever holds them under a swap rule.
/// `progress` hears the share of the limit that has been used.
Proof prove(const Game& game, const Limits& limits, const std::stop_token& stop = {},
            const std::function<void(double)>& progress = {});

} // namespace steelyard::gomoku
