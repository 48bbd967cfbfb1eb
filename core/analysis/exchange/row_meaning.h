#pragma once

// What a sheet's rows say before any field is looked at. Private to this folder.

#include "core/analysis/exchange/cells.h"

namespace steelyard::exchange {

/// `King's Guard` gives `kings_guard`.
std::string idOfName(std::string_view name);
/// Why a cell of a workbook gives no value; empty if it gives one.
Message faultOfCell(const SheetRow& row, std::size_t position);

/// The first cell in a column that is not settled, as ColumnMapping has it.
std::optional<SheetProblem> strayCellIn(const SheetRow& row, char separator, const std::vector<bool>& isSettled);
/// In `sharp,12,5,` under three headings, the cell that a decimal comma pushes out is an empty one.
std::optional<SheetProblem> splitNumberIn(const SheetRow& row, std::size_t usualWidth);

bool meansTotal(std::string_view label);
/// Whether a cell of the last row is the sum of several above it.
bool endsInSum(const std::vector<SheetRow>& rows, NumberStyle style);

/// Whether it is what a CSV file has for a formula that failed, as `+5 armour` does when it is typed into Excel.
bool isFormulaFault(std::string_view cell);
Message failedFormula(std::string_view result);

} // namespace steelyard::exchange
