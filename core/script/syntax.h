#pragma once

#include "core/pack/diagnostic.h"
#include "core/pack/sources.h"

namespace steelyard::script {

/// A warning for each of the pack's scripts that Lua cannot compile. None of them is run.
std::vector<Diagnostic> findSyntaxFaults(const Sources& sources);

} // namespace steelyard::script
