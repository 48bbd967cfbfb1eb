#pragma once

// Deleting records, tiers or parameters that may be in use.

#include "core/pack/pack.h"

namespace steelyard {

/// Leaves whatever uses them as it is.
Sources withoutRecords(const Pack& pack, const std::vector<Path>& records);

/// Their uses name `replacement`, a sibling, instead. Where a list or a map has both, the replacement's entry stays.
/// Throws Error if that would break anything.
Sources withRecordsReplaced(const Pack& pack, const std::vector<Path>& records, const std::string& replacement);

struct Removal {
    Sources sources;
    /// The other records that could not stand without what went.
    std::vector<Path> alsoDeleted;
};

/// Each use goes too, and so does whatever cannot stand without it: a modifier without its stat, an affix without
/// its type.
Removal withUsesRemoved(const Pack& pack, const std::vector<Path>& records);

} // namespace steelyard
