#include "core/analysis/equipment/upgrade_charts.h"

#include "core/analysis/equipment/series.h"

#include <limits>

namespace steelyard::equipment {
namespace {

/// Logarithmic once a straight axis would flatten the lower levels.
Chart withFittingScale(Chart chart) {
    double low = std::numeric_limits<double>::infinity();
    double high = 0;
    for (const Series& series : chart.series) {
        for (const double value : series.y) {
            low = value > 0 ? std::min(low, value) : low;
            high = std::max(high, value);
        }
    }
    chart.y.logarithmic = high > 1000 * low;
    return chart;
}

Axis totalAxis(const TrackClimb& climb) {
    return {climb.outlays.size() > 1 ? Core::tr("Total cost") : Core::tr("Attempts")};
}

Series meanTotals(const TrackClimb& climb, const Outlay& outlay, Message name) {
    Series series{std::move(name), Series::Style::LineAndPoints};
    for (int level = climb.from + 1; level <= climb.to; ++level) {
        addPoint(series, level, outlay.totals[level - climb.from].mean);
    }
    return series;
}

} // namespace

Chart successChart(const TrackClimb& climb) {
    Series series{Core::tr("Success"), Series::Style::LineAndPoints};
    for (int level = climb.from; const Attempt& attempt : climb.firstAttempts) {
        addPoint(series, level++, attempt.success);
    }
    return {.id = "success",
            .title = Core::tr("Chance of success"),
            .x = {Core::tr("From level")},
            .y = {Core::tr("Chance at the first attempt"), Unit::Chance},
            .series = {std::move(series)}};
}

Chart attemptCostChart(const TrackClimb& climb) {
    Chart chart{"attempt_cost", Core::tr("Cost of an attempt"), {Core::tr("From level")}, {Core::tr("Cost")}};
    for (std::size_t currency = 0; currency + 1 < climb.outlays.size(); ++currency) {
        Series& series =
            chart.series.emplace_back(Series{climb.outlays[currency + 1].label, Series::Style::LineAndPoints});
        for (int level = climb.from; const Attempt& attempt : climb.firstAttempts) {
            addPoint(series, level++, attempt.cost[currency]);
        }
    }
    return withFittingScale(std::move(chart));
}

Chart totalCostChart(const TrackClimb& climb) {
    Chart chart{
        "total_cost", Core::tr("Expected total to reach a level"), {Core::tr("Level reached")}, totalAxis(climb)};
    for (const Outlay& outlay : climb.costs()) {
        chart.series.push_back(meanTotals(climb, outlay, outlay.label));
    }
    return withFittingScale(std::move(chart));
}

std::optional<Chart> powerChart(TrackClimb& climb) {
    Chart chart{"power", Core::tr("Cost against power gained"), {Core::tr("Bonus, in percent")}, totalAxis(climb)};
    for (const Outlay& outlay : climb.costs()) {
        Series& series = chart.series.emplace_back(Series{outlay.label, Series::Style::LineAndPoints});
        for (int level = climb.from + 1; level <= climb.to; ++level) {
            if (const std::optional<double> bonus = climb.rules.bonus(level)) {
                addPoint(series, *bonus, outlay.totals[level - climb.from].mean);
            }
        }
    }
    return chart.series.front().x.empty() ? std::nullopt : std::optional(withFittingScale(std::move(chart)));
}

Chart tracksChart(std::span<const TrackClimb> climbs) {
    Chart chart{"tracks", Core::tr("Tracks side by side"), {Core::tr("Level reached")}, {Core::tr("Expected total")}};
    for (const TrackClimb& climb : climbs) {
        for (const Outlay& outlay : climb.costs()) {
            chart.series.push_back(
                meanTotals(climb, outlay, Core::tr("%1: %2").arg(climb.rules.track().label(), outlay.label)));
        }
    }
    return withFittingScale(std::move(chart));
}

Chart bandChart(const TrackClimb& climb, const DistributionOf& distributionOf, const Result& result) {
    Chart chart{
        "band", Core::tr("From the median to the unluckiest 1%"), {Core::tr("Level reached")}, totalAxis(climb)};
    constexpr int mostPoints = 30;
    const int all = climb.to - climb.from;
    const int stride = std::max((all + mostPoints - 1) / mostPoints, 1);
    for (const Outlay& outlay : climb.costs()) {
        Series& band = chart.series.emplace_back(Series{Core::tr("%1: p50 to p99").arg(outlay.label)});
        for (int levels = (all - 1) % stride + 1; levels < all; levels += stride) {
            const Distribution distribution = distributionOf(outlay, levels);
            const double median = distribution.percentile(0.5, Distribution::coarse).value;
            addPoint(band, climb.from + levels, median,
                     Interval{median, std::max(median, distribution.percentile(0.99, Distribution::coarse).value)});
        }
        const double median = result.number(outlay.key + ".p50");
        addPoint(band, climb.to, median, Interval{median, result.number(outlay.key + ".p99")});
    }
    return withFittingScale(std::move(chart));
}

std::optional<Chart> budgetChart(const Outlay& outlay, const Distribution& distribution, const Result& result) {
    const double top = 1.2 * result.number(outlay.key + ".p99");
    if (outlay.totals.back().variance == 0 || top == 0) {
        return std::nullopt;
    }
    Series series{outlay.label};
    constexpr int points = 200;
    for (int point = 0; point <= points; ++point) {
        series.x.push_back(top * point / points);
    }
    series.y = distribution.chancesWithin(series.x);
    Chart chart{.id = "budget." + outlay.key.substr(outlay.key.find('.') + 1),
                .title = Core::tr("Chance of finishing within a budget"),
                .x = {outlay.label},
                .y = {Core::tr("Chance"), Unit::Chance},
                .series = {std::move(series)}};
    markPercentiles(chart, result, outlay.key);
    return chart;
}

} // namespace steelyard::equipment
