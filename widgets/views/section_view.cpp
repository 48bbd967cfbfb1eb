#include "widgets/views/section_view.h"

#include "widgets/session/record_edits.h"
#include "widgets/text.h"
#include "widgets/views/result_pane.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>

namespace steelyard::widgets {

SectionView::SectionView(PackSession& session, const Field& section)
    : View(session, heading(section.key), shown(section.help)), section_(section), model_(session, section),
      table_(new QTableView), runner_(session, this) {
    const auto onRecord = [this](auto edit) {
        return [this, edit] {
            if (const Path result = edit(this, this->session(), currentRecord()); !result.empty()) {
                reveal(result);
            }
        };
    };
    addNewRecordButton(tr("New…"), section.key);
    recordButtons_ = {addButton(tr("Duplicate…"), onRecord(duplicateRecord)),
                      addButton(tr("Rename…"), onRecord(renameRecord)),
                      addButton(tr("Delete"), [this] { removeRecord(this, this->session(), currentRecord()); })};
    controls().addStretch();
    controls().addWidget(filterBox(model_, tr("Filter by ID or name")));

    present(*table_, model_);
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
    if (about != analyses().end()) {
        analysis_ = &*about;
        parts->addWidget(new ResultPane(runner_));
        parts->setSizes({450, 550});
    }
    body().addWidget(parts);
}

Path SectionView::currentRecord() const {
    return model_.pathAt(table_->currentIndex());
}

void SectionView::reveal(const Path& path) {
    if (!model_.indexOf(path.first(2)).isValid()) {
        findChild<QLineEdit*>("filter")->clear();
    }
    table_->setCurrentIndex(model_.indexOf(path.first(2), path.size() > 2 ? model_.columnOf(path[2]) : 0));
    table_->scrollTo(table_->currentIndex());
    table_->setFocus();
}

void SectionView::refresh() {
    model_.refresh();
    const Value* records = session().find({section_.key});
    notice().say(records == nullptr || records->children.empty()
                     ? tr("There are none yet. Press New to make the first.")
                     : QString());
    if (!table_->currentIndex().isValid()) {
        table_->setCurrentIndex(model_.index(0, 0));
    }
    followRecord();
}

void SectionView::followRecord() {
    const Path record = currentRecord();
    for (QPushButton* button : recordButtons_) {
        button->setEnabled(!record.empty());
    }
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
    table_->resizeColumnsToContents();
    const int widest = fontMetrics().averageCharWidth() * 40;
    for (int column = 0; column < model_.columnCount(); ++column) {
        table_->setColumnWidth(column, std::clamp(table_->columnWidth(column), 70, widest));
    }
}

} // namespace steelyard::widgets
