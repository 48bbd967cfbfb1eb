#include "core/equipment/loadout.h"

#include "core/equipment/eligibility.h"

namespace steelyard::equipment {
namespace {

/// The designer gave a unique its affixes outright, so only what a loadout adds to them is checked.
void checkLoadoutAffixes(const Content& content, const Item& item, const Path& path, std::vector<Problem>& faults) {
    const Base& base = content.bases[item.base];
    const BaseKind kind(content, base);
    std::map<Ref<ConflictGroup>, std::vector<std::string>> members;
    std::map<Ref<ConflictGroup>, std::string> lastAdded;
    for (const ItemAffix& held : item.affixes) {
        const Affix& affix = content.affixes[held.affix];
        const auto fixed = base.affixes.find(held.affix);
        const Tier& tier = affix.tiers[held.tier];
        const bool isOwn = fixed != base.affixes.end() && sameId(fixed->second, tier.id);
        if (const Message reason = isOwn ? Message{} : whyUnsuited(content, kind, affix, tier); !reason.empty()) {
            faults.push_back({path / affix.id, Core::tr("%1 cannot have %2: %3").arg(base.id, affix.id, reason)});
        }
        for (const Ref<ConflictGroup> group : affix.groups) {
            if (std::ranges::count(members[group], affix.id) == 0) {
                members[group].push_back(affix.id);
            }
            if (fixed == base.affixes.end()) {
                lastAdded[group] = affix.id;
            }
        }
    }
    for (const auto& [ref, added] : lastAdded) {
        if (const ConflictGroup& group = content.conflictGroups[ref]; std::ssize(members[ref]) > group.limit) {
            faults.push_back({path / added, Core::tr("%1 has %2, but the conflict group %3 allows only %4 of them")
                                                .arg(base.id, listOf(members[ref]), group.id, group.limit)});
        }
    }
}

Wearer wearerOf(const Loadout& loadout) {
    return {loadout.characterClass, loadout.level, loadout.quests};
}

std::vector<Gear> checkedGear(const Content& content, const Loadout& loadout, std::vector<Problem>& faults) {
    const Path items{"loadouts", loadout.id, "items"};
    GearMaker maker(content);
    std::vector<Gear> gear;
    for (const LoadoutItem& entry : loadout.items) {
        const Path path = items / gear.size();
        Item item = itemOf(content, entry);
        checkLoadoutAffixes(content, item, path / "affixes", faults);
        try {
            gear.push_back(maker.make(item, entry.roll));
        } catch (const Error& error) {
            faults.push_back({path / "upgrade", error.message()});
            item.upgrade = 0;
            gear.push_back(maker.make(item, entry.roll));
        }
    }
    try {
        StatSheet sheet(content, content.classes[loadout.characterClass].stats);
        for (Misfit& misfit : misfitsIn(content, wearerOf(loadout), outfitOf(gear), sheet)) {
            faults.push_back({items / misfit.item / "base", std::move(misfit.reason)});
        }
    } catch (const Error& error) {
        faults.push_back({error.path(), error.message()});
    }
    return gear;
}

} // namespace

Item itemOf(const Content& content, const LoadoutItem& entry) {
    const Base& base = content.bases[entry.base];
    Item item{.base = entry.base,
              .rarity = base.rarity,
              .level = base.dropLevel.value_or(base.level),
              .upgrade = entry.upgrade,
              .durability = base.durability.value_or(0)};
    FixedAffixes affixes = entry.affixes;
    affixes.insert(base.affixes.begin(), base.affixes.end());
    for (const auto& [ref, tierId] : affixes) {
        const Affix& affix = content.affixes[ref];
        const int tier = *findTier(affix, tierId);
        item.affixes.push_back({ref, tier});
        item.level = std::max(item.level, affix.tiers[tier].level);
        for (const Modifier& modifier : affix.tiers[tier].modifiers) {
            item.values.push_back(rolledValue(modifier, entry.roll));
        }
    }
    return item;
}

std::vector<Problem> loadoutFaults(const Content& content, const Loadout& loadout) {
    std::vector<Problem> faults;
    checkedGear(content, loadout, faults);
    return faults;
}

Character characterOf(const Content& content, const Loadout& loadout) {
    std::vector<Problem> faults;
    std::vector<Gear> gear = checkedGear(content, loadout, faults);
    if (faults.empty()) {
        return {content, wearerOf(loadout), std::move(gear)};
    }
    constexpr std::size_t mostTold = 12;
    Message reasons = faults.front().message;
    for (const Problem& fault : faults | std::views::take(mostTold) | std::views::drop(1)) {
        reasons = Core::tr("%1; %2").arg(std::move(reasons), fault.message);
    }
    throw Error(Core::tr("the loadout %1 cannot be worn: %2").arg(loadout.id, reasons), faults.front().path);
}

} // namespace steelyard::equipment
