#include "widgets/exchange/import_preview.h"

#include "widgets/controls.h"
#include "widgets/models/result_table_model.h"
#include "widgets/placeholder.h"

#include <QHeaderView>
#include <QTableView>

namespace steelyard::widgets {
namespace {

exchange::ImportPlan planOrRefusal(const PackPtr& pack, const ImportSource& source,
                                   const exchange::ImportChoices& choices, const std::stop_token& stop) {
    try {
        if (!pack->isComplete()) {
            throw Error(Core::tr("a file of the pack cannot be read; mend it first, from the problems list"));
        }
        return source.book.empty() ? exchange::planImport(pack, source.section->key, source.sheet, choices, stop)
                                   : exchange::planImport(pack, source.book, choices, stop);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        return {.problems = {{.line = source.sheet.header.line, .message = error.message()}}};
    }
}

} // namespace

ImportOutcome ImportOutcome::of(const PackPtr& pack, const ImportSource& source, const exchange::ImportChoices& choices,
                                const std::stop_token& stop) {
    exchange::ImportPlan plan = planOrRefusal(pack, source, choices, stop);
    const Column line{"line", Core::tr("Row")};
    ImportOutcome outcome{.before = pack,
                          .after = plan.pack,
                          .rows = source.sheet.rows.size() + exchange::rowsIn(source.book),
                          .problems = {.columns = {line, {"column", Core::tr("Column")}, {"cause", Core::tr("Cause")}}},
                          .changes = {.columns = {line,
                                                  {"record", Core::tr("Record")},
                                                  {"field", Core::tr("Field")},
                                                  {"before", Core::tr("Before")},
                                                  {"after", Core::tr("After")}}},
                          .added = {.columns = {{"section", Core::tr("Section")}, {"record", Core::tr("Record")}}}};
    const auto nameSheet = [&](auto& row, const auto& name) {
        if (!source.book.empty()) {
            row.insert(row.begin(), name);
        }
    };
    nameSheet(outcome.problems.columns, Column{"sheet", Core::tr("Sheet")});
    nameSheet(outcome.changes.columns, Column{"sheet", Core::tr("Sheet")});
    for (exchange::SheetProblem& problem : plan.problems) {
        const exchange::Sheet& sheet = source.book.empty() ? source.sheet : source.book.at(problem.sheet);
        if (problem.remedy == exchange::Remedy::MapId && source.book.empty()) {
            problem.message = Core::tr("no column goes to 'id'; choose the one that tells the records apart");
        }
        if (std::ranges::count(outcome.leadingProblems, problem.remedy, &exchange::SheetProblem::remedy) == 0) {
            outcome.leadingProblems.push_back(problem);
        }
        const std::string heading(sheet.header.cell(problem.column - 1));
        outcome.problems.rows.push_back({static_cast<double>(problem.line),
                                         heading.empty() ? std::to_string(problem.column) : heading,
                                         Phrase(std::move(problem.message))});
        nameSheet(outcome.problems.rows.back(), sheet.tab);
    }
    for (exchange::CellChange& change : plan.changes) {
        outcome.firstRecord = outcome.firstRecord.empty() ? change.path.first(2) : outcome.firstRecord;
        const std::string section = change.path[0];
        std::string record = change.path[1];
        change.path.steps.erase(change.path.steps.begin(), change.path.steps.begin() + 2);
        outcome.changes.rows.push_back({static_cast<double>(change.line), std::move(record), change.path.str(),
                                        std::move(change.before), std::move(change.after)});
        nameSheet(outcome.changes.rows.back(), section);
    }
    // Those that the sheet only refers to are few, and are where a misspelling would show.
    std::ranges::stable_partition(plan.added, [&](const Path& record) { return record[0] != source.section->key; });
    for (const Path& record : plan.added) {
        outcome.added.rows.push_back({record[0], record[1]});
    }
    if (outcome.firstRecord.empty() && !plan.added.empty()) {
        outcome.firstRecord = plan.added.back();
    }
    for (const auto& [row, id] : plan.renumbered) {
        outcome.renumbered.push_back(id);
    }
    return outcome;
}

ImportPreview::ImportPreview()
    : problems_(addTable("problems", tr("Problems"), tr("No row is refused."))),
      changes_(addTable("changes", tr("Changes"), tr("No value changes."))),
      added_(addTable("added", tr("New records"), tr("No record is added."))) {
    setAccessibleName(tr("Preview"));
    setCurrentIndex(1);
    // A cause is often longer than its column is wide.
    auto* problems = static_cast<QTableView*>(widget(0));
    problems->setWordWrap(true);
    connect(problems->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [problems](const QModelIndex& current) { problems->resizeRowToContents(current.row()); });
}

ResultTableModel* ImportPreview::addTable(const QString& name, const QString& title, const QString& whenEmpty) {
    auto* table = new QTableView;
    auto* model = new ResultTableModel(table);
    present(*table, *model);
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->horizontalHeader()->setMaximumSectionSize(-1);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    sayWhenEmpty(*table, [whenEmpty] { return whenEmpty; });
    addTab(table, title);
    return model;
}

void ImportPreview::takeTables(ImportOutcome& outcome) {
    const bool wasRefused = problems_->rowCount() > 0;
    problems_->setTable(std::move(outcome.problems));
    changes_->setTable(std::move(outcome.changes));
    added_->setTable(std::move(outcome.added));
    for (int tab = 0; tab < count(); ++tab) {
        auto* table = static_cast<QTableView*>(widget(tab));
        const int rows = table->model()->rowCount();
        setTabText(tab, tr("%1 (%2)").arg(table->accessibleName(), QLocale().toString(rows)));
        table->horizontalHeader()->setVisible(rows > 0);
        for (int column = 0; column + 1 < table->model()->columnCount(); ++column) {
            table->resizeColumnToContents(column);
            table->setColumnWidth(column, std::min(table->columnWidth(column), fontMetrics().averageCharWidth() * 32));
        }
    }
    if (const bool isRefused = problems_->rowCount() > 0; isRefused != wasRefused) {
        setCurrentIndex(isRefused ? 0 : 1);
    }
}

} // namespace steelyard::widgets
