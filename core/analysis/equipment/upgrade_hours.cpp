#include "core/analysis/equipment/upgrade_hours.h"

#include "core/analysis/equipment/series.h"
#include "core/analysis/equipment/spoken.h"
#include "core/support/error.h"

namespace steelyard::equipment {

ClimbHours::ClimbHours(const TrackClimb& climb, const Activity& activity) : climb_(climb), activity_(activity) {
    std::vector<std::string> lacking;
    for (auto outlay = climb.outlays.begin(); const std::string& currency : climb.rules.currencies()) {
        if ((++outlay)->totals.back().mean == 0) {
            continue;
        }
        if (const auto income = activity.income.find(currency); income != activity.income.end() && income->second > 0) {
            earnings_.push_back({&*outlay, income->second});
        } else {
            lacking.push_back(currency);
        }
    }
    if (!lacking.empty()) {
        throw Error(
            Core::tr("%1 has no income of %2, which %3 costs from level %4 to %5")
                .arg(activity.id, listOf(lacking, lacking.size()), climb.rules.track().id, climb.from, climb.to),
            {"activities", activity.id, "income"});
    }
}

double ClimbHours::hoursFor(const Earning& earning, double cost) const {
    const double hours = cost / earning.income;
    if (constexpr double mostHours = 1e290; hours > mostHours) {
        throw Error(
            Core::tr("the income of %1 in %2 is too small to count the hours").arg(earning.outlay->label, activity_.id),
            {"activities", activity_.id, "income"});
    }
    return hours;
}

void ClimbHours::addMeans(Result& result) const {
    Table& levels = *std::ranges::find(result.tables, "levels", &Table::id);
    levels.columns.push_back({"hours", Core::tr("Hours so far")});
    double hours = 0;
    for (std::size_t gained = 1; std::vector<Datum> & row : levels.rows) {
        for (const Earning& earning : earnings_) {
            hours = std::max(hours, hoursFor(earning, earning.outlay->totals[gained].mean));
        }
        row.emplace_back(hours);
        ++gained;
    }
    result.metrics.push_back({"hours.mean", hours});

    Chart chart{"hours_by_level",
                Core::tr("Hours of income to reach a level"),
                {Core::tr("Level reached")},
                {Core::tr("Mean hours")}};
    const Earning* slowest = nullptr;
    for (const Earning& earning : earnings_) {
        Series& series = chart.series.emplace_back(Series{earning.outlay->label, Series::Style::LineAndPoints});
        for (int level = climb_.from + 1; level <= climb_.to; ++level) {
            addPoint(series, level, hoursFor(earning, earning.outlay->totals[level - climb_.from].mean));
        }
        slowest = slowest == nullptr || series.y.back() == hours ? &earning : slowest;
    }
    if (slowest == nullptr) {
        result.findings.push_back(Core::tr("It costs nothing, so it takes no hours of %1.").arg(activity_.label()));
        return;
    }
    result.charts.insert(result.charts.begin(), std::move(chart));
    result.findings.push_back((earnings_.size() == 1
                                   ? Core::tr("%1: earning the %3 takes %2 on average.")
                                   : Core::tr("%1: earning it all takes %2 on average, and %3 is the slowest to come."))
                                  .arg(activity_.label(), spokenHours(hours), slowest->outlay->label));
}

void ClimbHours::addPercentiles(const DistributionOf& distributionOf, Result& result) const {
    for (const std::string figure : {".p50", ".p90", ".p99"}) {
        double hours = 0;
        Interval bounds;
        for (const Earning& earning : earnings_) {
            const double cost = result.number(earning.outlay->key + figure);
            const auto [low, high] =
                result.metric(earning.outlay->key + figure)->interval.value_or(Interval{cost, cost});
            hours = std::max(hours, hoursFor(earning, cost));
            bounds = {std::max(bounds.low, hoursFor(earning, low)), std::max(bounds.high, hoursFor(earning, high))};
        }
        result.metrics.push_back(
            {"hours" + figure, hours, Unit::Number, bounds.low < bounds.high ? std::optional(bounds) : std::nullopt});
    }
    if (result.number("hours.p99") == 0) {
        return;
    }
    const auto text = [&](const char* name) { return spokenHours(result.number(name)); };
    result.findings.push_back(Core::tr("Half of all players have earned enough within %1, but one in ten needs more "
                                       "than %2, and one in a hundred more than %3.")
                                  .arg(text("hours.p50"), text("hours.p90"), text("hours.p99")));
    result.charts.insert(result.charts.begin(), chanceChart(distributionOf, result));
}

Chart ClimbHours::chanceChart(const DistributionOf& distributionOf, const Result& result) const {
    Series series{activity_.label()};
    const double top = 1.2 * result.number("hours.p99");
    constexpr int points = 200;
    for (int point = 0; point <= points; ++point) {
        addPoint(series, top * point / points, 1);
    }
    for (const Earning& earning : earnings_) {
        const Expenses::Moments& total = earning.outlay->totals.back();
        // Far beyond its own percentiles a currency holds nobody up, and its curve would be dear to work out.
        const double ample = 2 * result.number(earning.outlay->key + ".p99");
        std::vector<double> earned;
        for (auto hours = series.x.begin(); hours != series.x.end() && *hours * earning.income <= ample; ++hours) {
            earned.push_back(*hours * earning.income);
        }
        std::vector<double> chances(earned.size());
        if (total.variance > 0 && earned.back() > 0) {
            chances = distributionOf(*earning.outlay, climb_.to - climb_.from).chancesWithin(earned);
        } else {
            std::ranges::transform(earned, chances.begin(),
                                   [&](double amount) { return amount >= total.mean ? 1 : total.zero; });
        }
        for (std::size_t point = 0; point < chances.size(); ++point) {
            series.y[point] = std::min(series.y[point], chances[point]);
        }
    }
    Chart chart{.id = "by_hours",
                .title = Core::tr("Chance to afford it, by hours"),
                .x = {Core::tr("Hours played")},
                .y = {Core::tr("Share of players"), Unit::Chance},
                .series = {std::move(series)}};
    markPercentiles(chart, result, "hours");
    return chart;
}

} // namespace steelyard::equipment
