#pragma once

// Fits the network's weights to lessons by gradient descent.

#include "app/tuner/lessons.h"
#include "core/gomoku/network.h"

#include <iosfwd>

namespace steelyard::gomoku::tuner {

StoredWeights randomWeights();

/// The step size falls from `rate` to zero. After each pass, `log` is told the losses on the last fiftieth of the
/// lessons, which is held back.
StoredWeights fitted(const StoredWeights& start, std::span<const Lesson> lessons, int passes, double rate,
                     std::ostream& log);

} // namespace steelyard::gomoku::tuner
