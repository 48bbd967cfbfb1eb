#pragma once

// Gives a scalar the meaning that the schema, and not YAML, says it has. Each throws Error with the cause.

#include "core/pack/value.h"

namespace steelyard {

double readNumber(std::string_view text, const Type& type);
void checkId(std::string_view text);
/// Fills in a value of any kind that needs nothing else from the pack.
void readScalar(Value& value);
void readBoardSize(Value& value);

} // namespace steelyard
