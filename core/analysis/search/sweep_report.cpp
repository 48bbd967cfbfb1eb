#include "core/analysis/search/sweep_report.h"

#include "core/analysis/query.h"
#include "core/support/numbers.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <span>
#include <utility>

namespace steelyard {
namespace {

using Track = SweepGrid::Track;

/// The points at which a metric is lowest and highest; nothing if it is never a number.
std::optional<std::pair<std::size_t, std::size_t>> extremesOf(const Track& track) {
    std::optional<std::pair<std::size_t, std::size_t>> found;
    const auto at = [&](std::size_t point) { return numberOf(track.cells[point].value); };
    for (std::size_t point = 0; point < track.cells.size(); ++point) {
        if (!std::isnan(at(point))) {
            const auto [low, high] = found.value_or(std::pair(point, point));
            found = {at(point) < at(low) ? point : low, at(point) > at(high) ? point : high};
        }
    }
    return found;
}

/// Lower is more telling. Spreads that are about equal tie, which leaves the analysis's own order.
std::pair<std::ptrdiff_t, double> rankOf(const Track& track, const std::vector<std::string>& chosen) {
    if (!chosen.empty()) {
        return {std::ranges::find_if(chosen, [&](auto& name) { return matchesWildcard(name, track.name); }) -
                    chosen.begin(),
                0};
    }
    const auto extremes = extremesOf(track);
    const double low = extremes ? numberOf(track.cells[extremes->first].value) : 0;
    const double high = extremes ? numberOf(track.cells[extremes->second].value) : 0;
    const double spread = high > low ? (high - low) / std::max(std::abs(low), std::abs(high)) : 0;
    return {std::ranges::count(track.name, '.') + (spread < 0.01 ? 100 : 0), -std::ceil(std::log2(spread + 1e-9))};
}

std::string placeText(const SweepGrid& grid, std::size_t point) {
    std::string text;
    const std::vector<double> numbers = grid.numbersAt(point);
    for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
        text += (axis > 0 ? ", " : "") + Path::parse(grid.axes[axis].path).back() + " = " + exactText(numbers[axis]);
    }
    return text;
}

Chart lineChartOf(const SweepGrid& grid, const Track& track) {
    const auto& [path, stops] = grid.axes.front();
    Series line{track.name, stops.size() <= 40 ? Series::Style::LineAndPoints : Series::Style::Line, stops};
    const bool banded = std::ranges::any_of(track.cells, [](const auto& cell) { return cell.interval.has_value(); });
    for (const auto& [value, interval] : track.cells) {
        line.y.push_back(numberOf(value));
        if (banded) {
            line.low.push_back(interval ? interval->low : line.y.back());
            line.high.push_back(interval ? interval->high : line.y.back());
        }
    }
    return {track.name, Core::tr("%1 by %2").arg(track.name, Path::parse(path).back()),
            {path},     {track.name, track.unit},
            false,      {std::move(line)}};
}

Chart heatMapOf(const SweepGrid& grid, const Track& track) {
    const auto axisOf = [](const SweepGrid::Dimension& dimension) {
        Axis axis{dimension.path};
        std::ranges::transform(dimension.stops, std::back_inserter(axis.categories), roundedText);
        return axis;
    };
    Chart chart{.id = track.name,
                .title = track.name,
                .x = axisOf(grid.axes[0]),
                .y = axisOf(grid.axes[1]),
                .cellAxis = {track.name, track.unit}};
    chart.cells.resize(chart.y.categories.size());
    for (std::size_t point = 0; point < track.cells.size(); ++point) {
        chart.cells[point % chart.cells.size()].push_back(numberOf(track.cells[point].value));
    }
    return chart;
}

/// Every `stride`th point and the last, with the first so many metrics.
Table tableOf(const SweepGrid& grid, std::string id, Message title, std::size_t metrics, std::size_t stride) {
    Table table{std::move(id), std::move(title)};
    const auto tracks = std::span(grid.columns).first(metrics);
    for (const SweepGrid::Dimension& axis : grid.axes) {
        table.columns.push_back({axis.path, axis.path});
    }
    for (const Track& track : tracks) {
        table.columns.push_back({track.name, track.name, track.unit});
    }
    for (std::size_t point = 0; point < grid.size(); ++point) {
        if (point % stride == 0 || point + 1 == grid.size()) {
            const std::vector<double> numbers = grid.numbersAt(point);
            auto& row = table.rows.emplace_back(numbers.begin(), numbers.end());
            for (const Track& track : tracks) {
                row.push_back(track.cells[point].value);
            }
        }
    }
    return table;
}

void describeTrack(const SweepGrid& grid, const Track& track, bool inWords, Result& result) {
    const auto extremes = extremesOf(track);
    if (!extremes) {
        return;
    }
    const auto& low = track.cells[extremes->first];
    const auto& high = track.cells[extremes->second];
    result.metrics.push_back({track.name + ".lowest", low.value, track.unit, low.interval});
    result.metrics.push_back({track.name + ".highest", high.value, track.unit, high.interval});
    if (inWords) {
        result.findings.push_back(low.value == high.value
                                      ? Core::tr("%1 stays at %2.").arg(track.name, shownText(low.value, track.unit))
                                      : Core::tr("%1 runs from %2 (%3) to %4 (%5).")
                                            .arg(track.name, shownText(low.value, track.unit),
                                                 placeText(grid, extremes->first), shownText(high.value, track.unit),
                                                 placeText(grid, extremes->second)));
    }
    constexpr std::size_t mostCharts = 12;
    if (result.charts.size() < mostCharts && grid.axes.size() <= 2) {
        result.charts.push_back(grid.axes.size() == 1 ? lineChartOf(grid, track) : heatMapOf(grid, track));
    }
}

} // namespace

