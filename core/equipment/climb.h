#pragma once

#include "core/equipment/expenses.h"
#include "core/equipment/upgrade_rules.h"

#include <functional>

namespace steelyard::equipment {

/// What it takes to upgrade an item from one level to each of those above it.
struct Climb {
    // The measures of the expenses.
    static constexpr std::size_t attempts = 0;
    static constexpr std::size_t destroyed = 1;
    /// The currencies follow from here, in the order of AttemptRules::currencies().
    static constexpr std::size_t firstCurrency = 2;

    Expenses expenses;
    /// The total to gain 0, 1, 2... levels.
    std::vector<Expenses::Amount> totals;
};

/// Throws Error, naming the level, if one that the item can be at cannot be passed. Runs of failures that are less
/// likely than `negligible` are cut short, which only percentiles can afford. `poll` may throw to stop the work.
Climb planClimb(AttemptRules& rules, int from, int to, double negligible = 0, const std::function<void()>& poll = {});

} // namespace steelyard::equipment
