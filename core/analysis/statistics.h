#pragma once

// Estimates from samples. Every interval is a 95% one.

#include "core/analysis/result.h"

#include <cstdint>
#include <span>

namespace steelyard {

/// Wilson's interval, which stays sound near 0 and 1.
Interval chanceInterval(double hits, std::int64_t trials);
Metric observedChance(std::string name, std::int64_t hits, std::int64_t trials);

/// For the total of what a Poisson stream of events brought. `squares` sums the square of each event's number.
Interval countInterval(double total, double squares);

Interval meanInterval(double mean, double sampleVariance, std::int64_t trials);
/// Null for no samples.
Metric observedMean(std::string name, std::span<const double> samples);

/// The smallest sample that at least `percent` of them do not exceed. There must be one.
double percentileOf(std::span<const double> sorted, int percent);
/// Null for no samples.
Metric observedPercentile(std::string name, std::span<const double> sorted, int percent);

} // namespace steelyard
