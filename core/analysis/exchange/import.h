#pragma once

// Updates and adds records from a sheet. It works out the changes in memory, and saves nothing.

#include "core/analysis/exchange/cells.h"
#include "core/analysis/exchange/columns.h"

#include <stop_token>

namespace steelyard::exchange {

struct ImportChoices {
    std::vector<ColumnChoice> columns;
    OtherColumns others = OtherColumns::Refuse;
    /// Cells for every new record, by field, where the sheet has none.
    std::vector<std::pair<std::string, std::string>> fill;
    /// The ID column holds names: `King's Guard` becomes `kings_guard`, and a second one `kings_guard_2`.
    bool makeIds = false;
    /// Adds an empty record for each ID that a cell refers to and the pack lacks.
    bool addMissing = false;
    /// Unknown leaves it to the sheet.
    DecimalMark decimalMark = DecimalMark::Unknown;
    /// Passes over the rows that have no ID, as the spacers and subtotals of a game's table.
    bool skipUnnamed = false;
};

struct CellChange {
    Path path;
    /// As cells; `before` is empty where nothing was written.
    std::string before;
    std::string after;
    /// As in SheetProblem.
    int line = 1;
    std::size_t column = 1;
};

struct ImportPlan {
    std::vector<CellChange> changes;
    /// The new records, those of other sections included.
    std::vector<Path> added;
    /// The rows whose name an earlier row has too, with the ID that each got instead.
    std::vector<std::pair<int, std::string>> renumbered;
    /// By sheet and line. With any, the import is refused whole.
    std::vector<SheetProblem> problems;
    /// The pack after the import; null if it is refused.
    PackPtr pack;
};

/// Throws UsageError for a section or a choice that names nothing, and Cancelled when asked to stop.
ImportPlan planImport(const PackPtr& pack, std::string_view section, const Sheet& sheet, const ImportChoices& choices,
                      const std::stop_token& stop = {});
/// Each sheet goes to the section that its tab is named for. One may refer to a record that another adds.
ImportPlan planImport(const PackPtr& pack, const std::vector<Sheet>& sheets, const ImportChoices& choices,
                      const std::stop_token& stop = {});

} // namespace steelyard::exchange
