#pragma once

#include "core/equipment/content.h"
#include "core/support/error.h"

namespace steelyard::equipment {

/// Bases that nobody can wear, sets that no class can complete, and loadouts that cannot be worn. The content has no
/// errors.
std::vector<Problem> findWearWarnings(const Content& content);

} // namespace steelyard::equipment
