#pragma once

// What the resolved pack and the JSON Schema share. Private to this folder.

#include "core/pack/schema.h"

#include <nlohmann/json.hpp>

namespace steelyard::exchange {

using Json = nlohmann::ordered_json;

/// A whole number has no `.0`, which typed readers would refuse for an integer.
Json numberJson(double number);
/// Null where the field has no default of its own.
Json fallbackJson(const Field& field);

} // namespace steelyard::exchange
