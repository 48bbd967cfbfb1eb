#include "core/equipment/affix_picker.h"

#include <bit>
#include <utility>

namespace steelyard::equipment {
namespace {

/// The top byte of the word counts the affixes of the item.
constexpr unsigned affixCounterShift = 56;

/// A position below `count`, or none if no weight is above 0.
template <class WeightAt>
std::optional<std::size_t> pickByWeight(Random& random, std::size_t count, const WeightAt& weightAt) {
    double total = 0;
    for (std::size_t position = 0; position < count; ++position) {
        total += weightAt(position);
    }
    double left = random.uniform() * total;
    std::optional<std::size_t> picked;
    for (std::size_t position = 0; position < count && left >= 0; ++position) {
        if (const double weight = weightAt(position); weight > 0) {
            picked = position;
            left -= weight;
        }
    }
    return picked;
}

/// Returns their end.
AffixPicker::Pick* numbered(AffixPicker::Pick* picks, std::uint32_t count, std::uint32_t item) {
    for (AffixPicker::Pick& pick : std::span(picks, count)) {
        pick.item = item;
    }
    return picks + count;
}

} // namespace

AffixPicker::AffixPicker(Pool pool, std::span<const std::uint32_t> firstTiers)
    : pool_(std::move(pool)), counts_(pool_.counts), lanes_(std::max<std::size_t>(pool_.typeWeights.size(), 1)),
      limitsOf_(pool_.choices.size()) {
    const std::vector<Counting> counted = packLimits();
    std::vector<std::vector<double>> weights(lanes_.size());
    for (std::uint32_t index = 0; index < pool_.choices.size(); ++index) {
        const Choice& choice = pool_.choices[index];
        Lane& lane = lanes_[choice.type];
        lane.choices.push_back(static_cast<int>(index));
        lane.stoppedBy &= counted[index].stoppedBy;
        firstEntries_.push_back(lane.entries.size());
        for (const TierChance& tier : choice.tiers) {
            lane.entries.push_back({counted[index], firstTiers[tier.affix.index] + tier.tier, index});
            weights[choice.type].push_back(choice.weight * tier.chance);
        }
    }
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
        lanes_[lane].table = AliasTable(weights[lane]);
    }
    types_ = AliasTable(pool_.typeWeights);
}

std::vector<AffixPicker::Counting> AffixPicker::packLimits() {
    std::vector<Counting> counted(pool_.choices.size(), {.adds = std::uint64_t{1} << affixCounterShift});
    std::uint64_t shift = 0;
    const auto pack = [&](const Limit& limit) {
        const std::uint64_t top = std::bit_ceil<std::uint64_t>(limit.most);
        const std::uint64_t place = std::exchange(shift, shift + std::bit_width(top));
        if (shift <= affixCounterShift) {
            startCounters_ |= (top - limit.most) << place;
            for (const int choice : limit.choices) {
                counted[choice].adds |= std::uint64_t{1} << place;
                counted[choice].stoppedBy |= top << place;
            }
        }
    };
    for (int index = 0; const Limit& limit : pool_.limits) {
        pack(limit);
        for (const int choice : limit.choices) {
            limitsOf_[choice].push_back(index);
        }
        ++index;
    }
    isPacked_ = shift <= affixCounterShift;
    for (int choice = 0; choice < std::ssize(counted); ++choice) {
        pack({1, {choice}});
    }
    isOneWord_ = shift <= affixCounterShift && pool_.typeWeights.empty() && pool_.counts.front() == 0;
    return counted;
}

AffixPicker::Pick* AffixPicker::draw(Random& shared, Scratch& scratch, std::uint32_t first,
                                     std::span<std::uint32_t> counts, Pick* picks) const {
    // A local copy of the generator stays in registers.
    Random random = shared;
    for (std::uint32_t& count : counts) {
        count = counts_.pick(random.next());
    }
    shared = random;
    if (isOneWord_) {
        return drawInOneWord(shared, scratch, first, counts, picks);
    }
    for (std::uint32_t item = first; std::uint32_t& count : counts) {
        ++scratch.serial;
        const std::uint32_t drawn = isPacked_ ? drawByTrying(shared, scratch, picks, count) : 0;
        count = drawn == count ? count : drawRest(shared, scratch, picks, drawn, count);
        picks = numbered(picks, count, item++);
    }
    return picks;
}

