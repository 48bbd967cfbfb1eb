#pragma once

// The names of files. Every string in Steelyard is UTF-8, and on Windows a path's own conversions to and from
// std::string are not, so these are the only ones to use.

#include "core/support/ids.h"

#include <algorithm>
#include <filesystem>

namespace steelyard {

inline std::filesystem::path pathFromUtf8(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

inline std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

/// As a pack names its files: with forward slashes, and no `.` or `..` that can be left out.
inline std::string nameInPack(const std::filesystem::path& path) {
    const std::u8string name = path.lexically_normal().generic_u8string();
    return {name.begin(), name.end()};
}

/// In lower case, with its dot.
inline std::string endingOf(const std::filesystem::path& name) {
    return lowered(utf8Of(name.extension()));
}

inline bool hasYamlEnding(const std::filesystem::path& name) {
    const std::string ending = endingOf(name);
    return ending == ".yaml" || ending == ".yml";
}

inline bool hasLuaEnding(const std::filesystem::path& name) {
    return endingOf(name) == ".lua";
}

/// Whether any step of a name inside a pack begins with a dot, as `..` does too.
inline bool hasHiddenStep(const std::filesystem::path& name) {
    return std::ranges::any_of(name, [](const std::filesystem::path& step) { return utf8Of(step).starts_with('.'); });
}

} // namespace steelyard
