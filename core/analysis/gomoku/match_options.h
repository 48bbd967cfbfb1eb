#pragma once

#include "core/analysis/gomoku/tournament.h"
#include "core/analysis/registry.h"

namespace steelyard::gomoku {

std::vector<OptionSpec> matchOptions();

/// What checked options of `match` ask for. Throws UsageError, or Error for a script that does not load.
Tournament tournamentFrom(const steelyard::Content& content, const Options& options);

} // namespace steelyard::gomoku
