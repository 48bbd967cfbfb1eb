#pragma once

#include "widgets/models/path_model.h"
#include "widgets/models/tab_text.h"

class QAbstractItemView;

namespace steelyard::widgets {

/// Makes a presented table or tree work as a spreadsheet does: cut, copy, paste, clear, fill down, revert, and typing
/// into many cells. Each is one undo step, made whole or not at all. It lives as long as the view.
class RangeEditor : public QObject {
    Q_OBJECT

public:
    RangeEditor(QAbstractItemView& view, PathModel& model);

    /// The rows in which anything is selected, from the top down.
    [[nodiscard]] std::vector<Path> selectedRows() const;
    /// Is asked before the selected cells are cleared, and says whether it dealt with them.
    std::function<bool()> takesClearing;

private:
    struct Range {
        /// In column 0, from the top down.
        std::vector<QModelIndex> rows;
        std::vector<int> columns;
        /// The selected ones, row by row.
        std::vector<QModelIndex> cells;
    };

    [[nodiscard]] Range range() const;
    [[nodiscard]] bool holdsWholeRecords(const Range& selected) const;
    [[nodiscard]] QModelIndex below(const QModelIndex& index) const;
    /// The cells that stand for a value.
    [[nodiscard]] std::vector<Cell> valueCells() const;
    [[nodiscard]] std::optional<CellEdit> pasteInto(const QModelIndex& index, const QString& text) const;

    void addActions();
    void copy(bool withHeadings) const;
    void clear();
    void paste(bool asRecords);
    bool pasteGrid(const TextGrid& grid, const Range& selected);
    void fillDown();
    void revert();
    bool typeIntoAll(const QModelIndex& index, const QString& typed);

    QAbstractItemView& view_;
    PathModel& model_;
};

} // namespace steelyard::widgets
