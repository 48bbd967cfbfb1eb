#include "core/analysis/ghosts.h"

#include "core/analysis/query.h"

#include <algorithm>
#include <cmath>

namespace steelyard {
namespace {

Series ghostOf(const Series& old, const Axis& oldAxis, const Axis& axis) {
    Series ghost = old;
    ghost.ghost = true;
    if (oldAxis.categories == axis.categories) {
        return ghost;
    }
    ghost.x = ghost.y = ghost.low = ghost.high = {};
    for (std::size_t place = 0; place < axis.categories.size(); ++place) {
        const auto was = std::ranges::find(oldAxis.categories, axis.categories[place]) - oldAxis.categories.begin();
        const std::size_t at = std::ranges::find(old.x, static_cast<double>(was)) - old.x.begin();
        if (at < old.x.size()) {
            ghost.x.push_back(static_cast<double>(place));
            ghost.y.push_back(old.y[at]);
        }
        if (at < old.low.size()) {
            ghost.low.push_back(old.low[at]);
            ghost.high.push_back(old.high[at]);
        }
    }
    return ghost;
}

bool looksAlike(const std::vector<double>& left, const std::vector<double>& right) {
    return std::ranges::equal(left, right,
                              [](double a, double b) { return nearlyEqual(a, b) || (std::isnan(a) && std::isnan(b)); });
}

} // namespace

bool addGhosts(Chart& chart, const Chart& before) {
    const std::size_t own = chart.series.size();
    for (const Series& old : before.series) {
        Series ghost = ghostOf(old, before.x, chart.x);
        const bool unchanged = std::ranges::any_of(chart.series, [&](const Series& series) {
            return series.name.str() == ghost.name.str() && looksAlike(series.x, ghost.x) &&
                   looksAlike(series.y, ghost.y) && looksAlike(series.high, ghost.high);
        });
        if (!unchanged) {
            chart.series.push_back(std::move(ghost));
        }
    }
    return chart.series.size() > own;
}

} // namespace steelyard
