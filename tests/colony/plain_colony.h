#pragma once

#include "core/colony/content.h"

namespace steelyard::testing {

/// A second reading of the rules, a batch at a time and with nothing worked out ahead. It gives each resource's end,
/// produced, consumed and wasted, then the starved ticks and the heads. It knows only scheduled events and plans
/// that build and research, and is exact only for amounts and factors that are short binary fractions.
std::vector<double> playPlainly(const colony::Content& content, const colony::Colony& colony);

} // namespace steelyard::testing
