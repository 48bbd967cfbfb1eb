#include "core/equipment/odds.h"

#include "core/equipment/match.h"
#include "core/equipment/values.h"

#include <cmath>
#include <numeric>
#include <set>

namespace steelyard::equipment {
namespace {

/// Adds one pool's part to the odds of a source.
class PoolOdds {
public:
    PoolOdds(const Content& content, const Pool& pool, double share, Budget& budget)
        : content_(content), pool_(pool), share_(share), budget_(budget), draw_(exactDraw(pool, budget)),
          goesOn_(pool.counts.size()) {
        std::exclusive_scan(pool.counts.rbegin(), pool.counts.rend(), goesOn_.rbegin(), 0.0);
    }

    void addTo(ItemOdds& odds) const {
        addAffixes(odds);
        for (const auto& [stage, chance] : endings(std::vector<Watch>(pool_.choices.size()))) {
            odds.counts[stage.count] += share_ * chance;
        }
    }

    /// By their affixes alone.
    [[nodiscard]] double chanceOf(const Conditions& conditions) const {
        MatchJudge judge(content_, pool_, conditions, budget_);
        double match = 0;
        for (const auto& [stage, chance] : endings(judge.watches())) {
            match += chance > 0 ? chance * judge.chanceGiven(stage.marks) : 0;
        }
        return match;
    }

private:
    struct GroupShare {
        double meanMembers = 0;
        std::set<int> choices;
    };

    /// The chance that the finished item is at each stage.
    [[nodiscard]] std::map<DrawStage, double> endings(std::span<const Watch> watches) const {
        std::map<DrawStage, double> found;
        for (const auto& [stage, chance] : draw_->stages(watches)) {
            found[stage] = pool_.counts[stage.count] * chance.reached + goesOn_[stage.count] * chance.ended;
        }
        return found;
    }

    /// Whether an item never has two of these.
    [[nodiscard]] bool areRivals(const std::set<int>& choices) const {
        return choices.size() == 1 || pool_.most() == 1 || std::ranges::any_of(pool_.limits, [&](const Limit& limit) {
                   return limit.most == 1 && std::ranges::includes(limit.choices, choices);
               });
    }

    void addAffixes(ItemOdds& odds) const {
        std::vector<double> drawn(pool_.choices.size());
        draw_->addChances(goesOn_, drawn);
        std::map<Ref<ConflictGroup>, GroupShare> groups;
        for (int choice = 0; choice < std::ssize(drawn); ++choice) {
            for (const TierChance& tier : pool_.choices[choice].tiers) {
                const double chance = share_ * drawn[choice] * tier.chance;
                odds.tiers[tier.affix.index][tier.tier] += chance;
                odds.affixes[tier.affix.index] += chance;
                const auto& listed = content_.affixes[tier.affix].groups;
                for (const Ref<ConflictGroup> group : std::set(listed.begin(), listed.end())) {
                    groups[group].meanMembers += chance;
                    groups[group].choices.insert(choice);
                }
            }
        }
        for (const auto& [group, found] : groups) {
            odds.groups[group.index] +=
                areRivals(found.choices) ? found.meanMembers : share_ * chanceOf({.groups = {group}});
        }
    }

    const Content& content_;
    const Pool& pool_;
    double share_;
    Budget& budget_;
    std::unique_ptr<Draw> draw_;
    /// By n, the chance that more than n affixes are asked for.
    std::vector<double> goesOn_;
};

/// Takes the error of the integrals off a certainty.
void settleChance(double& chance) {
    chance = chance > 1 - 1e-13 ? 1 : std::max(chance, 0.0);
}

void finishOdds(const Content& content, ItemOdds& odds) {
    settleChance(odds.match);
    for (std::vector<double>* chances : {&odds.affixes, &odds.groups, &odds.counts}) {
        std::ranges::for_each(*chances, settleChance);
    }
    for (std::size_t affix = 0; affix < odds.tiers.size(); ++affix) {
        for (std::size_t tier = 0; tier < odds.tiers[affix].size(); ++tier) {
            double& chance = odds.tiers[affix][tier];
            settleChance(chance);
            for (const Modifier& modifier : content.affixes.items[affix].tiers[tier].modifiers) {
                if (chance > 0 && modifier.op == Operation::Add) {
                    odds.statMeans[modifier.stat.index] += chance * meanValue(modifier);
                }
            }
        }
    }
}

} // namespace

ItemOdds::ItemOdds(const Content& content)
    : affixes(content.affixes.size()), groups(content.conflictGroups.size()), statMeans(content.stats.size()) {
    for (const Affix& affix : content.affixes) {
        tiers.emplace_back(affix.tiers.size());
    }
    // A count that is asked for is listed even if the pack has too few affixes for it, within reason.
    const int listed = std::max(content.affixes.size(), 100);
    std::size_t most = 0;
    for (const Rarity& rarity : content.rarities) {
        most = std::max<std::size_t>(most, std::min(mostAffixes(rarity), listed));
    }
    for (const Base& base : content.bases) {
        most = std::max(most, base.affixes.size());
    }
    counts.resize(most + 1);
}

std::optional<ItemOdds> exactOdds(const Content& content, const ItemSource& source, const Conditions& conditions,
                                  Budget budget) {
    std::vector<double> shares(source.pools.size());
    // 1 at first for each pool of an item that could match.
    std::vector<double> matches(source.pools.size());
    for (const ItemSource::Drop& drop : source.drops) {
        shares[drop.pool] += drop.chance;
        matches[drop.pool] = conditions.allow(drop.base, drop.rarity) ? 1 : matches[drop.pool];
    }
    ItemOdds odds(content);
    try {
        for (std::size_t pool = 0; pool < shares.size(); ++pool) {
            const PoolOdds part(content, source.pools[pool], shares[pool], budget);
            part.addTo(odds);
            if (matches[pool] > 0 && conditions.concernAffixes()) {
                settleChance(matches[pool] = part.chanceOf(conditions));
            }
        }
    } catch (const OverBudget&) {
        return std::nullopt;
    }
    for (const ItemSource::Drop& drop : source.drops) {
        odds.dropMatches.push_back(conditions.allow(drop.base, drop.rarity) ? matches[drop.pool] : 0);
        odds.match += drop.chance * odds.dropMatches.back();
    }
    finishOdds(content, odds);
    return odds;
}

std::optional<double> itemsNeeded(double matchChance, double confidence) {
    if (matchChance <= 0) {
        return std::nullopt;
    }
    return matchChance >= 1 ? 1 : std::max(1.0, ceilForgiving(std::log1p(-confidence) / std::log1p(-matchChance)));
}

} // namespace steelyard::equipment
