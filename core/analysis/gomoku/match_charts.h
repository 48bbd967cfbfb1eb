#pragma once

#include "core/analysis/gomoku/ratings.h"
#include "core/analysis/gomoku/tournament.h"

namespace steelyard::gomoku {

/// A player's result in a match.
struct Standing {
    /// Its place in Tournament::players.
    int player = 0;
    std::string label;
    Metric score;
    Rating rating;
};

/// `standings` has the strongest first.
Chart ladderChart(std::vector<Standing> standings);
Chart lengthsChart(const std::vector<PlayedGame>& games);
/// Black's score by where the first stone went.
Chart firstMoveChart(const std::vector<PlayedGame>& games, BoardSize size);

} // namespace steelyard::gomoku
