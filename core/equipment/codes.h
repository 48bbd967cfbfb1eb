#pragma once

#include "core/equipment/content.h"
#include "core/support/path.h"

namespace steelyard::equipment {

/// The code of `bases.ID` or `affixes.ID.tiers.ID` when the pack gives none. Saves depend on it, so it never changes.
std::uint32_t defaultCode(const Path& path);

/// Two of the bases and tiers that have one code.
struct CodeClash {
    /// The one to change: a code that is written down is older than one that is not.
    Path path;
    Path other;
    std::uint32_t code = 0;
    /// One that nothing has.
    std::uint32_t free = 0;
};

std::vector<CodeClash> findCodeClashes(const Content& content);

} // namespace steelyard::equipment
