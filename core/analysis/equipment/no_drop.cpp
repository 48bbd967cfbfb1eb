#include "core/analysis/equipment/no_drop.h"

namespace steelyard::equipment {
namespace {

bool canDraw(const Base& base, int level) {
    return base.weight > 0 && dropsAt(base, level);
}

/// By the tables alone, whatever the rarities.
bool canGive(const Content& content, const DropEntry& entry, Ref<Base> base, int level) {
    return entry.base ? entry.base == base : canDraw(content.bases[base], level);
}

Message whyNotBase(const Content& content, const Activity& activity, Ref<Base> ref) {
    const Base& base = content.bases[ref];
    const std::vector<PlacedEntry> entries = itemEntriesOf(content, activity);
    if (std::ranges::any_of(entries, [&](auto one) { return canGive(content, *one.entry, ref, activity.level); })) {
        return whyNoDrops(content, ref, activity.level).message;
    }
    if (std::ranges::all_of(entries, [](PlacedEntry one) { return !!one.entry->base; })) {
        return Core::tr("every entry that is picked here names another base");
    }
    if (base.weight <= 0) {
        return Core::tr("its weight is 0, and no entry that is picked here names it");
    }
    const int first = base.dropLevel.value_or(base.level);
    return activity.level < first
               ? Core::tr("it drops from item level %1, and items here are of level %2").arg(first, activity.level)
               : Core::tr("it drops up to item level %1, and items here are of level %2")
                     .arg(base.maxDropLevel.value_or(first), activity.level);
}

std::vector<std::string> activitiesGiving(const Content& content, Ref<Base> base, const Activity& beside) {
    std::vector<std::string> ids;
    for (const Activity& activity : content.activities) {
        const auto gives = [&](PlacedEntry one) { return canGive(content, *one.entry, base, activity.level); };
        if (activity.id != beside.id && std::ranges::any_of(itemEntriesOf(content, activity), gives)) {
            ids.push_back(activity.id);
        }
    }
    return ids;
}

Message whyNotRarity(const Content& content, const Activity& activity, const Conditions& conditions) {
    if (const Ref<Rarity> fixed = conditions.base ? content.bases[conditions.base].rarity : Ref<Rarity>{}) {
        return Core::tr("%1 is always %2").arg(content.bases[conditions.base].id, content.rarities[fixed].id);
    }
    const bool isDrawn = std::ranges::any_of(itemEntriesOf(content, activity), [&](PlacedEntry one) {
        const DropEntry& entry = *one.entry;
        return !entry.rarity && !(entry.base && content.bases[entry.base].rarity) &&
               (!conditions.base || canGive(content, entry, conditions.base, activity.level));
    });
    if (isDrawn && rarityWeight(content.rarities[conditions.rarity], activity.level, activity.magicFind) == 0) {
        return Core::tr("the rarity's weight is 0 at item level %1 with %2 magic find")
            .arg(activity.level, activity.magicFind);
    }
    return Core::tr("the entries that are picked here, or their bases, fix other rarities");
}

} // namespace

Message barrenEntry(const Content& content, const DropPlan& plan) {
    for (const Ref<DropTable> ref : plan.innerFirst) {
        const DropTable& table = content.dropTables[ref];
        for (auto entry = table.entries.begin(); const DropPlan::Entry& planned : plan.tables[ref.index].entries) {
            if (planned.deal >= 0 && plan.deals[planned.deal].empty()) {
                return Core::tr("the entry %1 of %2 gives nothing, because %3")
                    .arg(entry->id, table.id, whyNoDrops(content, entry->base, plan.items.level).message);
            }
            ++entry;
        }
    }
    return {};
}

Message whyNoItems(const Content& content, const DropPlan& plan) {
    if (plan.rates.empty()) {
        return Core::tr("its `drops` open no table at a rate above 0");
    }
    const Message barren = barrenEntry(content, plan);
    return barren.empty() ? Core::tr("no roll of its tables can pick an item") : barren;
}

std::vector<Message> whyNotDropped(const Content& content, const Activity& activity, const DropPlan& plan,
                                   const Conditions& conditions) {
    const auto& drops = plan.items.drops;
    if (std::ranges::any_of(drops, [&](const auto& drop) { return conditions.allow(drop.base, drop.rarity); })) {
        return {};
    }
    if (!conditions.base) {
        return {Core::tr("No %1 item drops here: %2.")
                    .arg(content.rarities[conditions.rarity].id, whyNotRarity(content, activity, conditions))};
    }
    const std::string& base = content.bases[conditions.base].id;
    if (std::ranges::count(drops, conditions.base, &ItemSource::Drop::base) > 0) {
        return {Core::tr("%1 drops here, but never as %2: %3.")
                    .arg(base, content.rarities[conditions.rarity].id, whyNotRarity(content, activity, conditions))};
    }
    std::vector<Message> sentences{
        Core::tr("%1 never drops here: %2.").arg(base, whyNotBase(content, activity, conditions.base))};
    if (const std::vector<std::string> others = activitiesGiving(content, conditions.base, activity); !others.empty()) {
        sentences.push_back(Core::tr("It drops in: %1.").arg(listOf(others)));
    }
    return sentences;
}

} // namespace steelyard::equipment
