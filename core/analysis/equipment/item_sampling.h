#pragma once

// Odds as observed on rolled items.

#include "core/analysis/run.h"
#include "core/equipment/odds.h"
#include "core/equipment/roller.h"

#include <functional>
#include <span>

namespace steelyard::equipment {

/// Odds that are exact, or observed on some number of items.
struct FoundOdds {
    ItemOdds odds;
    /// 0 if they are exact.
    std::int64_t trials = 0;
    /// By stat, of its sum on one item; only if observed.
    std::vector<double> statVariances;
};

/// Items are rolled in blocks of this many, each from a random stream of its own.
constexpr std::int64_t itemsPerBlock = 1 << 16;

/// Rolls a block's items, a batch at a time. They depend only on the seed and the block.
void rollBlock(const Roller& roller, std::uint64_t seed, TrialBlock block,
               const std::function<void(const ItemBatch&)>& visit);

struct SamplingPlan {
    /// From each roller.
    std::int64_t count = 0;
    std::uint64_t seed = 0;
};

std::vector<FoundOdds> sampleOdds(const Content& content, std::span<const Roller> rollers, const Conditions& conditions,
                                  SamplingPlan plan, const Run& run);

} // namespace steelyard::equipment
