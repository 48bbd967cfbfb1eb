#pragma once

#include "core/pack/schema.h"
#include "core/support/path.h"

namespace steelyard {

/// One step of a path, with what the schema says of it.
struct TypedStep {
    /// A field as the schema spells it; a dotted key in one piece.
    std::string key;
    /// What the step is taken from, and what it leads to. Null inside the studio's own data.
    const Type* container = nullptr;
    const Type* type = nullptr;
    const Field* field = nullptr;
};

/// Throws UsageError, naming the nearest key, for a path that no pack can have.
std::vector<TypedStep> typeSteps(const Path& path);

} // namespace steelyard
