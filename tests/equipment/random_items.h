#pragma once

// Random packs, and their odds by plain enumeration that shares no code with the solvers.

#include "core/analysis/options.h"
#include "core/pack/content.h"

namespace steelyard::testing {

struct ItemCase {
    std::string yaml;
    Options options;
};

/// One base, `axe`, and one rarity, with tangled groups, limits and a few conditions.
ItemCase randomItemCase(std::uint64_t seed);

/// The metrics that are not 0, found by listing every item that the draw can give.
std::map<std::string, double> enumeratedOdds(const Content& pack, const Options& options);

} // namespace steelyard::testing
