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

    void findCeilings(const Pool& pool);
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
};

} // namespace steelyard::equipment
