#pragma once

#include "core/analysis/registry.h"

namespace steelyard::equipment {

std::vector<Analysis> analyses();

Analysis oddsAnalysis();
Analysis rollAnalysis();
Analysis decodeAnalysis();
Analysis upgradeAnalysis();

} // namespace steelyard::equipment
