#pragma once

// Inside a simulation, amounts, heads and seconds are whole millionths, held in doubles.

#include "core/colony/content.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace steelyard::colony {

constexpr double million = 1e6;
constexpr double millionthsLimit = amountLimit * million;
constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Ticks count from 1.
using Tick = std::int64_t;
constexpr Tick never = Tick{1} << 60;

/// A product of decimals can land a few bits below its true value. Raising it by this share, but by no more than
/// `mostNoise`, lets a true half round up and a true whole survive the floor.
constexpr double noiseShare = 0x1p-51;
constexpr double mostNoise = 0.25;

/// The whole number nearest to a product. Halves go away from zero.
inline double nearest(double product) {
    return std::rint(product + std::min(product * noiseShare, mostNoise));
}

inline double toMillionths(double amount) {
    // Apart, because the product of a large amount has too few bits left to round by.
    const double whole = std::floor(amount);
    return std::isinf(amount) ? amount : whole * million + std::round((amount - whole) * million);
}

} // namespace steelyard::colony
