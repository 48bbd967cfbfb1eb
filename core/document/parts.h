#pragma once

// Cutting a long file between its records, so that an edit reads only the part that it touches. Private to this folder.

#include "core/document/edits.h"

#include <functional>
#include <span>

namespace steelyard::inline editing {

struct PartText {
    /// YAML that stands alone.
    std::string text;
    /// How many of its first bytes only repeat the line that opened its section.
    std::size_t lead = 0;
};

/// Guesses from the lines alone where to cut. `lead` is that of the first part, and `text` starts with it.
std::vector<PartText> cutIntoParts(std::string_view text, std::size_t lead);

/// Whether this part means by itself what it means in its file.
bool standsAlone(const Document& part);
/// Whether each part goes on with the section that the one before ends in, and no section comes twice.
bool fitTogether(std::span<const DocumentPtr> parts);

/// Makes an edit in the few parts round a place, or in the whole document where that will not do.
DocumentPtr editNearby(const Document& document, const Place& place,
                       const std::function<DocumentPtr(const Document&)>& edit);

} // namespace steelyard::inline editing
