#pragma once

#include "core/equipment/item.h"

namespace steelyard::equipment {

/// What is wanted of an item. All of it must hold.
struct Conditions {
    /// The most that `has` and `groups` may hold between them.
    static constexpr std::size_t mostWanted = 64;

    struct Has {
        Ref<Affix> affix;
        /// Positions in the affix.
        int worstTier = 0;
        int bestTier = 0;
    };

    /// The affixes' `add` rolls of the stat come to this much.
    struct AtLeast {
        Ref<Stat> stat;
        double value = 0;

        [[nodiscard]] bool counts(const Modifier& modifier) const {
            return modifier.stat == stat && modifier.op == Operation::Add;
        }
        /// Forgives float noise.
        [[nodiscard]] bool isMetBy(double sum) const;
    };

    std::vector<Has> has;
    std::vector<Ref<ConflictGroup>> groups;
    std::vector<Ref<Affix>> lacks;
    std::vector<AtLeast> atLeast;
    // Each is unset for any.
    Ref<Base> base;
    Ref<Rarity> rarity;

    [[nodiscard]] bool empty() const { return !base && !rarity && !concernAffixes(); }
    [[nodiscard]] bool concernAffixes() const {
        return !has.empty() || !groups.empty() || !lacks.empty() || !atLeast.empty();
    }
    [[nodiscard]] bool allow(Ref<Base> itemBase, Ref<Rarity> itemRarity) const {
        return (!base || base == itemBase) && (!rarity || rarity == itemRarity);
    }
    [[nodiscard]] bool bars(Ref<Affix> affix) const { return std::ranges::find(lacks, affix) != lacks.end(); }
    /// A bit for each of `has` and then `groups` that the affix meets.
    [[nodiscard]] std::uint64_t metBy(const Content& content, ItemAffix affix) const;
    /// All of those bits.
    [[nodiscard]] std::uint64_t wanted() const;

    [[nodiscard]] bool holdFor(const Content& content, const Item& item) const;
};

} // namespace steelyard::equipment
