#pragma once

// Whole entries as stretches of text, for the edits that carry their bytes and comments from one place to another.

#include "core/document/document.h"
#include "core/support/ids.h"
#include "core/support/path.h"

namespace steelyard {

/// A node as YAML on one line, with its aliases filled in.
std::string flowText(const Node& node);
/// Whether two nodes say the same in the same order, however they are written.
bool sameNodes(const Node& left, const Node& right);
/// Whether an anchor or an alias is written at or inside the node.
bool usesAnchors(const Node& node);
/// The value of a map's entry, or null.
const Node* entryValue(const Node& map, std::string_view key);

/// A map's entry, or a list's item, where it is written.
struct EntryText {
    /// Null for an item.
    const Node* key = nullptr;
    const Node* value = nullptr;
    /// With the comments above, beside and under it, but no indent before it and no line end after it.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t column = 0;
    /// Whether it has its lines to itself, and is not inside brackets.
    bool inBlock = false;
};

/// Finds many entries of one document, each in logarithmic time.
class EntryIndex {
public:
    explicit EntryIndex(DocumentPtr document) : document_(std::move(document)) {}

    [[nodiscard]] const Document& document() const { return *document_; }
    /// An entry for each step, for as far as the path is written in place and not through an alias. In a long file
    /// there is none unless its record is written.
    std::vector<EntryText> along(const Path& path);
    [[nodiscard]] std::string_view textOf(const EntryText& entry) const;

private:
    const IdMap<EntryText>& entriesIn(const Node& collection);
    /// The document, or the one part of a long file that has the record; null if none has.
    const Document* holderOf(const Path& path);

    DocumentPtr document_;
    std::map<const Node*, IdMap<EntryText>> known_;
    /// By section and lower-cased ID.
    std::unordered_map<std::string, const Document*> parts_;
};

struct TextChange {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// Makes all the changes with one parse. One that starts inside an earlier one is left out.
DocumentPtr withChanges(const Document& document, std::vector<TextChange> changes);
/// As withChanges if that alters no value, and otherwise the document as it is.
DocumentPtr respelt(const DocumentPtr& document, std::vector<TextChange> changes);
/// The line end that the document uses.
std::string lineEndIn(const Document& document);

} // namespace steelyard
