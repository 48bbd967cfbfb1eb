#include "widgets/shell/inspector.h"

#include "widgets/controls.h"
#include "widgets/models/cell_delegate.h"
#include "widgets/models/range_editor.h"
#include "widgets/models/view_actions.h"
#include "widgets/session/record_edits.h"
#include "widgets/text.h"
#include "widgets/views/record_actions.h"
#include "widgets/views/uses_dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QToolButton>
#include <QTreeView>

namespace steelyard::widgets {

Inspector::Inspector(PackSession& session)
    : session_(session), model_(session), title_(plainLabel()), tree_(new QTreeView), help_(plainLabel({}, true)) {
    QFont bold = font();
    bold.setBold(true);
    title_->setFont(bold);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    help_->setObjectName("help");
    help_->setAlignment(Qt::AlignTop);
    help_->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 4, 6, 2);
    auto* header = new QToolButton;
    header->setText(tr("Pack"));
    header->setToolTip(tr("Show the pack's own name and notes"));
    header->setAutoRaise(true);
    connect(header, &QToolButton::clicked, this, [this] { inspect({"pack"}); });
    auto* top = new QHBoxLayout;
    top->addWidget(title_, 1);
    top->addWidget(header);
    column->addLayout(top);
    column->addWidget(tree_, 1);
    column->addWidget(help_);

    present(*tree_, model_);
    static_cast<CellDelegate*>(tree_->itemDelegate())->alignsNumbers = false;
    tree_->setAccessibleName(tr("Fields"));
    tree_->setIndentation(12);
    addActions();
    refresh();
    tree_->setColumnWidth(RecordModel::KeyColumn, fontMetrics().averageCharWidth() * 18);

    connect(&session, &PackSession::changed, this, &Inspector::refresh);
    connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this, &Inspector::showHelp);
    connect(tree_, &QTreeView::clicked, this, &Inspector::startAdding);
    // Queued, because the editor that made the addition is still closing.
    connect(&model_, &RecordModel::added, this, &Inspector::inspect, Qt::QueuedConnection);
    connect(
        &model_, &RecordModel::renameWanted, this,
        [this](const Path& path, const QString& id) { inspect(renameRecord(this, session_, path, id)); },
        Qt::QueuedConnection);
}

