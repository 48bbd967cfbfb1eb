#pragma once

// Names what an editor, an input method or a chat program did to a text, which its writer often cannot see.

#include "core/support/message.h"

#include <optional>

namespace steelyard {

/// A sign that looks like one of ASCII's, or like nothing.
struct Lookalike {
    std::size_t offset = 0;
    /// Such as "a full-width comma".
    Message name;
    /// What to type in its place; empty for one that is only to be deleted.
    std::string plain;
};

/// The first in a text that is UTF-8.
std::optional<Lookalike> findLookalike(std::string_view text);
/// `complaint`, and the first lookalike in `text` if it has one.
Message withLookalike(Message complaint, std::string_view text);

/// Why decodeText found a fault in these bytes.
Message encodingFaultOf(std::string_view bytes);

/// For `{gold: 1,5}`.
Message cutByComma(std::string_view value, std::string_view rest);

} // namespace steelyard
