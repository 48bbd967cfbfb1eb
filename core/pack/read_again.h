#pragma once

#include "core/pack/sources.h"

namespace steelyard {

/// As Sources::read, but it parses only what differs from the files that are known.
Sources readAgain(const std::filesystem::path& pack, const Sources& known);

} // namespace steelyard
