#include "widgets/views/section_view.h"

#include "widgets/exchange/export_dialog.h"
#include "widgets/exchange/import_dialog.h"
#include "widgets/models/range_editor.h"
#include "widgets/models/view_actions.h"
#include "widgets/text.h"
#include "widgets/views/record_actions.h"
#include "widgets/views/result_pane.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>
#include <QToolButton>

namespace steelyard::widgets {

SectionView::SectionView(PackSession& session, const Field& section)
    : View(session, heading(section.key), shown(section.help)), section_(section), model_(session, section),
      table_(new QTableView), runner_(session, this) {
    present(*table_, model_);
    const auto* ranges = new RangeEditor(*table_, model_);
    addViewAction(*table_, tr("New…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N, Qt::Key_Insert},
                  [add = addNewRecordButton(tr("New…"), section.key)] { add->click(); });
    actions_ = new RecordActions(*table_, model_, [ranges] { return ranges->selectedRows(); });
    connect(actions_, &RecordActions::made, this, &SectionView::reveal);
    for (QAction* action : actions_->ofRecords()) {
        QPushButton* button = addButton(action->text(), [action] { action->trigger(); });
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    }
    const auto importHere = [&] { (new ImportDialog(*this, session, section.key))->open(); };
    addViewAction(*table_, tr("Import into This Table…"), {}, importHere);
    addViewAction(*table_, tr("Export This Table…"), {},
                  [&] { (new ExportDialog(*this, session, section.key))->open(); });
    addButton(tr("Import…"), importHere);
    controls().addStretch();
    QLineEdit* filter = filterBox(model_, tr("Filter, as in: ring level>40"));
    filter->setToolTip(tr("Words in any column; or a field with : = < or >, such as slot:ring"));
    controls().addWidget(filter);

    model_.refresh();
    labelIdColumn();
    table_->setObjectName("records");
    table_->setAccessibleName(windowTitle());
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->horizontalHeader()->setSortIndicatorClearable(true);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setSortingEnabled(true);
    followCursor(*table_, model_);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SectionView::followRecord);
    fitColumns();

    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(table_);
    const auto about =
        std::ranges::find(analyses(), section.key, [](const Analysis& a) { return sectionOf(a.options.front()); });
    // All that a rule set shows by itself is an empty board.
    if (about != analyses().end() && section.key != "gomoku_rules") {
        analysis_ = &*about;
        parts->addWidget(new ResultPane(runner_));
        parts->setSizes({450, 550});
    }
    body().addWidget(parts);
}

void SectionView::labelIdColumn() {
    QHeaderView* ids = table_->verticalHeader();
    ids->setMinimumWidth(fontMetrics().averageCharWidth() * 8);
    ids->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(ids, &QWidget::customContextMenuRequested, this, [this, ids](QPoint point) {
        if (const int row = ids->logicalIndexAt(point);
            row >= 0 && !table_->selectionModel()->rowIntersectsSelection(row)) {
            table_->selectRow(row);
        }
        QMenu::exec(table_->actions(), ids->mapToGlobal(point), nullptr, table_);
    });
    connect(ids, &QHeaderView::sectionDoubleClicked, this, [this] { actions_->rename().trigger(); });

    auto* corner = new QToolButton(table_);
    corner->setText(tr("ID"));
    corner->setToolTip(tr("Sort by ID"));
    corner->setAutoRaise(true);
    corner->setFocusPolicy(Qt::NoFocus);
    connect(corner, &QToolButton::clicked, this, [this] { table_->sortByColumn(-1, Qt::AscendingOrder); });
    const auto place = [this, corner] {
        corner->setGeometry(QRect(table_->contentsRect().topLeft(), table_->viewport()->pos() - QPoint(1, 1)));
    };
    for (const QHeaderView* header : {ids, table_->horizontalHeader()}) {
        connect(header, &QHeaderView::geometriesChanged, corner, place, Qt::QueuedConnection);
    }
}

Path SectionView::currentRecord() const {
    return model_.pathAt(table_->currentIndex());
}

void SectionView::reveal(const Path& path) {
    if (!model_.indexOf(path.first(2)).isValid()) {
        findChild<QLineEdit*>("filter")->clear();
    }
    moveCursorTo(*table_, model_.indexOf(path.first(2), path.size() > 2 ? model_.columnOf(path[2]) : 0));
    table_->scrollTo(table_->currentIndex());
    table_->setFocus();
}

void SectionView::refresh() {
    const QModelIndex before = table_->currentIndex();
    model_.refresh();
    const Value* records = session().find({section_.key});
    notice().say(records == nullptr || records->children.empty()
                     ? tr("There are none yet. Press New to make the first, import a sheet, or paste rows that begin "
                          "with an ID.")
                     : QString());
    if (!table_->currentIndex().isValid()) {
        moveCursorTo(*table_, model_.index(std::max(0, std::min(before.row(), model_.rowCount() - 1)),
                                           std::max(0, before.column())));
    }
    followRecord();
}

void SectionView::followRecord() {
    const Path record = currentRecord();
    actions_->enable(!record.empty());
    if (analysis_ == nullptr || record.empty()) {
        runner_.clear();
        return;
    }
    Options options{{analysis_->options.front().name, record.back()}};
    // A base is first seen at its own level.
    if (const Value* level = session().find(record / "level");
        level != nullptr && std::ranges::count(analysis_->options, "level", &OptionSpec::name) > 0) {
        options.add("level", std::string(level->text));
    }
    runner_.run(analysis_->name, options);
}

void SectionView::fitColumns() {
    table_->horizontalHeader()->setResizeContentsPrecision(24);
    table_->resizeColumnsToContents();
    const int widest = fontMetrics().averageCharWidth() * 40;
    for (int column = 0; column < model_.columnCount(); ++column) {
        table_->setColumnWidth(column, std::clamp(table_->columnWidth(column), 70, widest));
    }
}

} // namespace steelyard::widgets
