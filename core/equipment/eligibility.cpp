#include "core/equipment/eligibility.h"

#include "core/equipment/weights.h"

namespace steelyard::equipment {
namespace {

template <class Record>
bool allows(const std::vector<Ref<Record>>& allowed, Ref<Record> ref) {
    return allowed.empty() || std::ranges::find(allowed, ref) != allowed.end();
}

template <class Record>
Message idsOf(const std::vector<Ref<Record>>& refs, const Records<Record>& records) {
    std::vector<std::string> ids(refs.size());
    std::ranges::transform(refs, ids.begin(), [&](Ref<Record> ref) { return records[ref].id; });
    return listOf(ids);
}

double weightOn(const Weight& weight, const BaseKind& kind) {
    const TagWeight* entry = entryFor(weight, kind.tags);
    return entry == nullptr ? 0 : entry->weight;
}

Message whyWeightless(const Weight& weight, const BaseKind& kind) {
    const TagWeight* entry = entryFor(weight, kind.tags);
    if (entry != nullptr && !matchesAll(*entry)) {
        return Core::tr("its weight is 0 on bases tagged %1").arg(entry->tag);
    }
    std::vector<std::string> wanted;
    for (const TagWeight& other : weight) {
        if (other.weight > 0 && !matchesAll(other)) {
            wanted.push_back(other.tag);
        }
    }
    return wanted.empty() ? Core::tr("its weight is 0") : Core::tr("it needs a base tagged %1").arg(listOf(wanted));
}

Message explainObstacle(const Content& content, const Affix& affix, const BaseKind& kind, Ref<Rarity> rarity) {
    const Obstacle onBase = obstacleOn(content, affix, kind);
    switch (onBase == Obstacle::None ? obstacleOn(content, affix, rarity) : onBase) {
    case Obstacle::Slot:
        return Core::tr("it rolls only in these slots: %1").arg(idsOf(affix.wearSlots, content.wearSlots));
    case Obstacle::Class:
        return Core::tr("it rolls only on bases for these classes: %1").arg(idsOf(affix.classes, content.classes));
    case Obstacle::AffixWeight:
        return whyWeightless(*affix.weight, kind);
    case Obstacle::TypeWeight:
        return Core::tr("its type, %1, has a weight of 0").arg(content.affixTypes[affix.type].id);
    case Obstacle::GroupLimit:
        return Core::tr("one of its conflict groups has a limit of 0");
    case Obstacle::Rarity:
        return Core::tr("it rolls only on these rarities: %1").arg(idsOf(affix.rarities, content.rarities));
    case Obstacle::TypeLimit:
        return Core::tr("%1 items have no room for its type, %2")
            .arg(content.rarities[rarity].id, content.affixTypes[affix.type].id);
    case Obstacle::NoAffixes:
        return rarity ? Core::tr("%1 items have no affixes").arg(content.rarities[rarity].id)
                      : Core::tr("an item without a rarity has no affixes");
    case Obstacle::None:
        break;
    }
    return {};
}

Message explainTier(const Content& content, const Affix& affix, const Tier& tier, const BaseKind& kind, int level) {
    if (tierWeight(content, affix, tier, kind) <= 0) {
        return tier.weight ? whyWeightless(*tier.weight, kind)
                           : Core::tr("the tier_weights of %1 give %2 no weight")
                                 .arg(content.affixTypes[affix.type].id, tier.id);
    }
    if (isWithinLevels(tier, level)) {
        return {};
    }
    return level < tier.level ? Core::tr("it needs item level %1").arg(tier.level)
                              : Core::tr("it rolls only up to item level %1").arg(*tier.maxLevel);
}

/// The reason of the tier that comes closest to rolling.
Message explainTiers(const Content& content, const Affix& affix, const BaseKind& kind, int level) {
    if (affix.tiers.empty()) {
        return Core::tr("it has no tiers");
    }
    const Tier& closest = *std::ranges::min_element(affix.tiers, {}, [&](const Tier& tier) {
        const bool outgrown = tier.maxLevel && *tier.maxLevel < level;
        return std::tuple(tierWeight(content, affix, tier, kind) <= 0, outgrown,
                          outgrown ? -*tier.maxLevel : tier.level);
    });
    return explainTier(content, affix, closest, kind, level);
}

} // namespace

BaseKind::BaseKind(const Content& content, const Base& base)
    : slot(base.slot), classes(classMask(content, base.classes)), tags(tagsOf(content, base)) {
    std::ranges::sort(tags);
}

std::optional<int> findTier(const Affix& affix, std::string_view id) {
    const auto found = std::ranges::find_if(affix.tiers, [&](const Tier& tier) { return sameId(tier.id, id); });
    return found == affix.tiers.end() ? std::nullopt : std::optional<int>(found - affix.tiers.begin());
}

std::vector<std::string> tierIds(const Affix& affix) {
    std::vector<std::string> ids(affix.tiers.size());
    std::ranges::transform(affix.tiers, ids.begin(), &Tier::id);
    return ids;
}

bool isWithinLevels(const Tier& tier, int level) {
    return level >= tier.level && level <= tier.maxLevel.value_or(level);
}

double tierWeight(const Content& content, const Affix& affix, const Tier& tier, const BaseKind& kind) {
    if (tier.weight) {
        return weightOn(*tier.weight, kind);
    }
    if (!affix.type || content.affixTypes[affix.type].tierWeights.empty()) {
        return 1;
    }
    const IdMap<double>& table = content.affixTypes[affix.type].tierWeights;
    const auto entry = table.find(tier.id);
    return entry == table.end() ? 0 : entry->second;
}

std::optional<double> affixWeight(const Affix& affix, const BaseKind& kind) {
    return affix.weight ? std::optional(weightOn(*affix.weight, kind)) : std::nullopt;
}

int mostAffixes(const Rarity& rarity) {
    int most = 0;
    for (const auto& [count, weight] : rarity.affixCount) {
        most = weight > 0 ? count : most;
    }
    return most;
}

Obstacle obstacleOn(const Content& content, const Affix& affix, const BaseKind& kind) {
    if (!allows(affix.wearSlots, kind.slot)) {
        return Obstacle::Slot;
    }
    if ((classMask(content, affix.classes) & kind.classes) == 0) {
        return Obstacle::Class;
    }
    if (affixWeight(affix, kind).value_or(1) <= 0) {
        return Obstacle::AffixWeight;
    }
    if (affix.type && content.affixTypes[affix.type].weight.value_or(1) <= 0) {
        return Obstacle::TypeWeight;
    }
    const auto shut = [&](Ref<ConflictGroup> group) { return group && content.conflictGroups[group].limit <= 0; };
    return std::ranges::any_of(affix.groups, shut) ? Obstacle::GroupLimit : Obstacle::None;
}

Obstacle obstacleOn(const Content& content, const Affix& affix, Ref<Rarity> rarity) {
    if (!rarity || mostAffixes(content.rarities[rarity]) == 0) {
        return Obstacle::NoAffixes;
    }
    if (!allows(affix.rarities, rarity)) {
        return Obstacle::Rarity;
    }
    const auto& limits = content.rarities[rarity].typeLimits;
    const auto limit = limits.find(affix.type);
    return limit != limits.end() && limit->second <= 0 ? Obstacle::TypeLimit : Obstacle::None;
}

Message whyBlocked(const Content& content, const Blank& item, Ref<Affix> affix, std::optional<int> tier) {
    const Base& base = content.bases[item.base];
    const Affix& record = content.affixes[affix];
    if (!base.affixes.empty()) {
        const auto fixed = base.affixes.find(affix);
        const bool present = fixed != base.affixes.end() && (!tier || findTier(record, fixed->second) == tier);
        return present ? Message{} : Core::tr("%1 has fixed affixes").arg(base.id);
    }
    const BaseKind kind(content, base);
    if (Message reason = explainObstacle(content, record, kind, base.rarity ? base.rarity : item.rarity);
        !reason.empty()) {
        return reason;
    }
    return tier ? explainTier(content, record, record.tiers[*tier], kind, item.level)
                : explainTiers(content, record, kind, item.level);
}

Message whyUnsuited(const Content& content, const BaseKind& kind, const Affix& affix, const Tier& tier) {
    return obstacleOn(content, affix, kind) != Obstacle::None ? explainObstacle(content, affix, kind, {})
                                                              : explainTier(content, affix, tier, kind, tier.level);
}

} // namespace steelyard::equipment
