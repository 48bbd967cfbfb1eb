#pragma once

// The safety net under every edit. Private to this folder.

#include "core/document/value.h"

#include <map>

namespace steelyard::inline editing {

/// What an edit means to do: each of these nodes takes a new value, and nothing else changes but their aliases.
struct Intent {
    std::map<const Node*, Value> values;
    /// Whether anchored values inside those nodes may change too, and their aliases with them.
    bool changesInside = false;
};

/// Whether `after` reads as `before` with exactly the intended change.
bool fulfils(const Document& before, const Document& after, const Intent& intent);

} // namespace steelyard::inline editing
