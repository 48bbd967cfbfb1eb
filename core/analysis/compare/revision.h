#pragma once

// Earlier states of a pack, from git. Nothing here changes the repository.

#include "core/pack/pack.h"

namespace steelyard {

/// The pack at that path as it was at a revision; it may have errors. Throws UsageError if there is no such revision.
PackPtr openRevision(const std::filesystem::path& fileOrFolder, const std::string& revision);

/// "3f2a9c1", "3f2a9c1 with uncommitted changes", or "not in git".
Message describeRevision(const std::filesystem::path& fileOrFolder, const Pack& pack);

} // namespace steelyard
