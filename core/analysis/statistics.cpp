#include "core/analysis/statistics.h"

#include <algorithm>
#include <cmath>

namespace steelyard {
namespace {

constexpr double z95 = 1.959963984540054;

double atRank(std::span<const double> sorted, double rank) {
    return sorted[static_cast<std::size_t>(std::clamp(rank, 1.0, static_cast<double>(sorted.size()))) - 1];
}

} // namespace

Interval chanceInterval(double hits, std::int64_t trials) {
    const auto count = static_cast<double>(trials);
    const double centre = (hits + z95 * z95 / 2) / (count + z95 * z95);
    const double reach = z95 * std::sqrt(hits * (count - hits) / count + z95 * z95 / 4) / (count + z95 * z95);
    return {hits == 0 ? 0 : centre - reach, hits == count ? 1 : centre + reach};
}

Metric observedChance(std::string name, std::int64_t hits, std::int64_t trials) {
    const auto found = static_cast<double>(hits);
    return {std::move(name), found / static_cast<double>(trials), Unit::Chance, chanceInterval(found, trials)};
}

Interval countInterval(double total, double squares) {
    // The score interval of a Poisson count, in units of the typical lump.
    const double lump = total > 0 ? squares / total : 1;
    const double centre = total / lump + z95 * z95 / 2;
    const double reach = z95 * std::sqrt(total / lump + z95 * z95 / 4);
    return {total > 0 ? lump * (centre - reach) : 0, lump * (centre + reach)};
}

Interval meanInterval(double mean, double sampleVariance, std::int64_t trials) {
    // Student's t by its expansion in 1/freedom, which is within 1% from three degrees of freedom on.
    const auto freedom = static_cast<double>(std::max<std::int64_t>(trials - 1, 1));
    const double expanded = z95 + (2.37227 + (2.82250 + (2.55585 + 1.58953 / freedom) / freedom) / freedom) / freedom;
    const double t = trials <= 2 ? 12.706 : expanded;
    const double reach = t * std::sqrt(std::max(sampleVariance, 0.0) / static_cast<double>(trials));
    return {mean - reach, mean + reach};
}

Metric observedMean(std::string name, std::span<const double> samples) {
    if (samples.empty()) {
        return {std::move(name)};
    }
    // Summing differences from the first keeps the mean of equal samples exact.
    const auto count = static_cast<double>(samples.size());
    double sum = 0;
    double squares = 0;
    for (const double sample : samples) {
        const double offset = sample - samples.front();
        sum += offset;
        squares += offset * offset;
    }
    const double mean = samples.front() + sum / count;
    const double variance = (squares - sum * sum / count) / std::max(count - 1, 1.0);
    return {std::move(name), mean, Unit::Number, meanInterval(mean, variance, std::ssize(samples))};
}

double percentileOf(std::span<const double> sorted, int percent) {
    const std::size_t rank = (sorted.size() * percent + 99) / 100;
    return atRank(sorted, static_cast<double>(rank));
}

Metric observedPercentile(std::string name, std::span<const double> sorted, int percent) {
    if (sorted.empty()) {
        return {std::move(name)};
    }
    const double rank = static_cast<double>(sorted.size()) * percent / 100;
    const double reach = z95 * std::sqrt(rank * (100 - percent) / 100);
    return {std::move(name), percentileOf(sorted, percent), Unit::Number,
            Interval{atRank(sorted, std::floor(rank - reach)), atRank(sorted, std::ceil(rank + reach) + 1)}};
}

} // namespace steelyard
