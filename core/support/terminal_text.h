#pragma once

#include <string>
#include <string_view>

namespace steelyard {

/// Columns on a terminal, where Chinese takes two for each character. fmt pads by that width.
std::size_t shownWidth(std::string_view text);
/// A pack's text must not move the terminal's cursor.
std::string printable(std::string text);

} // namespace steelyard
