#pragma once

#include "core/equipment/budget.h"
#include "core/equipment/conditions.h"
#include "core/equipment/pool.h"

namespace steelyard::equipment {

/// Chances per item. Records go by their place in the content.
struct ItemOdds {
    std::vector<double> affixes;
    /// By affix, then by tier.
    std::vector<std::vector<double>> tiers;
    /// Of at least one member.
    std::vector<double> groups;
    /// By the number of affixes, up to the most that any item of the pack could have.
    std::vector<double> counts;
    /// That all the conditions hold.
    double match = 0;
    /// The same for an item of each of the source's drops; only if the odds are exact.
    std::vector<double> dropMatches;
    /// The mean sum of the affixes' `add` rolls.
    std::vector<double> statMeans;

    /// All zero.
    explicit ItemOdds(const Content& content);
};

/// The steps that one question may take before it is sampled instead: about a second's work.
constexpr std::int64_t oddsBudget = 800'000'000;

/// None if the budget does not suffice.
std::optional<ItemOdds> exactOdds(const Content& content, const ItemSource& source, const Conditions& conditions,
                                  Budget budget = Budget(oddsBudget));

/// How many items it takes for a match to be among them with this confidence. None if there is never a match.
std::optional<double> itemsNeeded(double matchChance, double confidence);

} // namespace steelyard::equipment
