#pragma once

#include "core/pack/schema.h"
#include "widgets/text.h"

namespace steelyard::widgets {

/// The key `set` is both a base's item set and a study's what-if, which need different words.
inline QString fieldHeading(const Field& field) {
    return field.type.kind == Kind::PathMap ? QCoreApplication::translate("Editor", "What-if") : heading(field.key);
}

} // namespace steelyard::widgets
