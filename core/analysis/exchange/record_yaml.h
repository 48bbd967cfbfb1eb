#pragma once

// A new record's YAML from all its cells at once, which saves an edit and a parse for each. Private to this folder.

#include "core/support/path.h"

#include <span>

namespace steelyard::exchange {

struct PlacedYaml {
    /// From the pack's root.
    const Path& path;
    const std::string& yaml;
};

/// The values are of one record, and none lies inside another. Gives nothing if one needs an edit of its own: to be
/// refused at its cell, or because only Draft knows how to write its place.
std::optional<std::string> wholeRecordYaml(std::span<const PlacedYaml> values);

} // namespace steelyard::exchange
