#pragma once

// The metrics of a run, each as a way to read its final column.

#include "core/analysis/result.h"
#include "core/colony/model.h"

namespace steelyard::colony {

struct Measure {
    enum class Kind {
        Millionths,
        Heads,
        Count,
        /// A tick, or null for 0.
        Moment
    };

    std::string name;
    Kind kind = Kind::Millionths;
    /// Added up. There are none for what the colony does not use.
    std::vector<Row> rows;

    /// NaN for null.
    [[nodiscard]] double of(std::span<const double> column) const;
};

std::vector<Measure> measuresOf(const Model& model);

/// Null for NaN.
Datum datumOf(double number);

} // namespace steelyard::colony
