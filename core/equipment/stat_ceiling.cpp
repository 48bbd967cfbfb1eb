#include "core/equipment/stat_ceiling.h"

#include "core/equipment/eligibility.h"
#include "core/equipment/upgrade_rules.h"
#include "core/equipment/values.h"
#include "core/equipment/wearing.h"

#include <numeric>

namespace steelyard::equipment {
namespace {

using OperationGains = std::array<double, 3>;

OperationGains gainsOf(const Benefits& benefits, Ref<Stat> stat) {
    OperationGains gains{};
    for (const Modifier& modifier : benefits.modifiers) {
        if (modifier.stat == stat) {
            const double best = std::max(highestValue(modifier), 0.0);
            gains[static_cast<std::size_t>(modifier.op)] +=
                modifier.op == Operation::More ? std::log1p(best / 100) : best;
        }
    }
    return gains;
}

void addGains(OperationGains& sum, const OperationGains& gains, double times = 1) {
    std::ranges::transform(sum, gains, sum.begin(), [&](double had, double gain) { return had + gain * times; });
}

void keepBestGains(OperationGains& best, const OperationGains& gains) {
    std::ranges::transform(best, gains, best.begin(), std::ranges::max);
}

} // namespace

StatCeiling::StatCeiling(const Content& content) : content_(content), modified_(content.stats.size()) {
    const auto mark = [this](const Benefits& benefits) {
        for (const Modifier& modifier : benefits.modifiers) {
            modified_[modifier.stat.index] = true;
        }
    };
    std::ranges::for_each(content.bases, mark);
    std::ranges::for_each(content.components, mark);
    for (const Affix& affix : content.affixes) {
        std::ranges::for_each(affix.tiers, mark);
    }
    for (const ItemSet& set : content.sets) {
        std::ranges::for_each(set.bonuses | std::views::values, mark);
    }
}

double StatCeiling::of(Ref<CharacterClass> characterClass, Ref<Stat> stat, Ref<Slot> empty) {
    const Stat& record = content_.stats[stat];
    StatSheet sheet(content_, content_.classes[characterClass].stats);
    if (record.formula && !isFixed(stat)) {
        // Rounding comes after `max`.
        return record.max ? *record.max + std::pow(10, -record.decimals) / 2 : std::numeric_limits<double>::infinity();
    }
    const Reach& reach = reachOf(characterClass, stat);
    Gains sum = reach.ofSets;
    for (int slot = 0; slot < content_.wearSlots.size(); ++slot) {
        addGains(sum, reach.bySlot[slot], content_.wearSlots.items[slot].count - (slot == empty.index ? 1 : 0));
    }
    // A sum below 0 is best when it is scaled down, which nothing takes past 0.
    const double add = modified_[stat.index] ? std::max(sum[0], -sheet.workings(stat).start) : 0;
    sheet.changeTerms() = {{stat, Operation::Add, add},
                           {stat, Operation::Percent, sum[1]},
                           {stat, Operation::More, 100 * std::expm1(sum[2])}};
    return sheet.value(stat);
}

bool StatCeiling::isFixed(Ref<Stat> stat) const {
    const std::vector<bool> behind = statsBehind(content_, {stat});
    for (int other = 0; other < content_.stats.size(); ++other) {
        if (other != stat.index && behind[other] && modified_[other]) {
            return false;
        }
    }
    return true;
}

StatCeiling::Gains StatCeiling::affixGains(Ref<Slot> slot, Ref<Stat> stat) const {
    std::array<std::vector<double>, 3> offers;
    for (const Affix& affix : content_.affixes) {
        if (!affix.wearSlots.empty() && std::ranges::count(affix.wearSlots, slot) == 0) {
            continue;
        }
        Gains best{};
        for (const Tier& tier : affix.tiers) {
            keepBestGains(best, gainsOf(tier, stat));
        }
        for (std::size_t op = 0; op < best.size(); ++op) {
            if (best[op] > 0) {
                offers[op].push_back(best[op]);
            }
        }
    }
    std::size_t room = content_.rarities.empty() ? content_.affixes.size() : 0;
    for (const Rarity& rarity : content_.rarities) {
        room = std::max<std::size_t>(room, mostAffixes(rarity));
    }
    Gains gains{};
    std::ranges::transform(offers, gains.begin(), [&](std::vector<double>& values) {
        std::ranges::sort(values, std::greater{});
        values.resize(std::min(values.size(), room));
        return std::accumulate(values.begin(), values.end(), 0.0);
    });
    return gains;
}

StatCeiling::Gains StatCeiling::baseGains(const Base& base, Ref<Stat> stat) {
    Gains gains = gainsOf(base, stat);
    for (const Ref<Component> component : base.components) {
        addGains(gains, gainsOf(content_.components[component], stat));
    }
    if (base.upgrade && gains[0] > 0) {
        gains[0] *= 1 + largestUpgrade(base.upgrade) / 100;
    }
    for (const auto& [ref, tier] : base.affixes) {
        const Affix& affix = content_.affixes[ref];
        addGains(gains, gainsOf(affix.tiers[*findTier(affix, tier)], stat));
    }
    return gains;
}

const StatCeiling::Reach& StatCeiling::reachOf(Ref<CharacterClass> characterClass, Ref<Stat> stat) {
    const auto [entry, isNew] = reaches_.try_emplace({characterClass, stat});
    Reach& reach = entry->second;
    if (!isNew) {
        return reach;
    }
    reach.bySlot.resize(content_.wearSlots.size());
    std::map<Ref<Slot>, Gains> ofAffixes;
    for (const Base& base : content_.bases) {
        if (!isForClass(base, characterClass)) {
            continue;
        }
        if (!ofAffixes.contains(base.slot)) {
            ofAffixes[base.slot] = affixGains(base.slot, stat);
        }
        Gains gains = baseGains(base, stat);
        addGains(gains, ofAffixes[base.slot]);
        keepBestGains(reach.bySlot[base.slot.index], gains);
    }
    for (const ItemSet& set : content_.sets) {
        for (const auto& [pieces, bonus] : set.bonuses) {
            addGains(reach.ofSets, gainsOf(bonus, stat));
        }
    }
    return reach;
}

double StatCeiling::largestUpgrade(Ref<UpgradeTrack> track) {
    const auto [entry, isNew] = upgrades_.try_emplace(track);
    if (isNew) {
        AttemptRules rules(content_.upgrades[track]);
        for (int level = 0; level <= rules.track().maxLevel; ++level) {
            entry->second = std::max(entry->second, rules.bonus(level).value_or(0));
        }
    }
    return entry->second;
}

} // namespace steelyard::equipment
