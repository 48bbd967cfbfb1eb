#pragma once

// What spreadsheets make of a cell's text, in files and on the clipboard alike.

#include <optional>
#include <string>
#include <string_view>

namespace steelyard::exchange {

/// With an apostrophe before text that a spreadsheet would run as a formula.
std::string guardedText(std::string_view text);
std::string_view unguardedText(std::string_view text);
/// In quotation marks if it holds one, a line end, or any of the separators.
std::string quotedCell(std::string_view text, std::string_view separators = ",;\t");
/// Also in the languages that spreadsheets write flags in.
std::optional<bool> flagOfCell(std::string_view text);

} // namespace steelyard::exchange
