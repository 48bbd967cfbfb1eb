#pragma once

// What a sheet's rows say before any field is looked at. Private to this folder.

#include "core/analysis/exchange/cells.h"

namespace steelyard::exchange {

/// `King's Guard` gives `kings_guard`.
std::string idOfName(std::string_view name);
/// Why a cell of a workbook gives no value; empty if it gives one.
Message faultOfCell(const SheetRow& row, std::size_t position);

bool meansTotal(std::string_view label);
/// Whether a cell of the last row is the sum of several above it.
bool endsInSum(const std::vector<SheetRow>& rows, NumberStyle style);

} // namespace steelyard::exchange
