#pragma once

#include "core/analysis/gomoku/tournament.h"
#include "core/analysis/registry.h"

namespace steelyard::gomoku {

/// What the games show, whether they are all of the tournament's or only those so far.
Result matchResult(const Tournament& tournament, const PlayedGames& games);

Result answerMatch(const steelyard::Content& content, const Options& options, const Run& run);

} // namespace steelyard::gomoku
