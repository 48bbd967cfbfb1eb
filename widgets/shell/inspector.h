#pragma once

#include "widgets/models/record_model.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace steelyard::widgets {

class RecordActions;

/// Every field of the selected record, with the schema's help on the one under the cursor.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(PackSession& session);

    /// Shows the record that holds the value, with the cursor on the value.
    void inspect(const Path& path);
    [[nodiscard]] QTreeView& tree() const { return *tree_; }
    [[nodiscard]] const Path& record() const { return model_.record(); }

private:
    void refresh();
    void showHelp();
    void startAdding(const QModelIndex& index);
    void addActions();
    void enableActions();
    [[nodiscard]] const Value* currentValue() const;
    /// The tier, parameter or the like that the cursor is on, or else the record.
    [[nodiscard]] Path currentRecord() const;
    void moveBy(int places);
    bool removeCurrent();

    PackSession& session_;
    RecordModel model_;
    QLabel* title_;
    QTreeView* tree_;
    QLabel* help_;
    RecordActions* recordActions_ = nullptr;
    QAction* copyItem_ = nullptr;
    QList<QAction*> moves_;
};

} // namespace steelyard::widgets
