#pragma once

// The automatic player: it builds what best relieves the most important shortage.

#include "core/colony/lane.h"

#include <set>

namespace steelyard::colony {

/// The seconds that the governor waits after a look that built nothing.
constexpr double governorPause = 5;
/// A stock is short when it would run out within this many seconds.
constexpr double governorHorizon = 300;

/// What a governor may come to build: the makers of all that the colony uses, and of all that those use.
/// The model's techs must be known.
std::set<Ref<Facility>> governorChoices(const Model& model);

/// Pays for at most one copy, and says why.
std::optional<Decision> govern(const Lane& lane);

} // namespace steelyard::colony
