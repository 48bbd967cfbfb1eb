#pragma once

// Guesses for a sheet that another program wrote. They are for people to look over: no import acts on one unasked.

#include "core/analysis/exchange/columns.h"
#include "core/pack/pack.h"

namespace steelyard::exchange {

/// By the names of the file and its tab, its headings, and the IDs that the pack has already.
const Field& likelySection(const Pack& pack, const Sheet& sheet);

/// Paths that a column can go to, with the tiers and other keys that the section uses.
std::vector<std::string> fieldPaths(const Pack& pack, const Field& section);

/// For the columns that have no choice, and whose headings are no fields but common words for one, such as `chance`.
std::vector<ColumnChoice> likelyColumns(const Pack& pack, const Field& section, const SheetRow& header,
                                        const std::vector<ColumnChoice>& chosen = {});

/// A value for a field that the sheet lacks, such as the type `prefix` for `item_prefixes.tsv`; or nothing.
std::string likelyFill(const Pack& pack, const Field& section, const Sheet& sheet, std::string_view field);

} // namespace steelyard::exchange
