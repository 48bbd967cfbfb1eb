#pragma once

// YAML in every layout that people use, and some that they should not.

#include <random>
#include <string>
#include <vector>

namespace steelyard::testing {

using Dice = std::mt19937_64;

inline std::size_t below(Dice& random, std::size_t bound) {
    return random() % bound;
}

std::vector<std::string> awkwardFiles();
/// A map, in which each comment is `#c` and a number of its own.
std::string randomFile(Dice& random);
/// A scalar, list or map in any style, without anchors.
std::string randomValue(Dice& random);

template <class Items>
auto pick(Dice& random, const Items& items) {
    return items[below(random, items.size())];
}

} // namespace steelyard::testing
