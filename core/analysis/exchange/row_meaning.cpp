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

Message faultOfCell(const SheetRow& row, std::size_t position) {
    switch (row.form(position)) {
    case CellForm::Date:
        return Core::tr("this cell holds a date or a time, as a spreadsheet makes of 1-2 or 1.5; format it as text or "
                        "as a number, and type it again");
    case CellForm::Failed:
        return Core::tr("this cell's formula gives %1").arg(row.cell(position));
    case CellForm::Uncalculated:
        return Core::tr("this cell's formula has not been calculated; open the workbook in a spreadsheet and save it");
    default:
        return {};
    }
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
