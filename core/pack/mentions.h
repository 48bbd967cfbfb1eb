#pragma once

#include "core/pack/value.h"

namespace steelyard {

/// A stretch of a scalar's text that names a record, a tier or a parameter.
struct Mention {
    /// The value, or map key, whose node holds the text.
    const Value* value = nullptr;
    std::size_t offset = 0;
    std::size_t length = 0;
    Path target;
};

/// Those in references, formulas and what-ifs, at or below a value.
std::vector<Mention> mentionsIn(const Value& root, const Value& value);

/// The record that a reference of this type means by `id`, or null.
const Value* referredRecord(const Value& root, const Type& reference, std::string_view id);

} // namespace steelyard
