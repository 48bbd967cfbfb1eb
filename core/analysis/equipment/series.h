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

} // namespace steelyard::equipment
