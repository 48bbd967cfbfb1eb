#pragma once

#include "core/pack/schema.h"
#include "core/support/path.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace steelyard::widgets {

/// Every section and field of the format, with its help, its limits and its default, to search and to read.
class FieldGuide : public QDialog {
    Q_OBJECT

public:
    explicit FieldGuide(QWidget* parent);

    /// Turns to the field that a value of a pack belongs to.
    void turnTo(const Path& value);

private:
    void addFields(QTreeWidgetItem& parent, const Type& type);
    void explain(const QTreeWidgetItem* item);

    QLineEdit* filter_;
    QTreeWidget* tree_;
    QLabel* help_;
};

} // namespace steelyard::widgets
