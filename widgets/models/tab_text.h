#pragma once

// Tab-separated text, as spreadsheets put it on the clipboard.

#include <QStringList>

namespace steelyard::widgets {

using TextGrid = QList<QStringList>;

/// A cell with a tab, a line end or a quotation mark is quoted.
QString tabText(const TextGrid& grid);
/// Splits as an import does. Short rows are filled up.
TextGrid gridOfTabText(const QString& text);

} // namespace steelyard::widgets
