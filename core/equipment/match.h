#pragma once

#include "core/equipment/conditions.h"
#include "core/equipment/draw.h"

#include <span>

namespace steelyard::equipment {

/// Conditions, restated as marks on the choices of a pool. Given which choices were drawn, their tiers and values
/// are independent, so a draw need only tell which of the choices that matter came up.
class MatchJudge {
public:
    MatchJudge(const Content& content, const Pool& pool, const Conditions& conditions, Budget& budget);

    [[nodiscard]] std::span<const Watch> watches() const { return watches_; }
    /// The chance that an item with these marks meets the conditions.
    double chanceGiven(std::uint64_t marks);

private:
    /// What some affixes do towards the conditions.
    struct Progress {
        std::uint64_t met = 0;
        /// One for each `atLeast`.
        std::vector<double> sums;

        auto operator<=>(const Progress&) const = default;
    };
    using Spread = std::map<Progress, double>;

    /// Conditions that no choice ties to the others, so that they hold or fail independently of those.
    struct Strand {
        /// Of the choices that bear on them.
        std::uint64_t marks = 0;
        std::uint64_t wanted = 0;
        /// Positions in `atLeast`.
        std::vector<std::size_t> floors;
        /// That they hold, by marks.
        std::map<std::uint64_t, double> chances;
    };

    void findCeilings(const Pool& pool);
    void findStrands();
    double chanceOf(Strand& strand, std::uint64_t marks);
    [[nodiscard]] bool concerns(const TierChance& tier) const;
    [[nodiscard]] Watch watchOf(const Choice& choice);
    [[nodiscard]] Spread spreadOf(ItemAffix affix) const;
    [[nodiscard]] Spread combined(const Spread& left, const Spread& right) const;
    const Spread& spreadGiven(std::uint64_t marks);

    const Content& content_;
    const Conditions& conditions_;
    Budget& budget_;
    Progress none_;
    /// Sums above these are all alike.
    std::vector<double> ceilings_;
    std::vector<Watch> watches_;
    /// By bit.
    std::vector<Spread> marked_;
    std::map<std::uint64_t, Spread> known_;
    std::vector<Strand> strands_;
};

} // namespace steelyard::equipment
