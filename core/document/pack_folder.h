#pragma once

// Keeps a pack inside its folder. A name that a pack gives, or that is found in its folder, is opened only through
// these.

#include <filesystem>

namespace steelyard {

/// Whether a name leads to somewhere in the folder, with every link followed, even one to what does not exist yet.
bool staysInside(const std::filesystem::path& folder, const std::filesystem::path& name);

/// The path of a file to read or write. Throws Error if it is outside the folder, or is a pipe or a device.
std::filesystem::path fileInside(const std::filesystem::path& folder, const std::filesystem::path& name);

} // namespace steelyard
