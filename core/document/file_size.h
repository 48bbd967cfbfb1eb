#pragma once

// Reading no more than a limit allows.

#include "core/support/limits.h"
#include "core/support/message.h"

#include <filesystem>

namespace steelyard {

/// As readFile, for a kind of file that has a limit of its own.
std::string readFileUpTo(const std::filesystem::path& file, std::size_t mostBytes);

inline Message largerThan(std::size_t mostBytes) {
    return Core::tr("the file is larger than the limit of %1 MB").arg(mostBytes / limits::megabyte);
}

} // namespace steelyard
