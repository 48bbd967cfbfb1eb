#pragma once

#include "core/equipment/eligibility.h"

#include <set>

namespace steelyard::equipment {

/// The weights of the tiers on each base, whatever the item's level and rarity. Matching tags is the dear part of
/// building a pool, so it is done once for each kind of base. The content must outlive this.
class KindWeights {
public:
    struct Entry {
        Ref<Affix> affix;
        int tier = 0;
        /// Above 0.
        double weight = 0;
        /// 0 for an affix that weighs the sum of its eligible tiers.
        double affixWeight = 0;

        auto operator<=>(const Entry&) const = default;
    };
    /// By affix, then by tier.
    using Entries = std::vector<Entry>;

    explicit KindWeights(const Content& content) : content_(content), byBase_(content.bases.size()) {}

    /// Bases on which all weights are the same get the very same list, which lasts as long as this does.
    const Entries& on(Ref<Base> base);

private:
    [[nodiscard]] Entries weigh(const BaseKind& kind) const;

    const Content& content_;
    std::set<Entries> distinct_;
    std::map<BaseKind, const Entries*> byKind_;
    std::vector<const Entries*> byBase_;
};

} // namespace steelyard::equipment
