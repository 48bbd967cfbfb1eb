#pragma once

#include "core/analysis/registry.h"

namespace steelyard::gomoku {

Result answerMatch(const steelyard::Content& content, const Options& options, const Run& run);

} // namespace steelyard::gomoku
