#pragma once

// How the players of a match fared, from all its games or from those so far.

#include "core/analysis/gomoku/ratings.h"
#include "core/analysis/gomoku/round_sample.h"

namespace steelyard::gomoku {

struct Standing {
    /// Its place in Tournament::players.
    int player = 0;
    std::string id;
    std::string label;
    /// Against the others; a half if there are none.
    Metric score;
    Rating rating;
    int forfeits = 0;
};

/// The strongest first.
std::vector<Standing> standingsOf(const Tournament& tournament, const PlayedGames& games);

/// The points that one player took from another, game by game.
RoundSample scoresAgainst(const PlayedGames& games, int player, int opponent);

/// The difference in Elo that a score stands for; nothing for 0 or 1.
std::optional<double> eloGapOf(double score);

} // namespace steelyard::gomoku
