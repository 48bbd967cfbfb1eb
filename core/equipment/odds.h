#pragma once

#include "core/equipment/budget.h"
#include "core/equipment/conditions.h"
#include "core/equipment/draw.h"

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

/// Finds the exact odds of one source after another. Pools often draw alike, within a source and from one item level to
/// the next, so it keeps what it worked out for the last source. The content and the conditions must outlive it.
class OddsFinder {
public:
    /// What is worked out; the rest of the odds is left at 0.
    enum class Part { All, Match, Affixes };

    OddsFinder(const Content& content, const Conditions& conditions) : content_(content), conditions_(conditions) {}

    /// None if the budget does not suffice.
    std::optional<ItemOdds> find(const ItemSource& source, Budget budget, Part part = Part::All);

private:
    class PoolOdds;

    /// What is known of the draw from a pool.
    struct Known {
        /// By choice.
        std::optional<std::vector<double>> drawn;
        /// The chance that the finished item is at each stage.
        std::map<std::vector<Watch>, std::map<DrawStage, double>> endings;
    };
    /// By all the numbers that a draw depends on.
    using Memory = std::map<std::vector<double>, Known>;

    Known& recall(const Pool& pool);

    const Content& content_;
    const Conditions& conditions_;
    Memory recent_;
    Memory earlier_;
};

/// None if the budget does not suffice.
std::optional<ItemOdds> exactOdds(const Content& content, const ItemSource& source, const Conditions& conditions,
                                  Budget budget = Budget(oddsBudget));

/// How many items it takes for a match to be among them with this confidence. None if there is never a match.
std::optional<double> itemsNeeded(double matchChance, double confidence);

} // namespace steelyard::equipment
