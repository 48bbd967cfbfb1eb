#include "widgets/models/tab_text.h"

#include "core/analysis/exchange/cell_text.h"
#include "core/analysis/exchange/row_splitter.h"
#include "widgets/text.h"

namespace steelyard::widgets {

QString tabText(const TextGrid& grid) {
    QStringList lines;
    for (QStringList row : grid) {
        for (QString& cell : row) {
            cell = qt(exchange::quotedCell(cell.toStdString(), "\t"));
        }
        lines << row.join('\t');
    }
    // One cell may be on its way to a text field. An empty last row needs its line end to count.
    const bool isOneValue = grid.size() == 1 && grid.front().size() == 1 && !lines.front().isEmpty();
    return lines.join('\n') + (isOneValue ? "" : "\n");
}

TextGrid gridOfTabText(const QString& text) {
    const std::string bytes = text.toStdString();
    exchange::RowSplitter splitter(bytes, '\t');
    TextGrid grid;
    qsizetype widest = 0;
    while (const std::optional<exchange::SplitRow> split = splitter.next()) {
        QStringList& row = grid.emplace_back();
        std::ranges::transform(split->cells, std::back_inserter(row), qt);
        widest = std::max(widest, row.size());
    }
    for (QStringList& row : grid) {
        row.resize(widest);
    }
    return grid;
}

} // namespace steelyard::widgets
