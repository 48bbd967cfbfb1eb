#pragma once

// A pack for other programs: spreadsheets, the game and text editors. The pack must have no errors.

#include "core/analysis/exchange/sheet.h"
#include "core/pack/pack.h"

namespace steelyard::exchange {

/// A row for each record, and a column for each path that one of them has written. Importing it changes nothing.
Grid sectionGrid(const Value& section);
/// An XLSX file with a sheet for each grid. Throws Error.
void writeWorkbook(const std::filesystem::path& file, const std::vector<Grid>& grids);

/// The pack, or one section of it, with defaults, masks, codes and upgrade tables worked out.
std::string packJson(const Pack& pack, const Field* only = nullptr);
/// C++17 constants for IDs, class masks and codes. Throws UsageError if `space` cannot name a namespace.
std::string idHeader(const Pack& pack, std::string_view space);
/// JSON Schema (draft 7) of one file of a pack.
std::string jsonSchema();

struct ExportChoices {
    /// Empty for all of them.
    std::string section;
    /// For a header.
    std::string space = "pack";
};

/// Writes the form that the file's ending names. Throws UsageError for an unknown ending or section.
void exportPack(const Pack& pack, const std::filesystem::path& file, const ExportChoices& choices);

} // namespace steelyard::exchange
