#pragma once

#include "core/analysis/chart.h"

namespace steelyard {

/// Adds the series of `before` that differ from the chart's own, as ghosts, with each category where the chart has
/// it. Says whether there was one.
bool addGhosts(Chart& chart, const Chart& before);

} // namespace steelyard