AffixPicker::Pick* AffixPicker::drawInOneWord(Random& shared, Scratch& scratch, std::uint32_t first,
                                              std::span<std::uint32_t> counts, Pick* picks) const {
    const Lane& lane = lanes_.front();
    // One more than there are items, as each looks ahead to the next.
    scratch.starts.resize(counts.size() + 1);
    std::ranges::transform(counts, scratch.starts.begin(), [start = startCounters_](std::uint64_t count) {
        return start | (0x80 - count) << affixCounterShift;
    });
    const std::uint64_t* const starts = scratch.starts.data();
    std::uint64_t state = starts[0];
    for (std::size_t item = 0; item < counts.size();) {
        const std::size_t before = item;
        // Whether a pick is open, and whether it ends its item, are coin tosses to the processor. So one loop runs
        // through all items, and branches on neither.
        Random random = shared;
        for (int tries = 64; tries > 0 && item < counts.size(); --tries) {
            const Entry& entry = lane.entries[lane.table.pick(random.next())];
            const std::uint64_t open{(state & entry.stoppedBy) == 0};
            *picks = {entry.tier, entry.choice, static_cast<std::uint32_t>(first + item)};
            picks += open;
            state += entry.adds & (0 - open);
            const std::uint64_t done = state >> 63U;
            const std::uint64_t fresh = starts[item + 1];
            state = done != 0 ? fresh : state;
            item += done;
        }
        shared = random;
        if (item == before) {
            const auto drawn = static_cast<std::uint32_t>((state - starts[item]) >> affixCounterShift);
            ++scratch.serial;
            counts[item] = drawRest(shared, scratch, picks - drawn, drawn, counts[item]);
            picks = numbered(picks - drawn, counts[item], first + item);
            state = starts[++item];
        }
    }
    return picks;
}

std::uint32_t AffixPicker::drawRest(Random& random, Scratch& scratch, Pick* picks, std::uint32_t count,
                                    std::uint32_t wanted) const {
    const bool layered = !pool_.typeWeights.empty();
    const auto typeWeight = [&](std::size_t type) {
        const auto isOpen = [&](int choice) { return scratch.shutFor[choice] != scratch.serial; };
        return std::ranges::any_of(lanes_[type].choices, isOpen) ? pool_.typeWeights[type] : 0;
    };
    for (; count < wanted; ++count) {
        shutFullLimits(scratch, {picks, picks + count});
        const std::size_t lane = layered ? pickByWeight(random, lanes_.size(), typeWeight).value_or(0) : 0;
        const Entry* entry = pickFromOpen(random, scratch, lanes_[lane]);
        if (entry == nullptr) {
            break;
        }
        picks[count] = {entry->tier, entry->choice};
    }
    return count;
}

std::uint32_t AffixPicker::drawByTrying(Random& random, Scratch& scratch, Pick* picks, std::uint32_t wanted) const {
    std::uint64_t counters = startCounters_;
    std::uint32_t count = 0;
    for (std::uint32_t tries = patience * wanted; count < wanted && tries > 0; --tries) {
        const Lane& lane = lanes_[lanes_.size() > 1 ? types_.pick(random.next()) : 0];
        if ((counters & lane.stoppedBy) != 0) {
            continue;
        }
        // A type that was picked must give an affix if it has any, or crowded types would lose their weight.
        const Entry* entry = nullptr;
        for (std::uint32_t inner = 0; inner < patience && entry == nullptr; ++inner) {
            const Entry& tried = lane.entries[lane.table.pick(random.next())];
            const bool isShut = scratch.shutFor[tried.choice] == scratch.serial;
            entry = !isShut && (counters & tried.stoppedBy) == 0 ? &tried : nullptr;
        }
        if (entry == nullptr) {
            shutFullLimits(scratch, {picks, picks + count});
            entry = pickFromOpen(random, scratch, lane);
        }
        if (entry != nullptr) {
            scratch.shutFor[entry->choice] = scratch.serial;
            counters += entry->adds;
            picks[count++] = {entry->tier, entry->choice};
        } else if (lanes_.size() == 1) {
            break;
        }
    }
    return count;
}

void AffixPicker::shutFullLimits(Scratch& scratch, std::span<const Pick> taken) const {
    scratch.used.assign(pool_.limits.size(), 0);
    for (const Pick& pick : taken) {
        scratch.shutFor[pick.choice] = scratch.serial;
        for (const int limit : limitsOf_[pick.choice]) {
            if (++scratch.used[limit] == pool_.limits[limit].most) {
                for (const int member : pool_.limits[limit].choices) {
                    scratch.shutFor[member] = scratch.serial;
                }
            }
        }
    }
}

const AffixPicker::Entry* AffixPicker::pickFromOpen(Random& random, const Scratch& scratch, const Lane& lane) const {
    for (std::uint32_t tries = 0; tries < patience; ++tries) {
        if (const Entry& entry = lane.entries[lane.table.pick(random.next())];
            scratch.shutFor[entry.choice] != scratch.serial) {
            return &entry;
        }
    }
    const auto position = pickByWeight(random, lane.choices.size(), [&](std::size_t at) {
        return scratch.shutFor[lane.choices[at]] == scratch.serial ? 0 : pool_.choices[lane.choices[at]].weight;
    });
    if (!position) {
        return nullptr;
    }
    const int choice = lane.choices[*position];
    const std::vector<TierChance>& tiers = pool_.choices[choice].tiers;
    const auto tier = pickByWeight(random, tiers.size(), [&](std::size_t at) { return tiers[at].chance; });
    return &lane.entries[firstEntries_[choice] + tier.value_or(0)];
}

} // namespace steelyard::equipment
