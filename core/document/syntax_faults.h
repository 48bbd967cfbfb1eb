#pragma once

// Turns what the parser tripped over into the mistake that a person made. Private to this folder.

#include "core/document/document.h"

namespace steelyard::inline editing {

/// What libyaml reported, in byte offsets.
struct ParserComplaint {
    std::string_view problem;
    std::size_t offset = 0;
    /// What it was reading, and where that began.
    std::string_view context;
    std::size_t contextOffset = 0;
    /// Where the last node that it read begins.
    std::size_t lastNode = 0;
    /// The innermost `[` or `{` that is still open.
    std::optional<std::size_t> openBracket;
};

SyntaxFault faultAt(std::size_t offset, Message message);
SyntaxFault explainComplaint(std::string_view text, const ParserComplaint& complaint);
/// Whether a line begins with one of git's conflict markers. A block scalar's own text is indented, so it never does.
bool isConflictMarker(std::string_view fromLineStart);

} // namespace steelyard::inline editing
