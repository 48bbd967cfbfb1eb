#pragma once

#include "core/support/path.h"

#include <cstdint>

namespace steelyard::equipment {

/// The code of `bases.ID` or `affixes.ID.tiers.ID` when the pack gives none. Saves depend on it, so it never changes.
std::uint32_t defaultCode(const Path& path);

} // namespace steelyard::equipment
