#pragma once

#include "core/analysis/registry.h"

namespace steelyard::colony {

/// Steady rates: the copies that a target takes, or what the colony's own copies can sustain.
Analysis flowsAnalysis();

} // namespace steelyard::colony
