#pragma once

#include "core/gomoku/budget.h"

#include <algorithm>
#include <array>
#include <vector>

namespace steelyard::gomoku {

/// What searches have found out about positions, by their hash.
class Transpositions {
public:
    enum class Bound : std::uint8_t { AtMost, AtLeast, Exact };

    struct Entry {
        std::uint64_t hash = 0;
        std::int16_t score = 0;
        std::int16_t move = 0;
        std::int16_t depth = 0;
        Bound bound = Bound::AtMost;
        std::uint8_t age = 0;

        /// Whether it tells that the score is at least `beta`, or else that it is less.
        [[nodiscard]] bool settles(int beta) const {
            return bound == Bound::Exact || (bound == Bound::AtLeast) == (score >= beta);
        }
    };

    /// Readies it for another search. It keeps what it knows, unless it has to grow or must shrink.
    void prepare(const Limits& limits, std::size_t emptyPoints);
    void forget() { buckets_ = std::vector<Bucket>(); }

    /// Starts to bring a position's entry from memory.
    void prefetch([[maybe_unused]] std::uint64_t hash) const {
#ifdef __GNUC__
        __builtin_prefetch(&buckets_[indexOf(hash)]);
#endif
    }

    [[nodiscard]] std::optional<Entry> find(std::uint64_t hash) const {
        for (const Entry& entry : buckets_[indexOf(hash)].entries) {
            if (entry.hash == hash) {
                return entry;
            }
        }
        return std::nullopt;
    }

    /// Takes the place of the same position, or else of the shallowest, with those of earlier searches first.
    void store(Entry entry) {
        entry.age = age_;
        *std::ranges::min_element(buckets_[indexOf(entry.hash)].entries, {}, [&](const Entry& held) {
            return held.hash == entry.hash ? -1 : held.depth + (held.age == age_ ? 1 << 16 : 0);
        }) = entry;
    }

private:
    static constexpr std::size_t bucketSize = 4;

    /// One cache line.
    struct alignas(64) Bucket {
        std::array<Entry, bucketSize> entries;
    };

    [[nodiscard]] std::size_t indexOf(std::uint64_t hash) const { return hash & (buckets_.size() - 1); }

    std::vector<Bucket> buckets_;
    std::uint8_t age_ = 0;
};

} // namespace steelyard::gomoku
