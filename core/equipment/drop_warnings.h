#pragma once

#include "core/equipment/content.h"
#include "core/support/error.h"

namespace steelyard::equipment {

/// Bases that nothing drops, and tables and entries that give nothing though they seem to. The content has no errors.
std::vector<Problem> findDropWarnings(const Content& content);

} // namespace steelyard::equipment
