#include "core/analysis/equipment/item_counter.h"

#include <cmath>
#include <numeric>
#include <set>
#include <utility>

namespace steelyard::equipment {
namespace {

std::set<Ref<ConflictGroup>> groupsOf(const Affix& affix) {
    return {affix.groups.begin(), affix.groups.end()};
}

} // namespace

ItemCounter::ItemCounter(const Content& content, const Roller& roller, const Conditions& conditions, double mostItems)
    : content_(content), roller_(roller), conditions_(conditions), mostItems_(mostItems),
      counts_(roller.tiers().size()), groups_(counts_ + ItemOdds(content).counts.size()),
      matches_(groups_ + content.conflictGroups.size()), stats_(matches_ + 1), largest_(content.stats.size() + 1) {
    for (const Modifier* modifier : roller.modifiers()) {
        // The last place takes what is not an `add`, to save a branch.
        const int stat = modifier->op == Operation::Add ? modifier->stat.index : content.stats.size();
        statOf_.push_back(stat);
        largest_[stat] += std::max(std::abs(lowestValue(*modifier)), std::abs(highestValue(*modifier)));
    }
    findCrowdedGroups();
}

void ItemCounter::count(std::span<std::int64_t> sums, const std::function<void(const Visit&)>& rollAll) const {
    std::vector<StatSums> stats(largest_.size());
    std::vector<std::uint32_t> lastOwners(content_.conflictGroups.size());
    std::uint32_t firstItem = 1;
    rollAll([&](const ItemBatch& batch) {
        for (const AffixPicker::Pick& pick : batch.affixes()) {
            ++sums[pick.tier];
        }
        for (const std::uint32_t affixes : batch.affixCounts()) {
            ++sums[counts_ + affixes];
        }
        addValues(batch, firstItem, stats);
        addRepeats(batch, firstItem, lastOwners, sums);
        if (!conditions_.empty()) {
            roller_.forEachItem(
                batch, [&](const Item& item) { sums[matches_] += conditions_.holdFor(content_, item) ? 1 : 0; });
        }
        firstItem += batch.affixCounts().size();
    });
    for (int stat = 0; stat < content_.stats.size(); ++stat) {
        putFixed(stats[stat].sum, largest_[stat], sums.subspan(stats_ + 4 * stat));
        putFixed(stats[stat].squares, largest_[stat] * largest_[stat], sums.subspan(stats_ + 4 * stat + 2));
    }
}

FoundOdds ItemCounter::odds(std::span<const std::int64_t> sums) const {
    FoundOdds found{ItemOdds(content_), std::reduce(sums.begin() + counts_, sums.begin() + groups_)};
    const double trials = std::max(static_cast<double>(found.trials), 1.0);
    ItemOdds& odds = found.odds;
    const auto share = [&](std::int64_t hits) { return static_cast<double>(hits) / trials; };
    std::vector<std::int64_t> members(content_.conflictGroups.size());
    for (std::size_t number = 0; const Affix& affix : content_.affixes) {
        const int index = content_.affixes.refOf(affix).index;
        std::int64_t hits = 0;
        for (double& chance : odds.tiers[index]) {
            chance = share(sums[number]);
            hits += sums[number++];
        }
        odds.affixes[index] = share(hits);
        for (const Ref<ConflictGroup> group : groupsOf(affix)) {
            members[group.index] += hits;
        }
    }
    for (std::size_t group = 0; group < members.size(); ++group) {
        odds.groups[group] = share(members[group] - sums[groups_ + group]);
    }
    std::ranges::transform(sums.subspan(counts_, odds.counts.size()), odds.counts.begin(), share);
    odds.match = conditions_.empty() ? 1 : share(sums[matches_]);
    for (int stat = 0; stat < content_.stats.size(); ++stat) {
        const double mean = takeFixed(largest_[stat], sums.subspan(stats_ + 4 * stat)) / trials;
        const double squares = takeFixed(largest_[stat] * largest_[stat], sums.subspan(stats_ + 4 * stat + 2));
        odds.statMeans[stat] = mean;
        found.statVariances.push_back((squares - mean * mean * trials) / std::max(trials - 1, 1.0));
    }
    return found;
}

/// Only groups that can be on an item twice need more than their members' counts.
void ItemCounter::findCrowdedGroups() {
    std::vector<bool> crowded(content_.conflictGroups.size());
    for (const Base& base : content_.bases) {
        for (const auto& [affix, tier] : base.affixes) {
            for (const Ref<ConflictGroup> group : content_.affixes[affix].groups) {
                crowded[group.index] = true;
            }
        }
    }
    for (std::size_t tier = 0; tier < roller_.tiers().size(); ++tier) {
        for (const Ref<ConflictGroup> group : groupsOf(content_.affixes[roller_.tiers()[tier].affix])) {
            if (crowded[group.index] || content_.conflictGroups[group].limit > 1) {
                crowdedGroupsOf_.resize(roller_.tiers().size());
                crowdedGroupsOf_[tier].push_back(group.index);
            }
        }
    }
}

void ItemCounter::addValues(const ItemBatch& batch, std::uint32_t firstItem, std::span<StatSums> stats) const {
    const double* value = batch.values().data();
    for (const ItemBatch::Origin& origin : batch.origins()) {
        StatSums& stat = stats[statOf_[origin.modifier]];
        const std::uint32_t item = firstItem + origin.item;
        const double before = stat.onItem * static_cast<double>(stat.item == item);
        const double rolled = *value++;
        stat = {stat.sum + rolled, stat.squares + rolled * (2 * before + rolled), before + rolled, item};
    }
}

/// Counts the members of a group that are not the first on their item.
void ItemCounter::addRepeats(const ItemBatch& batch, std::uint32_t firstItem, std::span<std::uint32_t> lastOwners,
                             std::span<std::int64_t> sums) const {
    for (std::size_t pick = 0; !crowdedGroupsOf_.empty() && pick < batch.affixes().size(); ++pick) {
        const std::uint32_t item = firstItem + batch.affixes()[pick].item;
        for (const int group : crowdedGroupsOf_[batch.affixes()[pick].tier]) {
            sums[groups_ + group] += std::exchange(lastOwners[group], item) == item ? 1 : 0;
        }
    }
}

// A block's sum of reals goes as two whole numbers of fixed point. Their unit is as fine as it can be when every
// item may add `largest`.
int ItemCounter::fixedExponent(double largest) const {
    return std::ilogb(std::max(largest, 1e-200) * mostItems_) - 60;
}

void ItemCounter::putFixed(double sum, double largest, std::span<std::int64_t> pair) const {
    const double units = std::ldexp(sum, -fixedExponent(largest));
    pair[0] = static_cast<std::int64_t>(units);
    pair[1] = static_cast<std::int64_t>((units - std::trunc(units)) * 0x1p28);
}

double ItemCounter::takeFixed(double largest, std::span<const std::int64_t> pair) const {
    return std::ldexp(static_cast<double>(pair[0]) + static_cast<double>(pair[1]) / 0x1p28, fixedExponent(largest));
}

} // namespace steelyard::equipment
