#pragma once

// The cells of an XLSX file. Private to this folder.

#include "core/analysis/exchange/sheet.h"

namespace steelyard::exchange {

/// Gives the sheet its tabs, and all the rows of the wanted one that are not blank. Throws Error.
void readWorkbook(Sheet& sheet, std::string_view bytes, const SheetChoices& choices);

/// A number cell as text, with the 15 digits that a spreadsheet keeps.
std::string numberCellText(double number, bool isPercent);

/// Where the text begins with `_x000D_` or the like, the UTF-16 unit that this stands for.
std::optional<char16_t> escapedUnit(std::string_view text);

} // namespace steelyard::exchange
