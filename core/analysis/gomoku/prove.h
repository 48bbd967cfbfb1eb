#pragma once

#include "core/analysis/registry.h"

namespace steelyard::gomoku {

/// The options of `prove`: those that give a position, and its limits.
std::vector<OptionSpec> proveOptions(std::vector<OptionSpec> positionOptions);

Result answerProve(const steelyard::Content& content, const Options& options, const Run& run);

} // namespace steelyard::gomoku
