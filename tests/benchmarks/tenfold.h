#pragma once

#include "tests/benchmarks/bench.h"

namespace steelyard::bench {

/// A fresh copy of a pack of the bench, which may be written to; nothing if the pack is not there.
/// Each affix, base, resource and facility stands in it `times` times, in the same file, as ID, ID_x1, ID_x2 and so on.
/// The affixes all compete for every base. Each set of facilities has its own resources, and a colony has every set.
std::optional<std::filesystem::path> multiplied(const Bench& bench, const std::string& packName, int times);

} // namespace steelyard::bench