std::size_t SweepGrid::size() const {
    double count = 1;
    for (const Dimension& axis : axes) {
        count *= static_cast<double>(axis.stops.size());
    }
    return static_cast<std::size_t>(std::min(count, 1e15));
}

std::vector<double> SweepGrid::numbersAt(std::size_t point) const {
    std::vector<double> numbers(axes.size());
    for (std::size_t axis = axes.size(); axis-- > 0; point /= axes[axis].stops.size()) {
        numbers[axis] = axes[axis].stops[point % axes[axis].stops.size()];
    }
    return numbers;
}

Result sweepResult(SweepGrid grid, const std::vector<std::string>& chosen) {
    std::multimap<std::pair<std::ptrdiff_t, double>, Track> ranked;
    for (Track& track : std::exchange(grid.columns, {})) {
        const auto rank = rankOf(track, chosen);
        ranked.emplace(rank, std::move(track));
    }
    std::ranges::move(ranked | std::views::values, std::back_inserter(grid.columns));

    const std::size_t shown = std::min<std::size_t>(grid.columns.size(), chosen.empty() ? 4 : 8);
    Result result{
        .method = grid.method,
        .metrics = {{"points", static_cast<double>(grid.size())}, {"gaps", static_cast<double>(grid.failures.size())}}};
    for (std::size_t index = 0; index < grid.columns.size(); ++index) {
        describeTrack(grid, grid.columns[index], index < shown, result);
    }
    if (grid.columns.empty()) {
        result.findings.push_back(Core::tr("No metric moves."));
    } else if (shown < grid.columns.size()) {
        result.findings.push_back(
            Core::tr("The table `sweep` has %1 more metrics; --metric chooses.").arg(grid.columns.size() - shown));
    }
    if (!grid.failures.empty()) {
        const auto& [point, failure] = *grid.failures.begin();
        result.findings.push_back(Core::tr("Points with no answer: %1 of %2. At the first (%3): %4.")
                                      .arg(grid.failures.size(), grid.size(), placeText(grid, point), failure));
    }
    const std::size_t stride = 1 + (grid.size() - 1) / 50;
    result.tables = {tableOf(grid, "overview",
                             stride > 1 ? Core::tr("One point in %1").arg(stride) : Core::tr("Points"), shown, stride),
                     tableOf(grid, "sweep", Core::tr("Every point"), grid.columns.size(), 1)};
    result.tables.back().detail = true;
    return result;
}

} // namespace steelyard
