#include "core/analysis/equipment/item_sampling.h"

#include "core/analysis/equipment/item_counter.h"

namespace steelyard::equipment {

void rollBlock(const Roller& roller, std::uint64_t seed, TrialBlock block,
               const std::function<void(const ItemBatch&)>& visit) {
    // Small enough to stay in the processor's first cache.
    constexpr std::int64_t batchSize = 128;
    Random random(seed, stableHash("items"), block.first / itemsPerBlock);
    ItemBatch batch;
    for (std::int64_t left = block.count; left > 0; left -= batchSize) {
        roller.roll(random, static_cast<int>(std::min(left, batchSize)), batch);
        visit(batch);
    }
}

std::vector<FoundOdds> sampleOdds(const Content& content, std::span<const Roller> rollers, const Conditions& conditions,
                                  SamplingPlan plan, const Run& run) {
    std::vector<ItemCounter> counters;
    for (const Roller& roller : rollers) {
        counters.emplace_back(content, roller, conditions, static_cast<double>(plan.count));
    }
    const std::size_t size = counters.front().size();
    const Tally tally = run.trials(plan.count, itemsPerBlock, [&](TrialBlock block) {
        Tally part{std::vector<std::int64_t>(size * counters.size())};
        for (std::size_t index = 0; index < counters.size(); ++index) {
            run.checkStop();
            counters[index].count(
                std::span(part.sums).subspan(index * size, size),
                [&](const ItemCounter::Visit& visit) { rollBlock(rollers[index], plan.seed, block, visit); });
        }
        return part;
    });
    std::vector<FoundOdds> found;
    found.reserve(counters.size());
    for (std::size_t index = 0; index < counters.size(); ++index) {
        found.push_back(counters[index].odds(std::span(tally.sums).subspan(index * size, size)));
    }
    return found;
}

} // namespace steelyard::equipment