void Inspector::addActions() {
    (new RangeEditor(*tree_, model_))->takesClearing = [this] { return removeCurrent(); };
    addViewAction(*tree_, tr("Add to List or Map"), {Qt::Key_Insert}, [this] {
        // The nearest that is round the cursor.
        for (Path path = model_.pathAt(tree_->currentIndex()); !path.empty(); path = path.parent()) {
            const QModelIndex row = model_.indexOf(path / "");
            if (row.isValid() && typeSteps(path).back().type->element) {
                tree_->scrollTo(row);
                startAdding(row);
                return;
            }
        }
        startAdding(tree_->currentIndex());
    });
    copyItem_ = addViewAction(*tree_, tr("Duplicate Item"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                              [this] { model_.duplicateItem(model_.pathAt(tree_->currentIndex())); });
    moves_ = {addViewAction(*tree_, tr("Move Up"), {Qt::CTRL | Qt::Key_Up}, [this] { moveBy(-1); }),
              addViewAction(*tree_, tr("Move Down"), {Qt::CTRL | Qt::Key_Down}, [this] { moveBy(1); })};
    addViewSeparator(*tree_);
    recordActions_ = new RecordActions(*tree_, model_, [this] { return std::vector{currentRecord()}; });
    connect(recordActions_, &RecordActions::made, this, &Inspector::inspect);
}

void Inspector::enableActions() {
    const Value* value = currentValue();
    const Type* holder = value != nullptr ? value->parent->type : nullptr;
    const bool isItem = holder != nullptr && holder->kind == Kind::List;
    const bool hasOrder = isItem || (holder != nullptr && (holder->ordered || holder->kind == Kind::Weight));
    moves_[0]->setEnabled(hasOrder && value != value->parent->children.front());
    moves_[1]->setEnabled(hasOrder && value != value->parent->children.back());
    copyItem_->setEnabled(isItem);
    recordActions_->enable(currentRecord().size() >= 2 && model_.rowCount() > 0, currentRecord().size() == 2);
    recordActions_->duplicate().setEnabled(!isItem && recordActions_->rename().isEnabled());
}

const Value* Inspector::currentValue() const {
    return tree_->currentIndex().isValid() ? session_.find(model_.pathAt(tree_->currentIndex())) : nullptr;
}

Path Inspector::currentRecord() const {
    const Value* value = currentValue();
    return value != nullptr && value->parent->type->declares ? value->path() : model_.record();
}

void Inspector::inspect(const Path& path) {
    const Path record = path.first(!path.empty() && sameId(path[0], "pack") ? 1 : 2);
    const Value* value = session_.find(record);
    if (value == nullptr || record.empty() || value->type->kind != Kind::Record) {
        return;
    }
    if (record != model_.record()) {
        model_.setRecord(record);
        refresh();
    }
    // A key that holds dots is one step of a row's path.
    const Value* there = session_.find(path);
    Path shownPath = there != nullptr ? there->path() : path;
    while (shownPath.size() > record.size() && !model_.indexOf(shownPath).isValid()) {
        shownPath = shownPath.parent();
    }
    if (const QModelIndex index = model_.indexOf(shownPath, RecordModel::ValueColumn); index.isValid()) {
        tree_->scrollTo(index);
        moveCursorTo(*tree_, index);
    }
}

void Inspector::refresh() {
    model_.refresh();
    title_->setText(model_.rowCount() > 0 ? qt(model_.record().str()) : tr("Select a record to see all its fields"));
    showHelp();
}

void Inspector::showHelp() {
    const QModelIndex current = tree_->currentIndex();
    const Cell& value = model_.cellAt(current.siblingAtColumn(RecordModel::ValueColumn));
    const Path row = model_.pathAt(current);
    QString help;
    for (const TypedStep& step :
         row.empty() ? std::vector<TypedStep>{} : typeSteps(RecordModel::isAddRow(row) ? row.parent() : row)) {
        help = step.field != nullptr ? sentence(shown(step.field->help)).remove('`') : help;
    }
    help_->setText(value.faulty ? value.tip : help);
    help_->setToolTip(plainTip(help_->text()));
    enableActions();
}

void Inspector::startAdding(const QModelIndex& index) {
    const Path row = model_.pathAt(index);
    const QModelIndex key = index.siblingAtColumn(RecordModel::KeyColumn);
    if (!RecordModel::isAddRow(row) || tree_->indexWidget(key) != nullptr) {
        return;
    }
    if (model_.flags(key).testFlag(Qt::ItemIsEditable)) {
        moveCursorTo(*tree_, key);
        tree_->edit(key);
    } else {
        model_.addItem(row.parent());
    }
}

void Inspector::moveBy(int places) {
    const Value& value = *currentValue();
    const auto& siblings = value.parent->children;
    const auto position = static_cast<std::size_t>(std::ranges::find(siblings, &value) - siblings.begin() + places);
    const Path path = value.path();
    const Path moved = value.parent->type->kind == Kind::List ? path.parent() / position : path;
    if (session_.edit(tr("Move %1").arg(qt(path.str())), [&](Draft& draft) { draft.move(path, position); })) {
        inspect(moved);
    }
}

bool Inspector::removeCurrent() {
    if (tree_->selectionModel()->selectedIndexes().size() > 1) {
        return false;
    }
    // Tiers and parameters may be in use, and a key stands for its entry.
    if (const Path record = currentRecord(); record.size() > 2) {
        deleteRecords(*this, session_, {record});
    } else if (const Path row = model_.pathAt(tree_->currentIndex()); !row.empty() && !RecordModel::isAddRow(row)) {
        session_.setValue(row, {});
    }
    return true;
}

} // namespace steelyard::widgets
