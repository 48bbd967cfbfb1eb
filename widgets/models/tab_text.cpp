#include "widgets/models/tab_text.h"

#include "core/analysis/exchange/cell_text.h"
#include "widgets/text.h"

#include <optional>

namespace steelyard::widgets {
namespace {

bool endsCell(const QString& text, qsizetype at) {
    return at >= text.size() || text[at] == '\t' || text[at] == '\n';
}

/// Past the closing quotation mark, if the cell that starts here is a quoted one.
std::optional<qsizetype> quotedEnd(const QString& text, qsizetype start) {
    if (start >= text.size() || text[start] != '"') {
        return std::nullopt;
    }
    qsizetype mark = text.indexOf('"', start + 1);
    while (mark >= 0 && mark + 1 < text.size() && text[mark + 1] == '"') {
        mark = text.indexOf('"', mark + 2);
    }
    return mark >= 0 && endsCell(text, mark + 1) ? std::optional(mark + 1) : std::nullopt;
}

} // namespace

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

TextGrid gridOfTabText(QString text) {
    text.replace("\r\n", "\n").replace('\r', '\n');
    TextGrid grid;
    qsizetype widest = 0;
    for (qsizetype at = 0; at < text.size();) {
        QStringList& row = grid.emplace_back();
        for (bool rowGoesOn = true; rowGoesOn;) {
            qsizetype end = at;
            if (const auto quoted = quotedEnd(text, at)) {
                end = *quoted;
                row << text.sliced(at + 1, end - at - 2).replace("\"\"", "\"");
            } else {
                while (!endsCell(text, end)) {
                    ++end;
                }
                row << text.sliced(at, end - at);
            }
            rowGoesOn = end < text.size() && text[end] == '\t';
            at = end + 1;
        }
        widest = std::max(widest, row.size());
    }
    for (QStringList& row : grid) {
        row.resize(widest);
    }
    return grid;
}

} // namespace steelyard::widgets
