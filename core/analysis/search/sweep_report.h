#pragma once

// What a sweep found, and how it is shown.

#include "core/analysis/result.h"

#include <map>

namespace steelyard {

struct SweepGrid {
    struct Dimension {
        std::string path;
        std::vector<double> stops;
    };
    struct Cell {
        Datum value;
        std::optional<Interval> interval;
    };
    /// One metric at every point.
    struct Track {
        std::string name;
        Unit unit = Unit::Number;
        std::vector<Cell> cells;
    };

    /// The last one changes fastest from point to point.
    std::vector<Dimension> axes;
    std::vector<Track> columns;
    std::map<std::size_t, std::string> failures;
    Method method = Method::Exact;

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::vector<double> numbersAt(std::size_t point) const;
};

/// `chosen` gives the order of the metrics; without any, the plainest that move most come first.
Result sweepResult(SweepGrid grid, const std::vector<std::string>& chosen);

} // namespace steelyard
