#pragma once

#include "core/analysis/result.h"
#include "widgets/exchange/import_setup.h"

#include <QTabWidget>

namespace steelyard::widgets {

class ResultTableModel;

/// What an import would do, ready to show.
struct ImportOutcome {
    /// Throws only Cancelled.
    static ImportOutcome of(const PackPtr& pack, const ImportSource& source, const exchange::ImportChoices& choices,
                            const std::stop_token& stop);

    PackPtr before;
    /// Null if the import is refused.
    PackPtr after;
    /// Where to look afterwards.
    Path firstRecord;
    std::size_t rows = 0;
    /// The IDs that were numbered because their names repeat.
    std::vector<std::string> renumbered;
    /// The first problem, and then the first that each remedy may mend.
    std::vector<exchange::SheetProblem> leadingProblems;
    Table problems;
    Table changes;
    Table added;
};

/// The problems, the changes and the new records, a tab for each.
class ImportPreview : public QTabWidget {
    Q_OBJECT

public:
    ImportPreview();

    /// Moves the tables out of the outcome.
    void takeTables(ImportOutcome& outcome);

private:
    ResultTableModel* addTable(const QString& name, const QString& title, const QString& whenEmpty);

    ResultTableModel* problems_;
    ResultTableModel* changes_;
    ResultTableModel* added_;
};

} // namespace steelyard::widgets
