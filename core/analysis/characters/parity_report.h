#pragma once

#include "core/analysis/result.h"
#include "core/equipment/content.h"

namespace steelyard::equipment {

/// What the players of every class had, as they went through some stages.
struct ParitySamples {
    Ref<Stat> stat;
    /// The stat that they dressed for.
    Ref<Stat> goal;
    std::vector<Stage> stages;
    std::int64_t players = 0;
    /// When the stat was taken.
    std::vector<double> hours;
    /// By class and then by moment: the stat of every player, sorted.
    std::vector<std::vector<std::vector<double>>> values;
    /// By class and then by base: how many players wear one at the end.
    std::vector<std::vector<std::int64_t>> wearers;
};

Result reportParity(const Content& content, const ParitySamples& samples);

} // namespace steelyard::equipment
