#include "core/equipment/affix_picker.h"

#include <bit>

namespace steelyard::equipment {
namespace {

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

} // namespace

AffixPicker::AffixPicker(Pool pool, std::span<const std::uint32_t> firstTiers)
    : pool_(std::move(pool)), counts_(pool_.counts), lanes_(std::max<std::size_t>(pool_.typeWeights.size(), 1)),
      limitsOf_(pool_.choices.size()) {
    const std::vector<std::uint64_t> counted = packLimits();
    std::vector<std::vector<double>> weights(lanes_.size());
    for (std::uint32_t index = 0; index < pool_.choices.size(); ++index) {
        const Choice& choice = pool_.choices[index];
        Lane& lane = lanes_[choice.type];
        lane.choices.push_back(static_cast<int>(index));
        lane.counted &= counted[index];
        firstEntries_.push_back(lane.entries.size());
        for (const TierChance& tier : choice.tiers) {
            lane.entries.push_back({counted[index], {firstTiers[tier.affix.index] + tier.tier, index}});
            weights[choice.type].push_back(choice.weight * tier.chance);
        }
    }
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
        lanes_[lane].table = AliasTable(weights[lane]);
    }
    types_ = AliasTable(pool_.typeWeights);
}

std::vector<std::uint64_t> AffixPicker::packLimits() {
    std::vector<std::uint64_t> counted(pool_.choices.size());
    std::uint64_t shift = 0;
    for (int index = 0; index < std::ssize(pool_.limits); ++index) {
        const Limit& limit = pool_.limits[index];
        const auto most = static_cast<std::uint64_t>(limit.most);
        const std::uint64_t width = std::bit_width(most);
        isPacked_ = isPacked_ && shift + width < 64;
        for (const int choice : limit.choices) {
            limitsOf_[choice].push_back(index);
            counted[choice] |= isPacked_ ? std::uint64_t{1} << shift : 0;
        }
        if (isPacked_) {
            const std::uint64_t top = std::uint64_t{1} << width;
            startCounters_ |= (top - 1 - most) << shift;
            overflowBits_ |= top << shift;
            shift += width + 1;
        }
    }
    return counted;
}

int AffixPicker::drawRest(Random& random, Scratch& scratch, Pick* picks, int count, int wanted) const {
    const bool layered = !pool_.typeWeights.empty();
    if (layered && isPacked_) {
        count = drawLayered(random, scratch, picks, wanted);
    }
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
        picks[count] = entry->pick;
    }
    return count;
}

int AffixPicker::drawLayered(Random& random, Scratch& scratch, Pick* picks, int wanted) const {
    std::uint64_t counters = startCounters_;
    int count = 0;
    for (int tries = patience * wanted; count < wanted && tries > 0; --tries) {
        const Lane& lane = lanes_[types_.pick(random.next())];
        if (!hasRoom(counters, lane.counted)) {
            continue;
        }
        // A type that was picked must give an affix if it has any, or crowded types would lose their weight.
        const Entry* entry = nullptr;
        for (int inner = 0; inner < patience && entry == nullptr; ++inner) {
            const Entry& tried = lane.entries[lane.table.pick(random.next())];
            const bool isShut = scratch.shutFor[tried.pick.choice] == scratch.serial;
            entry = !isShut && hasRoom(counters, tried.counted) ? &tried : nullptr;
        }
        if (entry == nullptr) {
            shutFullLimits(scratch, {picks, picks + count});
            entry = pickFromOpen(random, scratch, lane);
        }
        if (entry != nullptr) {
            scratch.shutFor[entry->pick.choice] = scratch.serial;
            counters += entry->counted;
            picks[count++] = entry->pick;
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
