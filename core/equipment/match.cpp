#include "core/equipment/match.h"

#include "core/equipment/values.h"

#include <bit>
#include <cmath>
#include <limits>

namespace steelyard::equipment {
namespace {

/// Rounds float noise away, so that equal sums are one entry.
double tidySum(double sum) {
    return std::abs(sum) < 1e3 ? std::round(sum * 1e12) / 1e12 : sum;
}

} // namespace

MatchJudge::MatchJudge(const Content& content, const Pool& pool, const Conditions& conditions, Budget& budget)
    : content_(content), conditions_(conditions), budget_(budget),
      none_{0, std::vector<double>(conditions.atLeast.size())}, known_{{0, {{none_, 1}}}} {
    findCeilings(pool);
    for (const Choice& choice : pool.choices) {
        watches_.push_back(watchOf(choice));
    }
    findStrands();
}

double MatchJudge::chanceGiven(std::uint64_t marks) {
    double chance = 1;
    for (auto strand = strands_.begin(); strand != strands_.end() && chance > 0; ++strand) {
        chance *= chanceOf(*strand, marks & strand->marks);
    }
    return chance;
}

double MatchJudge::chanceOf(Strand& strand, std::uint64_t marks) {
    if (const auto known = strand.chances.find(marks); known != strand.chances.end()) {
        return known->second;
    }
    double chance = 0;
    for (const auto& outcome : spreadGiven(marks)) {
        const Progress& progress = outcome.first;
        const auto isMet = [&](std::size_t floor) { return conditions_.atLeast[floor].isMetBy(progress.sums[floor]); };
        chance += progress.met == strand.wanted && std::ranges::all_of(strand.floors, isMet) ? outcome.second : 0;
    }
    return strand.chances[marks] = chance;
}

void MatchJudge::findStrands() {
    for (int bit = 0; bit < std::popcount(conditions_.wanted()); ++bit) {
        strands_.push_back({.wanted = std::uint64_t{1} << bit});
    }
    for (std::size_t floor = 0; floor < conditions_.atLeast.size(); ++floor) {
        strands_.push_back({.floors = {floor}});
    }
    for (std::size_t bit = 0; bit < marked_.size(); ++bit) {
        Strand joined{.marks = std::uint64_t{1} << bit};
        std::vector<Strand> apart;
        for (Strand& strand : strands_) {
            const auto bearsOnIt = [&](const auto& outcome) {
                const auto adds = [&](std::size_t floor) { return outcome.first.sums[floor] != 0; };
                return (outcome.first.met & strand.wanted) != 0 || std::ranges::any_of(strand.floors, adds);
            };
            if (std::ranges::any_of(marked_[bit], bearsOnIt)) {
                joined.marks |= strand.marks;
                joined.wanted |= strand.wanted;
                joined.floors.insert(joined.floors.end(), strand.floors.begin(), strand.floors.end());
            } else {
                apart.push_back(std::move(strand));
            }
        }
        apart.push_back(std::move(joined));
        strands_ = std::move(apart);
    }
}

void MatchJudge::findCeilings(const Pool& pool) {
    for (const Conditions::AtLeast& floor : conditions_.atLeast) {
        const auto lowers = [&](const TierChance& tier) {
            return std::ranges::any_of(content_.affixes[tier.affix].tiers[tier.tier].modifiers,
                                       [&](const Modifier& one) { return floor.counts(one) && lowestValue(one) < 0; });
        };
        const bool canFall = std::ranges::any_of(
            pool.choices, [&](const Choice& choice) { return std::ranges::any_of(choice.tiers, lowers); });
        ceilings_.push_back(canFall ? std::numeric_limits<double>::infinity() : std::max(floor.value, 0.0));
    }
}

bool MatchJudge::concerns(const TierChance& tier) const {
    const auto counts = [&](const Conditions::AtLeast& floor) {
        return std::ranges::any_of(content_.affixes[tier.affix].tiers[tier.tier].modifiers,
                                   [&](const Modifier& modifier) { return floor.counts(modifier); });
    };
    return conditions_.bars(tier.affix) || conditions_.metBy(content_, {tier.affix, tier.tier}) != 0 ||
           std::ranges::any_of(conditions_.atLeast, counts);
}

Watch MatchJudge::watchOf(const Choice& choice) {
    if (std::ranges::none_of(choice.tiers, [this](const TierChance& tier) { return concerns(tier); })) {
        return {};
    }
    Spread spread;
    double kept = 0;
    bool barred = false;
    for (const TierChance& tier : choice.tiers) {
        if (conditions_.bars(tier.affix)) {
            barred = true;
            continue;
        }
        kept += tier.chance;
        for (const auto& [progress, share] : spreadOf({tier.affix, tier.tier})) {
            spread[progress] += tier.chance * share;
        }
    }
    for (auto& [progress, share] : spread) {
        share = spread.size() == 1 ? 1 : share / kept;
    }
    Watch watch{.kept = barred ? kept : 1};
    if (spread.empty() || spread == known_[0]) {
        return watch;
    }
    // Choices can share a mark if having two of them is no better than having one.
    const bool isOnceEnough = spread.size() == 1 && spread.begin()->first.sums == none_.sums;
    const auto bit = (isOnceEnough ? std::ranges::find(marked_, spread) : marked_.end()) - marked_.begin();
    if (bit == std::numeric_limits<std::uint64_t>::digits) {
        throw OverBudget();
    }
    if (bit == std::ssize(marked_)) {
        marked_.push_back(std::move(spread));
    }
    watch.marks = std::uint64_t{1} << bit;
    return watch;
}

MatchJudge::Spread MatchJudge::spreadOf(ItemAffix affix) const {
    Spread spread{{{conditions_.metBy(content_, affix), none_.sums}, 1}};
    for (const Modifier& modifier : content_.affixes[affix.affix].tiers[affix.tier].modifiers) {
        if (std::ranges::none_of(conditions_.atLeast, [&](const auto& floor) { return floor.counts(modifier); })) {
            continue;
        }
        Spread rolls;
        Progress roll = none_;
        for (const ValueRange& range : rangesOf(modifier)) {
            budget_.spend(range.count * 5 * Budget::lookup);
            for (std::int64_t index = 0; index < range.count; ++index) {
                std::ranges::transform(conditions_.atLeast, roll.sums.begin(),
                                       [&](const auto& floor) { return floor.counts(modifier) ? range.at(index) : 0; });
                rolls[roll] += range.chance / static_cast<double>(range.count);
            }
        }
        spread = combined(spread, rolls);
    }
    return spread;
}

MatchJudge::Spread MatchJudge::combined(const Spread& left, const Spread& right) const {
    Spread both;
    Progress joint = none_;
    for (const auto& [one, oneChance] : left) {
        const auto sizeBefore = std::ssize(both);
        for (const auto& [other, otherChance] : right) {
            joint.met = one.met | other.met;
            for (std::size_t stat = 0; stat < joint.sums.size(); ++stat) {
                joint.sums[stat] = std::min(tidySum(one.sums[stat] + other.sums[stat]), ceilings_[stat]);
            }
            both[joint] += oneChance * otherChance;
        }
        budget_.spend((std::ssize(right) + 5 * (std::ssize(both) - sizeBefore)) * Budget::lookup);
    }
    return both;
}

const MatchJudge::Spread& MatchJudge::spreadGiven(std::uint64_t marks) {
    if (const auto found = known_.find(marks); found != known_.end()) {
        return found->second;
    }
    Spread spread = combined(spreadGiven(marks & (marks - 1)), marked_[std::countr_zero(marks)]);
    return known_.emplace(marks, std::move(spread)).first->second;
}

} // namespace steelyard::equipment
