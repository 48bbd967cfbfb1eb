#pragma once

// How text is spelled as a YAML scalar. Private to this folder.

#include "core/document/document.h"

namespace steelyard::inline editing {

/// Whether text reads as itself without quotes, as a key or as a value.
bool canBePlain(std::string_view text, bool inFlow);
/// In the wanted style if that can hold the text, or else in double quotes.
std::string spellScalar(std::string_view text, Node::Style wanted, bool inFlow);
/// Whether text reads as itself when its lines are written under `|` or `|-`.
bool canBeBlockScalar(std::string_view text);
std::string replacedAll(std::string text, std::string_view from, std::string_view to);
/// Whether other readers take this plain text to mean nothing.
bool spellsNull(std::string_view text);

} // namespace steelyard::inline editing
