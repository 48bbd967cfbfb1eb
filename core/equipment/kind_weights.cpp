#include "core/equipment/kind_weights.h"

namespace steelyard::equipment {

const KindWeights::Entries& KindWeights::on(Ref<Base> base) {
    const Entries*& entries = byBase_[base.index];
    if (entries == nullptr) {
        const auto [known, isNew] = byKind_.try_emplace(BaseKind(content_, content_.bases[base]));
        if (isNew) {
            known->second = &*distinct_.insert(weigh(known->first)).first;
        }
        entries = known->second;
    }
    return *entries;
}

KindWeights::Entries KindWeights::weigh(const BaseKind& kind) const {
    Entries entries;
    for (const Affix& affix : content_.affixes) {
        if (obstacleOn(content_, affix, kind) != Obstacle::None) {
            continue;
        }
        const double own = affixWeight(affix, kind).value_or(0);
        for (int position = 0; const Tier& tier : affix.tiers) {
            if (const double weight = tierWeight(content_, affix, tier, kind); weight > 0) {
                entries.push_back({content_.affixes.refOf(affix), position, weight, own});
            }
            ++position;
        }
    }
    return entries;
}

} // namespace steelyard::equipment
