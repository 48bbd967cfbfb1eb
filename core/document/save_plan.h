#pragma once

// A save of several files notes its last steps in the pack's folder, so that whoever comes next can finish them if the
// program is killed half-way.

#include "core/document/files.h"

#include <vector>

namespace steelyard {

/// As saveFiles, for files inside `folder`. Once the first file is replaced, the rest follow even after a kill.
void saveFilesTogether(const std::filesystem::path& folder, std::span<const FileChange> changes);

/// Finishes a save that was cut short, and gives the names of the files that it put in place. A file that has been
/// changed since is left alone. `pack` is a folder, or the one file of a pack. Throws Error.
std::vector<std::string> finishInterruptedSave(const std::filesystem::path& pack);

} // namespace steelyard
