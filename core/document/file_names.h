#pragma once

// Which names a pack's files can have.

#include "core/support/ids.h"

#include <algorithm>
#include <filesystem>

namespace steelyard {

inline bool hasYamlEnding(const std::filesystem::path& name) {
    const std::string ending = lowered(name.extension().string());
    return ending == ".yaml" || ending == ".yml";
}

/// Whether any step of a name inside a pack begins with a dot, as `..` does too.
inline bool hasHiddenStep(const std::filesystem::path& name) {
    return std::ranges::any_of(name, [](const std::filesystem::path& step) { return step.string().starts_with('.'); });
}

} // namespace steelyard
