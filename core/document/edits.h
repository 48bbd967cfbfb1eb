#pragma once

// Lossless edits. Each splices the text and leaves every other byte alone, or throws Error and says why it cannot.
// New text follows the style of its neighbours. A value reached through an alias or `<<` changes in that use only;
// one that is edited where its anchor stands changes in every use, as it would in a text editor.

#include "core/document/document.h"
#include "core/support/path.h"

namespace steelyard {

/// A value in a file: the `---` document, then keys (in any ASCII case) and list positions.
struct Place {
    std::size_t root = 0;
    Path path;
};

/// Sets a value from YAML text. Missing keys on the way are added, and the position after a list's last appends.
DocumentPtr setValue(const Document& document, const Place& place, std::string_view yaml);
/// Puts a new item at the place's position in its list.
DocumentPtr insertItem(const Document& document, const Place& place, std::string_view yaml);
/// Adds the place's last key to its map, as the entry at `position`.
DocumentPtr insertEntry(const Document& document, const Place& place, std::size_t position, std::string_view yaml);
DocumentPtr removeValue(const Document& document, const Place& place);
/// Moves an item or entry, with its comments, so that it is at `position` among its siblings.
DocumentPtr moveValue(const Document& document, const Place& place, std::size_t position);
DocumentPtr renameKey(const Document& document, const Place& place, std::string_view key);

struct ScalarChange {
    const Node* scalar = nullptr;
    std::string text;
};
/// Rewrites many keys and values at once, where they are written, so that their aliases follow.
DocumentPtr rewriteScalars(const Document& document, std::vector<ScalarChange> changes);

/// YAML that stands alone and reads as this node: as written where it can be, with aliases filled in.
std::string yamlOf(const Document& file, const Node& node);
/// YAML that reads as exactly this text.
std::string yamlOfText(std::string_view text);

} // namespace steelyard
