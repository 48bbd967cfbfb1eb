#pragma once

#include "core/equipment/conditions.h"
#include "core/equipment/pool.h"

namespace steelyard::equipment {

/// For conditions that no item meets: a sentence that names the few that are to blame, and the rule if it is one.
Message blameConditions(const Content& content, const ItemSource& source, const Conditions& conditions);

} // namespace steelyard::equipment
