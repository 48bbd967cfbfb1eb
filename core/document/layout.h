#pragma once

// Which text belongs to which item or entry. Private to this folder.

#include "core/document/source_text.h"

namespace steelyard::inline editing {

/// The text of one item or entry. It never includes the indent before it or the line end after it.
struct Slot {
    /// Nothing for an item.
    const Node* key = nullptr;
    const Node* value = nullptr;
    /// Its first comment above, or else its head.
    std::size_t begin = 0;
    /// Its dash or key, or an item in brackets itself.
    std::size_t head = 0;
    /// The end of its value.
    std::size_t tail = 0;
    std::optional<std::size_t> comma;
    /// The end of its last comment, if it has its lines to itself; or else its tail.
    std::size_t end = 0;
    bool hasOwnLines = false;
};

/// One for each item or entry as written, `<<` included.
std::vector<Slot> slotsOf(const SourceText& source, const Node& collection);

std::size_t indexInParent(const Node& node);
bool isKey(const Node& node);
/// Whether it is written inside brackets.
bool isInFlow(const Node& node);
/// Whether it is a map written without braces, as in `[any: 5]`.
bool isBarePair(const SourceText& source, const Node& node);
/// Whether `node` is `outer` or is written inside it.
bool isWithin(const Node& node, const Node& outer);
/// The colon or dash before a value in a block, or before a map's value in brackets if it has one.
std::size_t indicatorOf(const SourceText& source, const Node& value);
/// The comment on the line from `offset` on, with the blanks before it. No quoted text may come first.
std::string_view commentAfter(const SourceText& source, std::size_t offset);
/// The comment on the line of a value's key or dash, or after the value if that is not a block.
std::string_view commentBeside(const SourceText& source, const Node& value);
/// The line end that the text uses first.
std::string_view lineEndOf(const SourceText& source);

} // namespace steelyard::inline editing
