#include "core/equipment/conditions.h"

#include <cmath>

namespace steelyard::equipment {

bool Conditions::AtLeast::isMetBy(double sum) const {
    return sum >= value - std::max(1e-10, std::abs(value) * 1e-15);
}

std::uint64_t Conditions::metBy(const Content& content, ItemAffix affix) const {
    std::uint64_t met = 0;
    std::uint64_t bit = 1;
    for (const Has& one : has) {
        met |= one.affix == affix.affix && affix.tier >= one.worstTier && affix.tier <= one.bestTier ? bit : 0;
        bit <<= 1U;
    }
    for (const Ref<ConflictGroup> group : groups) {
        met |= std::ranges::count(content.affixes[affix.affix].groups, group) > 0 ? bit : 0;
        bit <<= 1U;
    }
    return met;
}

std::uint64_t Conditions::wanted() const {
    const std::size_t count = has.size() + groups.size();
    return count == 0 ? 0 : ~std::uint64_t{0} >> (mostWanted - count);
}

bool Conditions::holdFor(const Content& content, const Item& item) const {
    if (!allow(item.base, item.rarity)) {
        return false;
    }
    std::uint64_t met = 0;
    for (const ItemAffix& affix : item.affixes) {
        if (bars(affix.affix)) {
            return false;
        }
        met |= metBy(content, affix);
    }
    return met == wanted() && std::ranges::all_of(atLeast, [&](const AtLeast& floor) {
               double sum = 0;
               forEachValue(content, item, [&](ItemAffix /*affix*/, const Modifier& modifier, double value) {
                   sum += floor.counts(modifier) ? value : 0;
               });
               return floor.isMetBy(sum);
           });
}

} // namespace steelyard::equipment
