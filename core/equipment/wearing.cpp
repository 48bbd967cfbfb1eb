#include "core/equipment/wearing.h"

namespace steelyard::equipment {

bool isForClass(const Base& base, Ref<CharacterClass> characterClass) {
    return base.classes.empty() || std::ranges::find(base.classes, characterClass) != base.classes.end();
}

Message whyBarred(const Content& content, const Wearer& wearer, const Base& base) {
    if (!isForClass(base, wearer.characterClass)) {
        std::vector<std::string> ids(base.classes.size());
        std::ranges::transform(base.classes, ids.begin(), [&](auto ref) { return content.classes[ref].id; });
        return Core::tr("the class %1 cannot wear %2, which is only for %3")
            .arg(content.classes[wearer.characterClass].id, base.id, listOf(ids));
    }
    if (wearer.level < base.level) {
        return Core::tr("%1 requires level %2, and the character is at level %3")
            .arg(base.id, base.level, wearer.level);
    }
    for (const std::string& quest : base.requirements.quests) {
        if (std::ranges::none_of(wearer.quests, [&](const std::string& done) { return sameId(done, quest); })) {
            return Core::tr("%1 requires the quest %2, which is not among the character's quests").arg(base.id, quest);
        }
    }
    return {};
}

std::vector<Shortfall> shortfallsIn(const Content& content, Outfit outfit, StatSheet& sheet) {
    std::vector<Shortfall> shortfalls;
    std::vector<const Gear*> others;
    for (std::size_t position = 0; position < outfit.size(); ++position) {
        const auto& required = content.bases[outfit[position]->item.base].requirements.stats;
        if (required.empty()) {
            continue;
        }
        others.assign(outfit.begin(), outfit.end());
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(position));
        gatherTerms(content, others, sheet.changeTerms());
        for (const auto& [stat, needed] : required) {
            if (const double had = sheet.value(stat); had < needed) {
                shortfalls.push_back({position, stat, needed, had});
            }
        }
    }
    return shortfalls;
}

std::vector<Misfit> misfitsIn(const Content& content, const Wearer& wearer, Outfit outfit, StatSheet& sheet) {
    std::vector<Misfit> misfits;
    std::map<Ref<Slot>, int> taken;
    for (std::size_t position = 0; position < outfit.size(); ++position) {
        const Base& base = content.bases[outfit[position]->item.base];
        if (Message reason = whyBarred(content, wearer, base); !reason.empty()) {
            misfits.push_back({position, std::move(reason)});
        }
        if (const Slot& slot = content.wearSlots[base.slot]; ++taken[base.slot] > slot.count) {
            misfits.push_back(
                {position,
                 Core::tr("there is no room for %1: the slot %2 holds only %3").arg(base.id, slot.id, slot.count)});
        }
    }
    for (const auto& [position, stat, needed, had] : shortfallsIn(content, outfit, sheet)) {
        misfits.push_back(
            {position, Core::tr("%1 requires %2 %3, and without it the character has %4")
                           .arg(content.bases[outfit[position]->item.base].id, needed, content.stats[stat].id, had)});
    }
    return misfits;
}

} // namespace steelyard::equipment
