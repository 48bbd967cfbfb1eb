#pragma once

#include "core/document/document.h"
#include "core/support/error.h"

namespace steelyard {

/// A problem, with its place in a file.
struct Diagnostic : Problem {
    /// Its index among the pack's sources, unless it is in a script.
    std::optional<std::size_t> source;
    std::string file;
    Position position;
};

} // namespace steelyard
