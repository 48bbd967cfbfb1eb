#include "core/analysis/exchange/export.h"
#include "core/analysis/exchange/workbook_reader.h"
#include "core/document/file_names.h"
#include "core/document/file_size.h"
#include "core/document/files.h"
#include "core/support/numbers.h"

#include <xlsxwriter.h>

#include <algorithm>
#include <random>

namespace steelyard::exchange {
namespace {

/// The library writes only to a file by name, and not in one step.
class ScratchFolder {
public:
    ScratchFolder() {
        std::error_code fault;
        const std::filesystem::path above = std::filesystem::temp_directory_path(fault);
        for (std::random_device random; !fault;) {
            path_ = above / ("steelyard-" + std::to_string(random()));
            if (std::filesystem::create_directory(path_, fault)) {
                return;
            }
        }
        throw Error(Core::tr("cannot make a temporary folder: %1").arg(fault.message()));
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// A reader would take `_x0041_` for an `A`.
std::string escapedCellText(std::string_view text) {
    std::string escaped;
    for (; !text.empty(); text.remove_prefix(1)) {
        escaped += escapedUnit(text) ? "_x005F_" : text.substr(0, 1);
    }
    return escaped;
}

class Workbook {
public:
    Workbook(const std::filesystem::path& file, const std::filesystem::path& scratch)
        : name_(utf8Of(file)), book_(workbook_new(utf8Of(scratch).c_str()), lxw_workbook_free) {
        check(book_ ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
        heading_ = workbook_add_format(book_.get());
        format_set_bold(heading_);
        // Text stays text even when its cell is edited.
        text_ = workbook_add_format(book_.get());
        format_set_num_format(text_, "@");
    }

    void add(const Grid& grid) {
        lxw_worksheet* sheet = workbook_add_worksheet(book_.get(), grid.name.c_str());
        check(sheet != nullptr ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
        worksheet_freeze_panes(sheet, 1, 1);
        // The library refuses the first column past its limit, long before this count could wrap.
        for (lxw_col_t column = 0; std::size_t{column} < grid.rows.front().size(); ++column) {
            std::size_t width = 6;
            for (lxw_row_t row = 0; row < grid.rows.size(); ++row) {
                const SheetCell& cell = grid.rows[row][column];
                width = std::max(width, cell.text.size());
                if (!cell.text.empty()) {
                    const lxw_error fault = write(sheet, row, column, cell);
                    if (fault == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED) {
                        throw Error(
                            Core::tr(
                                "a workbook's cell holds 32,767 characters, and this is longer; export CSV or TSV"),
                            Path::parse(grid.name + '.' + grid.rows[row][0].text + '.' + grid.rows[0][column].text));
                    }
                    check(fault);
                }
            }
            check(worksheet_set_column(sheet, column, column, std::min(static_cast<double>(width) + 2, 50.0), nullptr));
        }
    }

    void save() { check(workbook_close(book_.release())); }

private:
    lxw_error write(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const SheetCell& cell) {
        if (const std::optional<double> number = cell.isNumber ? parseShare(cell.text) : std::nullopt) {
            lxw_format* format = formatOf(cell.text);
            // One with more digits than a spreadsheet keeps is safe only as text.
            if (parseShare(numberCellText(*number, format != nullptr)) == number) {
                return worksheet_write_number(sheet, row, column, *number, format);
            }
        }
        return worksheet_write_string(sheet, row, column, escapedCellText(cell.text).c_str(),
                                      row == 0 ? heading_ : text_);
    }

    /// A percentage shows every decimal that it has, because a sheet saved as CSV keeps only what it shows.
    lxw_format* formatOf(std::string_view number) {
        if (!number.ends_with('%')) {
            return nullptr;
        }
        const std::size_t point = number.find('.');
        const std::size_t decimals = point == std::string_view::npos ? 0 : number.size() - point - 2;
        if (number.find_first_of("eE") != std::string_view::npos || decimals > 15) {
            return nullptr;
        }
        lxw_format*& format = percents_[decimals];
        if (format == nullptr) {
            format = workbook_add_format(book_.get());
            format_set_num_format(format, ((decimals > 0 ? "0." : "0") + std::string(decimals, '0') + '%').c_str());
        }
        return format;
    }

    void check(lxw_error fault) const {
        if (fault != LXW_NO_ERROR) {
            throw Error(Core::tr("cannot write the workbook %1: %2").arg(name_, lxw_strerror(fault)));
        }
    }

    std::string name_;
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> book_;
    lxw_format* heading_ = nullptr;
    lxw_format* text_ = nullptr;
    /// By their decimals.
    std::map<std::size_t, lxw_format*> percents_;
};

} // namespace

void writeWorkbook(const std::filesystem::path& file, const std::vector<Grid>& grids) {
    const ScratchFolder folder;
    const std::filesystem::path scratch = folder.path() / "book.xlsx";
    Workbook book(file, scratch);
    for (const Grid& grid : grids) {
        book.add(grid);
    }
    book.save();
    writeFile(file, readFileUpTo(scratch, std::numeric_limits<std::size_t>::max()));
}

} // namespace steelyard::exchange
