#pragma once

#include "core/analysis/chart.h"
#include "core/analysis/colony/recording.h"

namespace steelyard::colony {

/// `stocks`, a `stocks.CATEGORY` for each category in use, and `population`.
std::vector<Chart> timeCharts(const Model& model, const Timeline& timeline, const Journal& journal);

/// `use`: the share of each facility's batches that ran, and that were missed for each kind of reason.
Chart useChart(const Model& model, const Ledger& ledger);

} // namespace steelyard::colony
