#include "core/analysis/equipment/activity_sampling.h"

#include "core/analysis/equipment/item_counter.h"
#include "core/analysis/statistics.h"

#include <cmath>
#include <numeric>

namespace steelyard::equipment {
namespace {

/// Counts items in all, matches, and the items of each base and rarity. Those of one opening come together, so each
/// count has three sums over the openings: of their number, of its square, and of whether there was any.
class FindCounter {
public:
    FindCounter(const Content& content, std::span<std::int64_t> sums)
        : content_(content), sums_(sums), latest_(sums.size() / sumsEach) {}

    static std::size_t size(const Content& content) {
        return sumsEach * (firstBase + content.bases.size() + content.rarities.size());
    }

    void add(const Dropper& dropper, const Haul& haul, const Conditions& conditions) {
        std::vector<bool> matches(haul.drops.size(), true);
        if (!conditions.empty()) {
            dropper.roller()->forEachItem(haul.items, [&, index = 0](const Item& item) mutable {
                matches[index++] = conditions.holdFor(content_, item);
            });
        }
        for (std::size_t index = 0; const Haul::Opening& opening : haul.openings) {
            ++opening_;
            for (const std::size_t end = index + opening.items; index < end; ++index) {
                const ItemSource::Drop& drop = dropper.plan().items.drops[haul.drops[index]];
                addOne(allItems);
                addOne(firstBase + drop.base.index);
                if (drop.rarity) {
                    addOne(firstBase + content_.bases.size() + drop.rarity.index);
                }
                if (matches[index]) {
                    addOne(allMatches);
                }
            }
        }
    }

    static HourlyFinds rates(const Content& content, std::span<const std::int64_t> sums, double hours) {
        const auto rateOf = [&](std::int64_t count, std::int64_t squares) {
            const Interval bounds = countInterval(static_cast<double>(count), static_cast<double>(squares));
            return Rate{static_cast<double>(count) / hours, Interval{bounds.low / hours, bounds.high / hours}};
        };
        std::vector<Rate> all;
        for (std::size_t at = 0; at < sums.size(); at += sumsEach) {
            all.push_back(rateOf(sums[at], sums[at + 1]));
        }
        const std::int64_t lucky = sums[sumsEach * allMatches + 2];
        const auto rarities = all.begin() + firstBase + content.bases.size();
        return {.items = all[allItems],
                .matches = all[allMatches],
                .luckyOpenings = rateOf(lucky, lucky),
                .bases = {all.begin() + firstBase, rarities},
                .rarities = {rarities, all.end()},
                .hoursPlayed = hours};
    }

    static std::int64_t matchesIn(std::span<const std::int64_t> sums) { return sums[sumsEach * allMatches]; }

private:
    static constexpr std::size_t sumsEach = 3;
    static constexpr std::size_t allItems = 0;
    static constexpr std::size_t allMatches = 1;
    static constexpr std::size_t firstBase = 2;

    void addOne(std::size_t kind) {
        auto& [opening, count] = latest_[kind];
        count = std::exchange(opening, opening_) == opening_ ? count + 1 : 1;
        sums_[sumsEach * kind] += 1;
        sums_[sumsEach * kind + 1] += 2 * count - 1;
        sums_[sumsEach * kind + 2] += count == 1 ? 1 : 0;
    }

    const Content& content_;
    std::span<std::int64_t> sums_;
    std::int64_t opening_ = 0;
    /// For each count, the last opening that added to it, and how much.
    std::vector<std::pair<std::int64_t, std::int64_t>> latest_;
};

} // namespace

Stints::Stints(const Dropper& dropper, PlayLimit limit, std::uint64_t seed)
    : dropper_(dropper), limit_(limit), seed_(seed) {
    const double itemsPerHour = dropper.plan().itemsPerHour;
    const bool isTimed = std::isfinite(limit.hours);
    meanHours_ = isTimed ? limit.hours : static_cast<double>(limit.items) / itemsPerHour;
    dropper.checkPlayable(meanHours_);
    constexpr double rollsInStint = 4e6;
    const double items = std::min<double>(rollsInStint * itemsPerHour / dropper.rollsPerHour(), itemsPerBlock);
    itemsInStint_ = std::max<std::int64_t>(std::llround(items), 1);
    size_ = isTimed ? 1 + static_cast<std::int64_t>(meanHours_ * itemsPerHour / static_cast<double>(itemsInStint_))
                    : 1 + (limit.items - 1) / itemsInStint_;
}

double Stints::mostItems() const {
    return 64 * (meanItems() + static_cast<double>(size_) * Dropper::mostRollsInOpening);
}

double Stints::play(std::int64_t stint, const std::function<void(const Haul&)>& visit) const {
    Random random(seed_, stableHash("activity"), stint);
    const PlayLimit limit = std::isfinite(limit_.hours)
                                ? PlayLimit{.hours = limit_.hours / static_cast<double>(size_)}
                                : PlayLimit{.items = std::min(itemsInStint_, limit_.items - stint * itemsInStint_)};
    return dropper_.playHauls(limit, random, visit);
}

PlayedActivity playActivity(const Content& content, const Stints& stints, const Conditions& conditions,
                            const Run& run) {
    const Dropper& dropper = stints.dropper();
    // Matches are counted by the opening, below.
    const Conditions none;
    const ItemCounter items(content, *dropper.roller(), none, stints.mostItems());
    const Tally tally = run.trials(stints.size(), 1, [&](TrialBlock block) {
        Tally part{std::vector<std::int64_t>(items.size() + FindCounter::size(content))};
        FindCounter finds(content, std::span(part.sums).subspan(items.size()));
        items.count(part.sums, [&](const ItemCounter::Visit& countBatch) {
            part.rows.push_back(stints.play(block.first, [&](const Haul& haul) {
                run.checkStop();
                countBatch(haul.items);
                finds.add(dropper, haul, conditions);
            }));
        });
        return part;
    });
    const std::span found = std::span(tally.sums).subspan(items.size());
    const double hours = std::accumulate(tally.rows.begin(), tally.rows.end(), 0.0);
    PlayedActivity played{items.odds(tally.sums), FindCounter::rates(content, found, hours)};
    played.perItem.odds.match =
        static_cast<double>(FindCounter::matchesIn(found)) / std::max(static_cast<double>(played.perItem.trials), 1.0);
    return played;
}

} // namespace steelyard::equipment
