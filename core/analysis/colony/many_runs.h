#pragma once

// Many runs of a colony with random events, on all cores and vector lanes.

#include "core/analysis/colony/recording.h"
#include "core/analysis/result.h"

namespace steelyard::colony {

struct ManyRuns {
    /// Means and percentiles.
    std::vector<Metric> metrics;
    std::int64_t starvedRuns = 0;
    /// Counted from 0: the most starved ticks, then the earliest starvation, then the fewest heads at the end.
    std::int64_t worstRun = 0;
    /// The mean of the final columns.
    std::vector<double> column;
    /// Medians, within the 5th and 95th percentiles, of the first `chartedRuns`.
    Timeline timeline;
    std::int64_t chartedRuns = 0;
};

/// Throws UsageError if the results would not fit in memory.
ManyRuns playMany(const Question& question, std::int64_t runs);

/// The same metrics, for a colony whose runs cannot differ from this one.
std::vector<Metric> metricsOfEqualRuns(const Model& model, std::span<const double> column);

} // namespace steelyard::colony
