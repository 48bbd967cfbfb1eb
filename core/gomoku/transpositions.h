#pragma once

#include "core/gomoku/board.h"

#include <bit>

namespace steelyard::gomoku {

/// What a search has found out about positions, by their hash.
class Transpositions {
public:
    enum class Bound : std::uint8_t { AtMost, AtLeast, Exact };

    struct Entry {
        std::uint64_t hash = 0;
        std::int16_t score = 0;
        std::int16_t move = 0;
        std::int16_t depth = 0;
        Bound bound = Bound::AtMost;

        [[nodiscard]] bool settles(int alpha, int beta) const {
            return bound == Bound::Exact || (bound == Bound::AtLeast ? score >= beta : score <= alpha);
        }
    };

    explicit Transpositions(std::size_t mostEntries)
        : entries_(std::bit_floor(std::max<std::size_t>(mostEntries, 1))) {}

    /// Null if the position is not known.
    [[nodiscard]] const Entry* find(std::uint64_t hash) const {
        const Entry& entry = entries_[hash & (entries_.size() - 1)];
        return entry.hash == hash ? &entry : nullptr;
    }

    void store(const Entry& entry) { entries_[entry.hash & (entries_.size() - 1)] = entry; }

private:
    std::vector<Entry> entries_;
};

} // namespace steelyard::gomoku
