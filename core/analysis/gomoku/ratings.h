#pragma once

#include "core/analysis/result.h"

namespace steelyard::gomoku {

/// What one player took from another.
struct HeadToHead {
    double points = 0;
    double games = 0;
    /// How many times the variance of the points exceeds that of independent games.
    double inflation = 1;
};

/// By player, then opponent.
using CrossTable = std::vector<std::vector<HeadToHead>>;

struct Rating {
    double elo = 0;
    Interval interval;
};

/// The Elo ratings, averaging 0, that make the results most likely. Each pair is given one more game, a draw, which
/// keeps the rating of a player that won or lost them all finite. Intervals come from the sandwich estimator.
std::vector<Rating> ratingsOf(const CrossTable& results);

} // namespace steelyard::gomoku
