#pragma once

// Finds numbers in a box at which every miss is nil. It knows nothing of packs.

#include "core/analysis/run.h"

#include <functional>
#include <limits>

namespace steelyard {

struct SearchRange {
    double low = 0;
    double high = 0;
    bool whole = false;
};

struct Attempt {
    std::vector<double> numbers;
    /// For each goal, how far above it the result is, as a share of it; 0 within a bound. Empty if there is no answer.
    std::vector<double> misses;
    /// No goal would gain from a closer result.
    bool close = false;
    /// Some miss is sampled or approximated, so that tiny steps tell nothing.
    bool rough = false;

    /// 0 if it is close, and infinite without an answer.
    [[nodiscard]] double cost() const;
};

using Attempter = std::function<Attempt(std::vector<double> numbers, const Run& run)>;

/// The best attempt, near `start` where there is a choice, in round numbers. It is the same on any number of threads.
Attempt searchGoals(const std::vector<SearchRange>& ranges, const std::vector<double>& start, const Attempter& attempt,
                    const Run& run);

} // namespace steelyard
