#pragma once

#include "widgets/models/path_model.h"

class QAbstractItemView;
class QAction;

namespace steelyard::widgets {

/// Gives a table or a tree the actions on whole records, tiers and parameters. It lives as long as the view.
class RecordActions : public QObject {
    Q_OBJECT

public:
    /// `selected` gives the records to act on. Those actions that take only one take the first.
    RecordActions(QAbstractItemView& view, PathModel& model, std::function<std::vector<Path>()> selected);

    [[nodiscard]] QList<QAction*> ofRecords() const { return {duplicate_, rename_, delete_, move_, uses_}; }
    [[nodiscard]] QAction& duplicate() const { return *duplicate_; }
    [[nodiscard]] QAction& rename() const { return *rename_; }
    /// Only a section's record can go to another file.
    void enable(bool enabled, bool movable = true) const;

Q_SIGNALS:
    /// A copy, or a record under its new ID.
    void made(const steelyard::Path& record);

private:
    QAction* duplicate_;
    QAction* rename_;
    QAction* delete_;
    QAction* move_;
    QAction* uses_;
};

} // namespace steelyard::widgets
