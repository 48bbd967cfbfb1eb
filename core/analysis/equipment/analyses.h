#pragma once

#include "core/analysis/registry.h"

namespace steelyard::equipment {

std::vector<Analysis> analyses();

} // namespace steelyard::equipment
