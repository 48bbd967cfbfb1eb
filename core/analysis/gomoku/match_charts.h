#pragma once

#include "core/analysis/gomoku/standings.h"

namespace steelyard::gomoku {

/// `standings` has the strongest first.
Chart ladderChart(std::vector<Standing> standings);

// These two leave out forfeited games.
Chart lengthsChart(const PlayedGames& games);
/// Black's score by where the first stone went.
Chart firstMoveChart(const PlayedGames& games, BoardSize size);

} // namespace steelyard::gomoku
