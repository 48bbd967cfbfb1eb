#pragma once

#include "core/pack/content.h"
#include "core/support/error.h"

namespace steelyard {

/// The errors that no single value shows, in every game.
std::vector<Problem> findContentErrors(const Content& content);

} // namespace steelyard
