#pragma once

#include "core/pack/diagnostic.h"
#include "core/pack/sources.h"

namespace steelyard {

/// `file:line:column: error: message`, then the line with a caret under the place.
std::string diagnosticText(const Diagnostic& diagnostic, const Sources& sources);

} // namespace steelyard
