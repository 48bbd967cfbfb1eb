#pragma once

#include "core/analysis/result.h"

namespace steelyard::equipment {

/// A series has a band at all of its points or at none.
inline void addPoint(Series& series, double x, double y, const std::optional<Interval>& band = {}) {
    series.x.push_back(x);
    series.y.push_back(y);
    if (band) {
        series.low.push_back(band->low);
        series.high.push_back(band->high);
    }
}

/// Marks the metrics `KEY.p50`, `.p90` and `.p99` along the x axis.
inline void markPercentiles(Chart& chart, const Result& result, const std::string& key) {
    for (const char* percentile : {"p50", "p90", "p99"}) {
        const double value = result.number(key + '.' + percentile);
        chart.markers.push_back({percentile, value, value});
    }
}

} // namespace steelyard::equipment
