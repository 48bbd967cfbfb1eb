#include "core/analysis/exchange/export.h"
#include "core/support/numbers.h"

#include <xlsxwriter.h>

#include <algorithm>

namespace steelyard::exchange {
namespace {

class Workbook {
public:
    explicit Workbook(const std::filesystem::path& file)
        : name_(file.string()), book_(workbook_new(name_.c_str()), lxw_workbook_free) {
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
                if (cell.isNumber) {
                    check(worksheet_write_number(sheet, row, column, *parseShare(cell.text), formatOf(cell.text)));
                } else if (!cell.text.empty()) {
                    check(worksheet_write_string(sheet, row, column, cell.text.c_str(), row == 0 ? heading_ : text_));
                }
            }
            check(worksheet_set_column(sheet, column, column, std::min(static_cast<double>(width) + 2, 50.0), nullptr));
        }
    }

    void save() { check(workbook_close(book_.release())); }

private:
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
    Workbook book(file);
    for (const Grid& grid : grids) {
        book.add(grid);
    }
    book.save();
}

} // namespace steelyard::exchange
