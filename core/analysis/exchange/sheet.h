#pragma once

// CSV and TSV files, as spreadsheets and people save them.

#include "core/support/message.h"

#include <optional>

namespace steelyard::exchange {

/// The choice of an import that may get past a problem.
enum class Remedy { None, MapId, MapColumn, MakeIds, Fill, AddMissing, Decimal };

struct SheetProblem {
    /// Counted from 1. The column counts cells.
    int line = 1;
    std::size_t column = 1;
    Message message;
    Remedy remedy = Remedy::None;
};

struct SheetRow {
    /// The line of the file on which it begins.
    int line = 1;
    /// Without quotes, spaces around them, or the apostrophe that keeps a cell from being run as a formula.
    std::vector<std::string> cells;
};

struct Sheet {
    /// For messages.
    std::string file;
    char separator = ',';
    SheetRow header;
    /// Those under the header that are not blank.
    std::vector<SheetRow> rows;
    /// Why the file could not be read to its end.
    std::optional<SheetProblem> fault;
};

/// The header is the first row that has `idHeading`, and shows what parts the cells. Where no row has it, the header
/// is the first of the widest rows.
Sheet readSheet(std::string file, std::string_view bytes, std::string_view idHeading = "id");

/// Without the spaces around it, no-break and full-width ones included.
std::string_view withoutPadding(std::string_view text);

struct SheetCell {
    std::string text;
    /// Unless it is one, a spreadsheet has to keep it as text.
    bool isNumber = false;
};

/// A sheet to write. The first row is its header.
struct Grid {
    std::string name;
    std::vector<std::vector<SheetCell>> rows;
};

/// UTF-8, with a byte order mark if it is not all ASCII, because Excel goes by that.
std::string delimitedText(const Grid& grid, char separator);

} // namespace steelyard::exchange
