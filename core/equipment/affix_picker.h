#pragma once

#include "core/equipment/alias_table.h"
#include "core/equipment/pool.h"
#include "core/support/random.h"

#include <span>

namespace steelyard::equipment {

/// Draws the affixes of items from one pool. It picks from the whole pool and passes over what is shut, which has
/// the odds of picking from what is open. When that takes too long, it goes through the open choices one by one.
class AffixPicker {
public:
    struct Pick {
        /// In a count through the tiers of all affixes.
        std::uint32_t tier = 0;
        std::uint32_t choice = 0;
        std::uint32_t item = 0;
    };

    /// Working memory, which is reused from item to item.
    struct Scratch {
        /// A number for the item being drawn. A choice is shut if its entry of `shutFor` has that number.
        std::uint64_t serial = 0;
        /// The caller gives it room for every choice.
        std::vector<std::uint64_t> shutFor;
        std::vector<int> used;
        std::vector<std::uint64_t> starts;
    };

    /// `firstTiers` gives each affix the number of its first tier.
    AffixPicker(Pool pool, std::span<const std::uint32_t> firstTiers);

    /// Draws for the items numbered from `first`, one for each of `counts`, which get the number of their affixes.
    /// Returns the end of their picks.
    Pick* draw(Random& shared, Scratch& scratch, std::uint32_t first, std::span<std::uint32_t> counts,
               Pick* picks) const;

private:
    /// Tries for each affix before the open choices are gone through.
    static constexpr std::uint32_t patience = 6;

    /// Limits go as counters side by side in one word. Each starts so that its top bit is set when it is full.
    struct Counting {
        /// A 1 in the counter of each limit that a choice is under.
        std::uint64_t adds = 0;
        /// The top bits of those counters.
        std::uint64_t stoppedBy = 0;
    };

    struct Entry : Counting {
        std::uint32_t tier = 0;
        std::uint32_t choice = 0;
    };

    /// The tiers of one type in a layered draw, or of all in a joint one.
    struct Lane {
        std::vector<Entry> entries;
        AliasTable table;
        std::vector<int> choices;
        /// What stops all its entries.
        std::uint64_t stoppedBy = ~std::uint64_t{0};
    };

    std::vector<Counting> packLimits();
    Pick* drawInOneWord(Random& shared, Scratch& scratch, std::uint32_t first, std::span<std::uint32_t> counts,
                        Pick* picks) const;
    // These write one item's picks but for its number, and return their count.
    std::uint32_t drawByTrying(Random& random, Scratch& scratch, Pick* picks, std::uint32_t wanted) const;
    std::uint32_t drawRest(Random& random, Scratch& scratch, Pick* picks, std::uint32_t count,
                           std::uint32_t wanted) const;
    void shutFullLimits(Scratch& scratch, std::span<const Pick> taken) const;
    const Entry* pickFromOpen(Random& random, const Scratch& scratch, const Lane& lane) const;

    Pool pool_;
    AliasTable counts_;
    AliasTable types_;
    std::vector<Lane> lanes_;
    // By choice: its limits, and the place of its first entry in its lane.
    std::vector<std::vector<int>> limitsOf_;
    std::vector<std::size_t> firstEntries_;

    std::uint64_t startCounters_ = 0;
    /// Whether the word has room for every limit.
    bool isPacked_ = true;
    /// Whether the draw is joint, and the word also has a bit for each choice, so that it is an item's whole state.
    bool isOneWord_ = false;
};

} // namespace steelyard::equipment
