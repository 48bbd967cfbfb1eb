#pragma once

#include "core/pack/pack.h"

namespace steelyard {

/// Paths and the YAML of their new values, applied in this order.
using Assignments = std::vector<std::pair<std::string, std::string>>;

/// The pack with these changes, in memory. Throws the first error that it then has.
PackPtr withAssignments(const Pack& pack, const Assignments& assignments);

} // namespace steelyard
