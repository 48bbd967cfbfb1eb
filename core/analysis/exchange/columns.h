#pragma once

// Which column of a sheet goes to which field of a record.

#include "core/analysis/exchange/sheet.h"
#include "core/pack/schema.h"
#include "core/support/path.h"

namespace steelyard::exchange {

/// The user's word on one column. A column may go to several fields.
struct ColumnChoice {
    std::string heading;
    /// `id`, a path inside a record, or empty to leave the column out.
    std::string field;
    /// Counted from 0, for one column whatever its heading. If its field names nothing, that is the sheet's problem.
    std::optional<std::size_t> position;
};

/// What to do with a column that is no field. A kept one becomes the studio's own `x-` data.
enum class OtherColumns { Refuse, Skip, Keep };

/// A place inside a record.
struct Target {
    Path field;
    /// Null for the studio's own data.
    const Type* type = nullptr;
};

struct MappedColumn : Target {
    /// Counted from 0.
    std::size_t position = 0;
};

struct ColumnMapping {
    std::optional<std::size_t> id;
    std::vector<MappedColumn> columns;
    /// By position: whether a column is dealt with, if only by leaving it out.
    std::vector<bool> isSettled;
    std::vector<SheetProblem> problems;
};

/// A section that holds records. Throws UsageError, naming the nearest.
const Field& sectionNamed(std::string_view name);
/// `Max Level` and `maxLevel` are `max_level` too. Throws UsageError for a path that no record can have.
Target targetNamed(const Field& section, std::string_view name);
/// `id`, or the path that a heading spells, if it does.
std::optional<std::string> ownField(const Field& section, std::string_view heading);
/// The `x-` key for a column that is kept as the studio's own data.
std::string keptField(std::string heading);
/// The heading to give readSheet.
std::string idHeadingOf(const std::vector<ColumnChoice>& choices);

/// A column without a choice goes by its heading. Throws UsageError for a choice that fits no column or no field.
ColumnMapping mapColumns(const Field& section, const SheetRow& header, const std::vector<ColumnChoice>& choices,
                         OtherColumns others);

/// For each target, those that lie inside it or hold it.
std::vector<std::vector<std::size_t>> overlapsAmong(const std::vector<Target>& targets);

/// Whether a row has the heading of the IDs, and besides it only headings and names of fields.
bool isOtherHeader(const SheetRow& row, const SheetRow& header, std::size_t idColumn, const Field& section);

} // namespace steelyard::exchange
