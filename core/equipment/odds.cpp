#include "core/equipment/odds.h"

#include "core/equipment/match.h"
#include "core/equipment/values.h"

#include <cmath>
#include <numeric>
#include <set>
#include <utility>

namespace steelyard::equipment {

/// Adds one pool's part to the odds of a source.
class OddsFinder::PoolOdds {
public:
    PoolOdds(const Content& content, const Pool& pool, double share, Known& known, Budget& budget)
        : content_(content), pool_(pool), share_(share), known_(known), budget_(budget), goesOn_(pool.counts.size()) {
        std::exclusive_scan(pool.counts.rbegin(), pool.counts.rend(), goesOn_.rbegin(), 0.0);
    }

    void addAffixes(ItemOdds& odds) {
        forEachTier([&](int /*choice*/, const TierChance& tier, double chance) {
            odds.tiers[tier.affix.index][tier.tier] += chance;
            odds.affixes[tier.affix.index] += chance;
        });
    }

    void addGroups(ItemOdds& odds) {
        std::map<Ref<ConflictGroup>, GroupShare> groups;
        forEachTier([&](int choice, const TierChance& tier, double chance) {
            const auto& listed = content_.affixes[tier.affix].groups;
            for (auto group = listed.begin(); group != listed.end(); ++group) {
                if (std::find(listed.begin(), group, *group) == group) {
                    GroupShare& found = groups[*group];
                    found.meanMembers += chance;
                    found.choices.insert(choice);
                }
            }
        });
        for (const auto& [group, found] : groups) {
            odds.groups[group.index] +=
                areRivals(found.choices) ? found.meanMembers : share_ * chanceOf({.groups = {group}});
        }
    }

    void addCounts(ItemOdds& odds) {
        for (const auto& [stage, chance] : endings(std::vector<Watch>(pool_.choices.size()))) {
            odds.counts[stage.count] += share_ * chance;
        }
    }

    /// By their affixes alone.
    double chanceOf(const Conditions& conditions) {
        MatchJudge judge(content_, pool_, conditions, budget_);
        double match = 0;
        for (const auto& [stage, chance] : endings({judge.watches().begin(), judge.watches().end()})) {
            match += chance > 0 ? chance * judge.chanceGiven(stage.marks) : 0;
        }
        return match;
    }

private:
    struct GroupShare {
        double meanMembers = 0;
        std::set<int> choices;
    };

    const Draw& draw() {
        if (!draw_) {
            draw_ = exactDraw(pool_, budget_);
        }
        return *draw_;
    }

    const std::map<DrawStage, double>& endings(const std::vector<Watch>& watches) {
        if (!known_.endings.contains(watches)) {
            std::map<DrawStage, double> found;
            for (const auto& [stage, chance] : draw().stages(watches)) {
                found[stage] = pool_.counts[stage.count] * chance.reached + goesOn_[stage.count] * chance.ended;
            }
            known_.endings[watches] = std::move(found);
        }
        return known_.endings[watches];
    }

    /// With its choice, and this pool's part in its chance.
    template <class Visit>
    void forEachTier(const Visit& visit) {
        if (!known_.drawn) {
            std::vector<double> drawn(pool_.choices.size());
            draw().addChances(goesOn_, drawn);
            known_.drawn = std::move(drawn);
        }
        for (int choice = 0; const double drawn : *known_.drawn) {
            for (const TierChance& tier : pool_.choices[choice].tiers) {
                visit(choice, tier, share_ * drawn * tier.chance);
            }
            ++choice;
        }
    }

    /// Whether an item never has two of these.
    [[nodiscard]] bool areRivals(const std::set<int>& choices) const {
        return choices.size() == 1 || pool_.most() == 1 || std::ranges::any_of(pool_.limits, [&](const Limit& limit) {
                   return limit.most == 1 && std::ranges::includes(limit.choices, choices);
               });
    }

    const Content& content_;
    const Pool& pool_;
    double share_;
    Known& known_;
    Budget& budget_;
    /// Null until something has to be worked out.
    std::unique_ptr<Draw> draw_;
    /// By n, the chance that more than n affixes are asked for.
    std::vector<double> goesOn_;
};

namespace {

/// Each list goes behind its length, so that different draws never give the same numbers.
std::vector<double> numbersOfDraw(const Pool& pool) {
    std::vector<double> numbers;
    const auto add = [&](auto&& list) {
        numbers.push_back(static_cast<double>(std::ranges::size(list)));
        numbers.insert(numbers.end(), list.begin(), list.end());
    };
    add(pool.choices | std::views::transform(&Choice::weight));
    add(pool.choices | std::views::transform(&Choice::type));
    add(pool.typeWeights);
    add(pool.counts);
    for (const Limit& limit : pool.limits) {
        numbers.push_back(limit.most);
        add(limit.choices);
    }
    return numbers;
}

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

OddsFinder::Known& OddsFinder::recall(const Pool& pool) {
    std::vector<double> numbers = numbersOfDraw(pool);
    recent_.insert(earlier_.extract(numbers));
    return recent_[std::move(numbers)];
}

std::optional<ItemOdds> OddsFinder::find(const ItemSource& source, Budget budget, Part part) {
    earlier_ = std::exchange(recent_, {});
    std::vector<double> shares(source.pools.size());
    // 1 at first for each pool of an item that could match.
    std::vector<double> matches(source.pools.size());
    for (const ItemSource::Drop& drop : source.drops) {
        shares[drop.pool] += drop.chance;
        if (part != Part::Affixes && conditions_.allow(drop.base, drop.rarity)) {
            matches[drop.pool] = 1;
        }
    }
    ItemOdds odds(content_);
    try {
        for (std::size_t index = 0; index < shares.size(); ++index) {
            PoolOdds pool(content_, source.pools[index], shares[index], recall(source.pools[index]), budget);
            if (part != Part::Match) {
                pool.addAffixes(odds);
            }
            if (part == Part::All) {
                pool.addGroups(odds);
                pool.addCounts(odds);
            }
            if (matches[index] > 0 && conditions_.concernAffixes()) {
                settleChance(matches[index] = pool.chanceOf(conditions_));
            }
        }
    } catch (const OverBudget&) {
        return std::nullopt;
    }
    for (const ItemSource::Drop& drop : source.drops) {
        odds.dropMatches.push_back(conditions_.allow(drop.base, drop.rarity) ? matches[drop.pool] : 0);
        odds.match += drop.chance * odds.dropMatches.back();
    }
    finishOdds(content_, odds);
    return odds;
}

std::optional<ItemOdds> exactOdds(const Content& content, const ItemSource& source, const Conditions& conditions,
                                  Budget budget) {
    return OddsFinder(content, conditions).find(source, std::move(budget));
}

std::optional<double> itemsNeeded(double matchChance, double confidence) {
    if (matchChance <= 0) {
        return std::nullopt;
    }
    return matchChance >= 1 ? 1 : std::max(1.0, ceilForgiving(std::log1p(-confidence) / std::log1p(-matchChance)));
}

} // namespace steelyard::equipment
