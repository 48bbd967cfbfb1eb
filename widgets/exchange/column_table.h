#pragma once

#include "widgets/exchange/import_setup.h"

#include <QTableView>

namespace steelyard::widgets {

class ColumnModel;

/// A row for each value that new records are given, and for each column of a sheet, with a picker for its field.
class ColumnTable : public QTableView {
    Q_OBJECT

public:
    enum Part { Heading, Values, Target };

    ColumnTable();

    void showSheet(PackPtr pack, std::shared_ptr<const ImportSource> source, ImportSetup setup);
    [[nodiscard]] const ImportSetup& setup() const;
    void changeSetup(const std::function<void(ImportSetup&)>& change);
    /// Adds a value for new records, and lets the user type what is left empty.
    void addFill(const QString& field, const QString& cell);

Q_SIGNALS:
    void setupChanged();

private:
    void hideBlankColumns();

    ColumnModel* model_;
};

} // namespace steelyard::widgets
