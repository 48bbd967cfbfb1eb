#pragma once

#include "core/analysis/registry.h"

namespace steelyard::colony {

std::vector<Analysis> analyses();

} // namespace steelyard::colony
