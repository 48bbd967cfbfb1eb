#include "core/equipment/pool.h"

#include "core/support/error.h"

#include <numeric>
#include <span>
#include <utility>

namespace steelyard::equipment {
namespace {

/// Each open affix as a choice of its own.
std::vector<Choice> openAffixes(const Content& content, const KindWeights::Entries& entries, Ref<Rarity> rarity,
                                int level) {
    std::vector<Choice> open;
    for (auto next = entries.begin(); next != entries.end();) {
        const KindWeights::Entry& first = *next;
        const std::span own(
            next, std::find_if(next, entries.end(), [&](const auto& entry) { return entry.affix != first.affix; }));
        next += std::ssize(own);
        const Affix& affix = content.affixes[first.affix];
        if (obstacleOn(content, affix, rarity) != Obstacle::None) {
            continue;
        }
        Choice choice;
        choice.tiers.reserve(own.size());
        for (const KindWeights::Entry& entry : own) {
            if (isWithinLevels(affix.tiers[entry.tier], level)) {
                choice.tiers.push_back({entry.affix, entry.tier, entry.weight});
                choice.weight += entry.weight;
            }
        }
        for (TierChance& tier : choice.tiers) {
            tier.chance /= choice.weight;
        }
        if (!choice.tiers.empty()) {
            choice.weight = first.affixWeight > 0 ? first.affixWeight : choice.weight;
            open.push_back(std::move(choice));
        }
    }
    return open;
}

std::vector<Limit> limitsOver(const Content& content, const Rarity& rarity, const std::vector<Choice>& open) {
    std::map<Ref<AffixType>, std::vector<int>> byType;
    std::map<Ref<ConflictGroup>, std::vector<int>> byGroup;
    for (int index = 0; index < std::ssize(open); ++index) {
        const Affix& affix = content.affixes[open[index].tiers.front().affix];
        byType[affix.type].push_back(index);
        for (const Ref<ConflictGroup> group : affix.groups) {
            if (std::vector<int>& members = byGroup[group]; members.empty() || members.back() != index) {
                members.push_back(index);
            }
        }
    }
    std::vector<Limit> limits;
    limits.reserve(rarity.typeLimits.size() + byGroup.size());
    for (const auto& [type, most] : rarity.typeLimits) {
        limits.push_back({most, std::move(byType[type])});
    }
    for (auto& [group, members] : byGroup) {
        limits.push_back({content.conflictGroups[group].limit, std::move(members)});
    }
    return limits;
}

void dropIdleLimits(Pool& pool, int most) {
    std::erase_if(pool.limits,
                  [&](const Limit& limit) { return limit.most >= most || limit.most >= std::ssize(limit.choices); });
}

/// Joins the choices that are under the very same limits, one of them a limit of 1.
void joinRivals(Pool& pool) {
    std::vector<std::vector<int>> limitsOf(pool.choices.size());
    for (int index = 0; index < std::ssize(pool.limits); ++index) {
        for (const int choice : std::exchange(pool.limits[index].choices, {})) {
            limitsOf[choice].push_back(index);
        }
    }
    std::vector<Choice> joined;
    std::map<std::pair<int, std::vector<int>>, int> places;
    for (std::size_t index = 0; index < pool.choices.size(); ++index) {
        const Choice& choice = pool.choices[index];
        const std::vector<int>& limits = limitsOf[index];
        int place = static_cast<int>(joined.size());
        if (std::ranges::any_of(limits, [&](int limit) { return pool.limits[limit].most == 1; })) {
            place = places.try_emplace({choice.type, limits}, place).first->second;
        }
        if (place == std::ssize(joined)) {
            joined.push_back({.type = choice.type});
            for (const int limit : limits) {
                pool.limits[limit].choices.push_back(place);
            }
        }
        joined[place].weight += choice.weight;
        for (const TierChance& tier : choice.tiers) {
            joined[place].tiers.push_back({tier.affix, tier.tier, tier.chance * choice.weight});
        }
    }
    for (Choice& choice : joined) {
        for (TierChance& tier : choice.tiers) {
            tier.chance /= choice.weight;
        }
    }
    pool.choices = std::move(joined);
}

void assignTypes(const Content& content, Pool& pool) {
    std::map<Ref<AffixType>, int> places;
    for (Choice& choice : pool.choices) {
        const Ref<AffixType> type = content.affixes[choice.tiers.front().affix].type;
        if (type && content.affixTypes[type].weight) {
            const auto [place, isNew] = places.try_emplace(type, static_cast<int>(places.size()));
            if (isNew) {
                pool.typeWeights.push_back(*content.affixTypes[type].weight);
            }
            choice.type = place->second;
        }
    }
}

Pool drawnPool(const Content& content, const KindWeights::Entries& entries, Ref<Rarity> rarityRef, int level) {
    Pool pool{.choices = openAffixes(content, entries, rarityRef, level)};
    if (pool.choices.empty()) {
        return pool;
    }
    const Rarity& rarity = content.rarities[rarityRef];
    assignTypes(content, pool);
    pool.limits = limitsOver(content, rarity, pool.choices);
    dropIdleLimits(pool, mostAffixes(rarity));
    joinRivals(pool);
    const int most = std::min(mostAffixes(rarity), static_cast<int>(pool.choices.size()));
    dropIdleLimits(pool, most);

    pool.counts.assign(most + 1, 0);
    for (const auto& [count, weight] : rarity.affixCount) {
        pool.counts[std::min(count, most)] += weight;
    }
    const double total = std::accumulate(pool.counts.begin(), pool.counts.end(), 0.0);
    for (double& chance : pool.counts) {
        chance /= total;
    }
    return pool;
}

/// Fixed affixes are a draw that takes all there is.
Pool fixedPool(const Content& content, const Base& base) {
    Pool pool;
    for (const auto& [affix, tier] : base.affixes) {
        pool.choices.push_back({.weight = 1, .tiers = {{affix, findTier(content.affixes[affix], tier).value(), 1}}});
        pool.counts.insert(pool.counts.begin(), 0);
    }
    return pool;
}

template <class Record>
using Chances = std::vector<std::pair<Ref<Record>, double>>;

template <class Record, class WeightOf>
Chances<Record> givenOrDrawn(Ref<Record> given, const Records<Record>& records, const WeightOf& weightOf) {
    if (given) {
        return {{given, 1}};
    }
    Chances<Record> chances;
    double total = 0;
    for (const Record& record : records) {
        if (const double weight = weightOf(record); weight > 0) {
            chances.emplace_back(records.refOf(record), weight);
            total += weight;
        }
    }
    for (auto& [record, chance] : chances) {
        chance /= total;
    }
    return chances;
}

} // namespace

bool dropsAt(const Base& base, int level) {
    return level >= base.dropLevel.value_or(base.level) && level <= base.maxDropLevel.value_or(level);
}

double rarityWeight(const Rarity& rarity, int level, double magicFind) {
    try {
        CompiledFormula formula(rarity.weight, std::array<std::string, 2>{"level", "magic_find"});
        const double weight = formula(std::array{static_cast<double>(level), magicFind});
        if (weight < -1e-9 || weight > heaviestWeight) {
            throw Error(Core::tr("a weight must be from 0 to %1, but this is %2 when %3")
                            .arg(heaviestWeight, weight, formula.inputsText()));
        }
        return std::max(weight, 0.0);
    } catch (const Error& error) {
        throw Error(error.message(), {"rarities", rarity.id, "weight"});
    }
}

std::vector<DropShare> SourceBuilder::add(Ref<Base> base, Ref<Rarity> rarity) {
    const auto bases = givenOrDrawn(base, content_.bases,
                                    [&](const Base& one) { return dropsAt(one, source_.level) ? one.weight : 0; });
    const auto lacksRarity = [&](const auto& one) { return !content_.bases[one.first].rarity; };
    if (!rarity && std::ranges::any_of(bases, lacksRarity) && drawnRarities().empty()) {
        return {};
    }
    std::vector<DropShare> shares;
    for (const auto& [ref, baseChance] : bases) {
        if (const Ref<Rarity> fixed = content_.bases[ref].rarity; fixed || rarity) {
            shares.push_back({placeOf(ref, fixed ? fixed : rarity), baseChance});
            continue;
        }
        for (const auto& [drawn, chance] : drawnRarities()) {
            shares.push_back({placeOf(ref, drawn), baseChance * chance});
        }
    }
    return shares;
}

const SourceBuilder::RarityChances& SourceBuilder::drawnRarities() {
    if (!drawnRarities_) {
        const auto weightOf = [&](const Rarity& rarity) { return rarityWeight(rarity, source_.level, magicFind_); };
        drawnRarities_ =
            content_.rarities.empty() ? RarityChances{{{}, 1}} : givenOrDrawn({}, content_.rarities, weightOf);
    }
    return *drawnRarities_;
}

int SourceBuilder::placeOf(Ref<Base> base, Ref<Rarity> rarity) {
    int& place = dropPlaces_.try_emplace(rarity, content_.bases.size(), -1).first->second[base.index];
    if (place >= 0) {
        return place;
    }
    place = static_cast<int>(source_.drops.size());
    const Base& record = content_.bases[base];
    int pool = static_cast<int>(source_.pools.size());
    if (!record.affixes.empty()) {
        source_.pools.push_back(fixedPool(content_, record));
    } else if (const auto [known, isNew] = poolPlaces_.try_emplace({&weights_.on(base), rarity}, pool); isNew) {
        source_.pools.push_back(drawnPool(content_, weights_.on(base), rarity, source_.level));
    } else {
        pool = known->second;
    }
    source_.drops.push_back({.base = base, .rarity = rarity, .pool = pool});
    return place;
}

ItemSource sourceOf(const Content& content, const ItemRequest& request) {
    KindWeights weights(content);
    return sourceOf(content, request, weights);
}

ItemSource sourceOf(const Content& content, const ItemRequest& request, KindWeights& weights) {
    SourceBuilder builder(content, weights, request.level, request.magicFind);
    const std::vector<DropShare> shares = builder.add(request.base, request.rarity);
    ItemSource source = std::move(builder).source();
    for (const DropShare& share : shares) {
        source.drops[share.drop].chance = share.chance;
    }
    return source;
}

Problem whyNoDrops(const Content& content, Ref<Base> base, int level) {
    const auto drops = [&](const Base& one) { return one.weight > 0 && dropsAt(one, level); };
    return base || std::ranges::any_of(content.bases, drops)
               ? Problem{{"rarities"}, Core::tr("no rarity has a weight above 0 at item level %1").arg(level)}
               : Problem{{"bases"}, Core::tr("no base drops at item level %1").arg(level)};
}

void requireDrops(const Content& content, const ItemSource& source) {
    if (source.drops.empty()) {
        const Problem why = whyNoDrops(content, {}, source.level);
        throw Error(why.message, why.path);
    }
}

} // namespace steelyard::equipment
