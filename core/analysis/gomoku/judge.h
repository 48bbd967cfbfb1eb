#pragma once

#include "core/analysis/registry.h"
#include "core/gomoku/keywords.h"

namespace steelyard::gomoku {

/// The game that the position options describe. Throws UsageError if they describe none.
Game gameFromOptions(const Content& content, const Options& options);

/// A row for each row of the board, from the top.
Table boardTable(const Game& game);

Result answerJudge(const steelyard::Content& content, const Options& options, const Run& run);

} // namespace steelyard::gomoku
