#pragma once

// Random, with the type that PCG's macro for 128-bit constants expects to find in scope.

#include <pcg_extras.hpp>

namespace steelyard {
using pcg_extras::pcg128_t;
} // namespace steelyard

#include "core/support/random.h"
