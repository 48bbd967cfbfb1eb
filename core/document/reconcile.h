#pragma once

// Finds the least text to change so that a node means something else. Private to this folder.

#include "core/document/patcher.h"

namespace steelyard::inline editing {

/// The next patches that bring `node` nearer to `wanted`; none once it is there. Steps that would get in each other's
/// way are left for a later call, on the document as it then is.
PatchSet nextPatches(const Document& document, const Node& node, const Value& wanted, Writing writing);

} // namespace steelyard::inline editing
