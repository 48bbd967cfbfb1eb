#include "core/analysis/equipment/no_match.h"

#include "core/equipment/odds.h"

#include <set>

namespace steelyard::equipment {
namespace {

std::size_t countOf(const Conditions& conditions) {
    return conditions.has.size() + conditions.groups.size() + conditions.lacks.size() + conditions.atLeast.size();
}

/// Leaves out each condition without which there is still no match.
Conditions fewestImpossible(const Content& content, const ItemSource& source, Conditions conditions) {
    const std::int64_t steps = oddsBudget / 4 / static_cast<std::int64_t>(countOf(conditions));
    const auto thin = [&](auto list) {
        for (auto index = std::ssize(conditions.*list); index-- > 0 && countOf(conditions) > 1;) {
            Conditions fewer = conditions;
            (fewer.*list).erase((fewer.*list).begin() + index);
            if (const auto odds = OddsFinder(content, fewer).find(source, Budget(steps), OddsFinder::Part::Match);
                odds && odds->match == 0) {
                conditions = std::move(fewer);
            }
        }
    };
    thin(&Conditions::atLeast);
    thin(&Conditions::lacks);
    thin(&Conditions::groups);
    thin(&Conditions::has);
    return conditions;
}

Message namesOf(const Content& content, const Conditions& conditions) {
    Message names;
    const auto add = [&](Message name) {
        names = names.empty() ? std::move(name) : Core::tr("%1, %2").arg(std::move(names), std::move(name));
    };
    for (const Conditions::Has& wanted : conditions.has) {
        add(content.affixes[wanted.affix].id);
    }
    for (const Ref<ConflictGroup> group : conditions.groups) {
        add(Core::tr("the group %1").arg(content.conflictGroups[group].id));
    }
    for (const Ref<Affix> affix : conditions.lacks) {
        add(Core::tr("no %1").arg(content.affixes[affix].id));
    }
    for (const Conditions::AtLeast& floor : conditions.atLeast) {
        add(Core::tr("at least %1 %2").arg(floor.value, content.stats[floor.stat].id));
    }
    return names;
}

/// The limit that the wanted affixes pass; empty if there is no one such limit.
Message passedLimit(const Content& content, const ItemSource& source, const Conditions& conditions) {
    std::set<Ref<Affix>> wanted;
    std::map<Ref<ConflictGroup>, int> inGroup;
    std::map<Ref<AffixType>, int> ofType;
    for (const Conditions::Has& one : conditions.has) {
        if (wanted.insert(one.affix).second) {
            ++ofType[content.affixes[one.affix].type];
            for (const Ref<ConflictGroup> group : content.affixes[one.affix].groups) {
                ++inGroup[group];
            }
        }
    }
    for (const auto& [group, count] : inGroup) {
        if (const ConflictGroup& full = content.conflictGroups[group]; count > full.limit) {
            return Core::tr("the conflict group %1 allows only %2").arg(full.id, full.limit);
        }
    }
    if (const int most = std::ranges::max(source.pools | std::views::transform(&Pool::most));
        std::ssize(wanted) > most) {
        return Core::tr("its number of affixes is at most %1").arg(most);
    }
    for (const auto& [type, count] : ofType) {
        int most = 0;
        for (const ItemSource::Drop& drop : source.drops) {
            int room = source.pools[drop.pool].most();
            if (drop.rarity && content.rarities[drop.rarity].typeLimits.contains(type)) {
                room = std::min(room, content.rarities[drop.rarity].typeLimits.at(type));
            }
            most = std::max(most, room);
        }
        if (count > most) {
            return Core::tr("its rarity allows only %1 of the type %2").arg(most, content.affixTypes[type].id);
        }
    }
    return {};
}

/// Names the few conditions that are to blame, and the rule if it is one.
Message blameConditions(const Content& content, const ItemSource& source, const Conditions& conditions) {
    const Conditions few = fewestImpossible(content, source, conditions);
    if (countOf(few) == 1 && !few.groups.empty()) {
        return Core::tr("No affix of the group %1 can roll on this item.")
            .arg(content.conflictGroups[few.groups[0]].id);
    }
    if (countOf(few) == 1 && !few.lacks.empty()) {
        return Core::tr("Every item has %1.").arg(content.affixes[few.lacks[0]].id);
    }
    if (countOf(few) == 1 && !few.atLeast.empty()) {
        return Core::tr("An item's affixes never add as much as %1 to %2.")
            .arg(few.atLeast[0].value, content.stats[few.atLeast[0].stat].id);
    }
    const Message names = namesOf(content, few);
    const Message limit = passedLimit(content, source, few);
    return limit.empty() ? Core::tr("These rule each other out: %1.").arg(names)
                         : Core::tr("One item cannot have all of %1: %2.").arg(names, limit);
}

template <class Visit>
void forEachPossibleTier(const ItemSource& source, const Visit& visit) {
    for (const Pool& pool : source.pools) {
        for (const Choice& choice : pool.choices) {
            std::ranges::for_each(choice.tiers, visit);
        }
    }
}

} // namespace

ItemSource wantedPart(const ItemSource& source, const Conditions& conditions) {
    ItemSource part{.level = source.level};
    std::map<int, int> places;
    for (ItemSource::Drop drop : source.drops) {
        if (conditions.allow(drop.base, drop.rarity)) {
            const auto [place, isNew] = places.try_emplace(drop.pool, part.pools.size());
            if (isNew) {
                part.pools.push_back(source.pools[drop.pool]);
            }
            drop.pool = place->second;
            part.drops.push_back(drop);
        }
    }
    return part;
}

std::vector<bool> possibleAffixes(const Content& content, const ItemSource& source) {
    std::vector<bool> possible(content.affixes.size());
    forEachPossibleTier(source, [&](const TierChance& tier) { possible[tier.affix.index] = true; });
    return possible;
}

Message whyCannotRoll(const Content& content, const ItemSource& source, Ref<Affix> affix, bool onSuitedBase,
                      std::optional<int> tier) {
    const ItemSource::Drop& drop = *std::ranges::max_element(source.drops, {}, [&](const ItemSource::Drop& one) {
        const Base& base = content.bases[one.base];
        const bool suits = onSuitedBase && base.affixes.empty() &&
                           obstacleOn(content, content.affixes[affix], BaseKind(content, base)) == Obstacle::None;
        return std::tuple(suits, source.pools[one.pool].most() > 0, base.affixes.empty(), one.chance);
    });
    Message reason = whyBlocked(content, {drop.base, drop.rarity, source.level}, affix, tier);
    const auto sameBase = [&](const ItemSource::Drop& one) { return one.base == drop.base; };
    return source.pools.size() == 1 || std::ranges::all_of(source.drops, sameBase)
               ? reason
               : Core::tr("no base that drops allows it; on %1, %2")
                     .arg(content.bases[drop.base].id, std::move(reason));
}

std::vector<Message> blameAffixes(const Content& content, const ItemSource& source, const Conditions& conditions,
                                  bool isCertain) {
    const ItemSource part = wantedPart(source, conditions);
    if (part.drops.empty() || !conditions.concernAffixes()) {
        return {};
    }
    std::set<ItemAffix> tiers;
    forEachPossibleTier(part, [&](const TierChance& tier) { tiers.insert({tier.affix, tier.tier}); });
    const auto canRoll = [&](Ref<Affix> affix, int worst, int best) {
        return tiers.lower_bound({affix, worst}) != tiers.upper_bound({affix, best});
    };
    std::vector<Message> sentences;
    for (const Conditions::Has& wanted : conditions.has) {
        const Affix& affix = content.affixes[wanted.affix];
        if (!canRoll(wanted.affix, 0, static_cast<int>(affix.tiers.size()))) {
            sentences.push_back(
                Core::tr("%1 cannot roll: %2.").arg(affix.id, whyCannotRoll(content, part, wanted.affix, true)));
        } else if (!canRoll(wanted.affix, wanted.worstTier, wanted.bestTier)) {
            sentences.push_back(Core::tr("The tier %1 of %2 cannot roll: %3.")
                                    .arg(affix.tiers[wanted.worstTier].id, affix.id,
                                         whyCannotRoll(content, part, wanted.affix, true, wanted.worstTier)));
        }
    }
    if (isCertain && sentences.empty()) {
        sentences.push_back(blameConditions(content, part, conditions));
    }
    return sentences;
}

} // namespace steelyard::equipment
