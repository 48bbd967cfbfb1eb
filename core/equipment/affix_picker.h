#pragma once

#include "core/equipment/alias_table.h"
#include "core/equipment/pool.h"

#include <pcg_extras.hpp>
// PCG_128BIT_CONSTANT, which Random uses, names this type without its namespace.
using pcg_extras::pcg128_t;
#include "core/support/random.h"

#include <span>
#include <utility>

namespace steelyard::equipment {

/// Draws the affixes of items from one pool. It picks from the whole pool and passes over what is shut, which has
/// the odds of picking from what is open. When that takes too long, it goes through the open choices one by one.
class AffixPicker {
public:
    struct Pick {
        /// In a count through the tiers of all affixes.
        std::uint32_t tier = 0;
        std::uint32_t choice = 0;
    };

    /// Working memory, which is reused from item to item.
    struct Scratch {
        /// A number for the item being drawn. A choice is shut if its entry of `shutFor` has that number.
        std::uint64_t serial = 0;
        /// The caller gives it room for every choice.
        std::vector<std::uint64_t> shutFor;
        std::vector<int> used;
    };

    /// `firstTiers` gives each affix the number of its first tier.
    AffixPicker(Pool pool, std::span<const std::uint32_t> firstTiers);

    /// Writes the picks of one item, and returns their count.
    int draw(Random& random, Scratch& scratch, Pick* picks) const {
        const int wanted = static_cast<int>(counts_.pick(random.next()));
        const std::uint64_t serial = ++scratch.serial;
        int count = 0;
        if (isPacked_ && pool_.typeWeights.empty()) {
            std::uint64_t* const shutFor = scratch.shutFor.data();
            const Lane& lane = lanes_.front();
            std::uint64_t counters = startCounters_;
            // Whether a pick is open is a coin toss to the processor, so nothing here branches on it.
            for (int tries = patience * wanted; count < wanted && tries > 0; --tries) {
                const Entry& entry = lane.entries[lane.table.pick(random.next())];
                const bool isShut = std::exchange(shutFor[entry.pick.choice], serial) == serial;
                const std::uint64_t open = std::uint64_t{hasRoom(counters, entry.counted)} & std::uint64_t{!isShut};
                counters += entry.counted & (0 - open);
                picks[count] = entry.pick;
                count += static_cast<int>(open);
            }
            if (count == wanted) {
                return count;
            }
        }
        // A copy, so that the compiler can keep the generator in registers above.
        Random slow = random;
        count = drawRest(slow, scratch, picks, count, wanted);
        random = slow;
        return count;
    }

private:
    /// Tries for each affix before the open choices are gone through.
    static constexpr int patience = 6;

    struct Entry {
        /// A 1 in the counter of each limit that it is under.
        std::uint64_t counted = 0;
        Pick pick;
    };

    /// The tiers of one type in a layered draw, or of all in a joint one.
    struct Lane {
        std::vector<Entry> entries;
        AliasTable table;
        std::vector<int> choices;
        /// What all its entries count towards.
        std::uint64_t counted = ~std::uint64_t{0};
    };

    [[nodiscard]] bool hasRoom(std::uint64_t counters, std::uint64_t counted) const {
        return ((counters + counted) & overflowBits_) == 0;
    }

    std::vector<std::uint64_t> packLimits();
    int drawRest(Random& random, Scratch& scratch, Pick* picks, int count, int wanted) const;
    int drawLayered(Random& random, Scratch& scratch, Pick* picks, int wanted) const;
    void shutFullLimits(Scratch& scratch, std::span<const Pick> taken) const;
    const Entry* pickFromOpen(Random& random, const Scratch& scratch, const Lane& lane) const;

    Pool pool_;
    AliasTable counts_;
    AliasTable types_;
    std::vector<Lane> lanes_;
    // By choice: its limits, and the place of its first entry in its lane.
    std::vector<std::vector<int>> limitsOf_;
    std::vector<std::size_t> firstEntries_;

    /// Whether the limits fit one word as counters side by side. Each starts so that one too many sets its top bit.
    bool isPacked_ = true;
    std::uint64_t startCounters_ = 0;
    std::uint64_t overflowBits_ = 0;
};

} // namespace steelyard::equipment
