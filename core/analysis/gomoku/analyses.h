#pragma once

#include "core/analysis/registry.h"

namespace steelyard::gomoku {

std::vector<Analysis> analyses();

} // namespace steelyard::gomoku
