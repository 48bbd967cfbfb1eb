#pragma once

// CSV, TSV and XLSX files, as spreadsheets and people save them.

#include "core/support/message.h"

#include <cstdint>
#include <filesystem>
#include <optional>

namespace steelyard::exchange {

/// The choice of an import that may get past a problem.
enum class Remedy { None, MapId, MapColumn, MakeIds, SkipUnnamed, Fill, AddMissing, Decimal };

struct SheetProblem {
    /// Counted from 1. The column counts cells.
    int line = 1;
    std::size_t column = 1;
    Message message;
    Remedy remedy = Remedy::None;
    /// For Remedy::Fill: the path inside a record that is missing.
    std::string field;
    /// Which one, counted from 0, where several sheets are imported together.
    std::size_t sheet = 0;
};

/// What a workbook knows of a cell besides its text. The last three give no value.
enum class CellForm : std::uint8_t { Text, Number, Date, Failed, Uncalculated };

struct SheetRow {
    /// The line of the file on which it begins.
    int line = 1;
    /// Without quotes, spaces around them, or the apostrophe that keeps a cell from being run as a formula.
    std::vector<std::string> cells;
    /// Empty but in a workbook.
    std::vector<CellForm> forms;

    // Both reach past the row's end.
    [[nodiscard]] std::string_view cell(std::size_t position) const {
        return position < cells.size() ? std::string_view(cells[position]) : std::string_view();
    }
    [[nodiscard]] CellForm form(std::size_t position) const {
        return position < forms.size() ? forms[position] : CellForm::Text;
    }
};

struct Sheet {
    /// For messages.
    std::string file;
    /// A tab for a workbook, whose text cells are read as those of a TSV file are.
    char separator = ',';
    /// The names of a workbook's sheets, and of the one that this is.
    std::vector<std::string> tabs;
    std::string tab;
    SheetRow header;
    /// Those under the header that are not blank.
    std::vector<SheetRow> rows;
    /// Why the file could not be read to its end.
    std::optional<SheetProblem> fault;
};

struct SheetChoices {
    /// Of a workbook, the sheet named for this is read, or else the first that is not named for another section.
    std::string section;
    /// The name of the workbook's sheet to read in any case.
    std::string tab;
    /// The line of the header; 0 leaves it to be found.
    int headerLine = 0;
};

Message tooLargeSheet();

/// The header is the first row that has `idHeading`, and shows what parts the cells. Where no row has it, the header
/// is the first that has a heading such as `name`, or else the first of those with the most words.
Sheet readSheet(std::string file, std::string_view bytes, std::string_view idHeading = "id",
                const SheetChoices& choices = {});
/// The same from disk. A file that cannot be read is a fault of the sheet too.
Sheet openSheet(const std::filesystem::path& file, std::string_view idHeading, const SheetChoices& choices);

/// The sheets of a workbook that are named for sections; or just one with a fault, if there is none.
std::vector<Sheet> openSectionSheets(const std::filesystem::path& file);
std::size_t rowsIn(const std::vector<Sheet>& sheets);
/// The key of the section that a workbook's sheet is named for; empty for none.
std::string sectionOfTab(std::string_view tab);
std::ptrdiff_t sectionsAmong(const std::vector<std::string>& tabs);

/// A heading without its capitals, spaces, line breaks, hyphens and underscores, which make no difference.
std::string lettersOf(std::string_view heading);
inline bool sameWords(std::string_view one, std::string_view other) {
    return lettersOf(one) == lettersOf(other);
}
/// Whether tables that have no IDs tell their rows apart by a column of this heading.
bool holdsNames(std::string_view heading);

/// Without the spaces around it, no-break, full-width and invisible ones included.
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
