#pragma once

// Tab-separated text, as spreadsheets put it on the clipboard.

#include <QStringList>

namespace steelyard::widgets {

using TextGrid = QList<QStringList>;

/// A cell with a tab, a line end or a quotation mark is quoted.
QString tabText(const TextGrid& grid);
/// Takes any line ends, with or without a last one. Short rows are filled up. A quotation mark that does not enclose
/// its whole cell is only a character.
TextGrid gridOfTabText(QString text);

} // namespace steelyard::widgets
