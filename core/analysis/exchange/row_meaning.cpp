#include "core/analysis/exchange/row_meaning.h"

#include "core/support/numbers.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace steelyard::exchange {

std::string idOfName(std::string_view name) {
    std::string id;
    for (const char letter : lowered(name)) {
        const bool isKept = static_cast<unsigned char>(letter) >= 0x80 || (letter >= 'a' && letter <= 'z') ||
                            (letter >= '0' && letter <= '9');
        if (isKept || (letter != '\'' && !id.empty() && !id.ends_with('_'))) {
            id += isKept ? letter : '_';
        }
    }
    return id.substr(0, id.find_last_not_of('_') + 1);
}

Message failedFormula(std::string_view result) {
    return Core::tr("this cell's formula gives %1").arg(result);
}

bool isFormulaFault(std::string_view cell) {
    constexpr std::array<std::string_view, 17> faults{"#NAME?", "#REF!",    "#VALUE!",  "#DIV/0!", "#N/A",    "#NUM!",
                                                      "#NULL!", "#SPILL!",  "#ERROR!",  "#WERT!",  "#BEZUG!", "#NV",
                                                      "#ZAHL!", "#VALEUR!", "#NOMBRE!", "#NOM?",   "#NOM ?"};
    return (cell.starts_with('#') && std::ranges::count(faults, cell) > 0) ||
           (cell.starts_with("Err:5") && cell.size() == 7);
}

Message faultOfCell(const SheetRow& row, std::size_t position) {
    switch (row.form(position)) {
    case CellForm::Date:
        return Core::tr("this cell holds a date or a time, as a spreadsheet makes of 1-2 or 1.5; format it as text or "
                        "as a number, and type it again");
    case CellForm::Failed:
        return failedFormula(row.cell(position));
    case CellForm::Uncalculated:
        return Core::tr("this cell's formula has not been calculated; open the workbook in a spreadsheet and save it");
    default:
        return {};
    }
}

std::optional<SheetProblem> strayCellIn(const SheetRow& row, char separator, const std::vector<bool>& isSettled) {
    for (std::size_t position = 0; position < row.cells.size(); ++position) {
        const bool isUnderHeader = position < isSettled.size();
        if (row.cells[position].empty() || (isUnderHeader && isSettled[position])) {
            continue;
        }
        const Message stray = Core::tr("'%1' is in a column that has no heading").arg(row.cells[position]);
        if (separator == ',') {
            return SheetProblem{
                row.line, position + 1,
                Core::tr("%1; a decimal comma, or a comma outside quotes, may have split a cell").arg(stray)};
        }
        return SheetProblem{row.line, position + 1, stray, isUnderHeader ? Remedy::MapColumn : Remedy::None};
    }
    return std::nullopt;
}

std::optional<SheetProblem> splitNumberIn(const SheetRow& row, std::size_t usualWidth) {
    if (row.cells.size() <= usualWidth || !row.cells.back().empty()) {
        return std::nullopt;
    }
    const auto halves = std::ranges::adjacent_find(row.cells, [](const std::string& left, const std::string& right) {
        return !left.empty() && !right.empty() && parseNumber(left + '.' + right);
    });
    if (halves == row.cells.end()) {
        return std::nullopt;
    }
    return SheetProblem{
        row.line, static_cast<std::size_t>(halves - row.cells.begin()) + 1,
        Core::tr("this row has more cells than the header; '%1,%2' may be one number with a decimal comma")
            .arg(halves[0], halves[1])};
}

bool meansTotal(std::string_view label) {
    constexpr std::array<std::string_view, 9> words{"total",  "totals", "grandtotal", "sum", "summe",
                                                    "gesamt", "合计",   "总计",       "汇总"};
    return std::ranges::count(words, lettersOf(label.substr(0, label.find(':')))) > 0;
}

bool endsInSum(const std::vector<SheetRow>& rows, NumberStyle style) {
    for (std::size_t column = 0; column < rows.back().cells.size(); ++column) {
        const auto numberIn = [&](const SheetRow& row) {
            std::string cell(row.cell(column));
            std::ranges::replace(cell, style.allowsComma ? ',' : '.', '.');
            return parseShare(cell).value_or(0);
        };
        const double total = numberIn(rows.back());
        double sum = 0;
        int addends = 0;
        for (auto row = rows.begin(); total != 0 && row + 1 != rows.end(); ++row) {
            sum += numberIn(*row);
            addends += numberIn(*row) != 0 ? 1 : 0;
        }
        if (addends > 1 && std::abs(sum - total) <= 1e-9 * std::abs(total)) {
            return true;
        }
    }
    return false;
}

} // namespace steelyard::exchange
