#pragma once

// The values that a modifier can roll.

#include "core/equipment/content.h"

namespace steelyard::equipment {

/// Evenly spaced values that are equally likely. They count in units of 1 / `scale`, a power of ten, so that
/// 0.1 and two steps of 0.1 give 0.3 itself.
struct ValueRange {
    /// The most values that a range may have.
    static constexpr double longest = 1e15;

    double first = 0;
    double step = 0;
    double scale = 1;
    std::int64_t count = 1;
    /// That a roll falls in this range.
    double chance = 1;

    [[nodiscard]] double at(std::int64_t index) const { return (first + static_cast<double>(index) * step) / scale; }
    [[nodiscard]] double low() const { return at(0); }
    [[nodiscard]] double high() const { return at(count - 1); }
};

/// One for each band that can roll, or just one for a modifier without bands.
std::vector<ValueRange> rangesOf(const Modifier& modifier);

double meanValue(const Modifier& modifier);
double lowestValue(const Modifier& modifier);
double highestValue(const Modifier& modifier);

/// `add`, `percent` or `more`.
std::string_view keywordOf(Operation operation);

} // namespace steelyard::equipment
