#pragma once

#include "core/equipment/gear.h"

namespace steelyard::equipment {

/// Bounds from above what a class can make of a stat with items that can drop. It takes the best of every slot,
/// upgrade, affix and set at once, so the bound is sure but seldom reached.
class StatCeiling {
public:
    explicit StatCeiling(const Content& content);

    /// With one place of the slot left empty. It is infinite where nothing can be said.
    double of(Ref<CharacterClass> characterClass, Ref<Stat> stat, Ref<Slot> empty);

private:
    /// The most that can be had of each operation, by Operation. `more` is a logarithm, so that all three add up.
    using Gains = std::array<double, 3>;

    struct Reach {
        /// For one item, by slot.
        std::vector<Gains> bySlot;
        Gains ofSets{};
    };

    [[nodiscard]] Gains affixGains(Ref<Slot> slot, Ref<Stat> stat) const;
    Gains baseGains(const Base& base, Ref<Stat> stat);
    const Reach& reachOf(Ref<CharacterClass> characterClass, Ref<Stat> stat);
    double largestUpgrade(Ref<UpgradeTrack> track);
    [[nodiscard]] bool isFixed(Ref<Stat> stat) const;

    const Content& content_;
    /// By stat: whether anything in the pack modifies it.
    std::vector<bool> modified_;
    std::map<std::pair<Ref<CharacterClass>, Ref<Stat>>, Reach> reaches_;
    std::map<Ref<UpgradeTrack>, double> upgrades_;
};

} // namespace steelyard::equipment
