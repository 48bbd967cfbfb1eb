#pragma once

class QTableView;

namespace steelyard::widgets {

/// The look that present() gives a table, for one with a model of another kind.
void styleTable(QTableView& table);

} // namespace steelyard::widgets
