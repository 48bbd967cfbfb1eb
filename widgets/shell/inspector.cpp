#include "widgets/shell/inspector.h"

#include "widgets/controls.h"
#include "widgets/models/cell_delegate.h"
#include "widgets/session/record_edits.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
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
    column->addWidget(title_);
    column->addWidget(tree_, 1);
    column->addWidget(help_);

    present(*tree_, model_);
    static_cast<CellDelegate*>(tree_->itemDelegate())->alignsNumbers = false;
    tree_->setAccessibleName(tr("Fields"));
    tree_->setIndentation(12);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    refresh();
    tree_->setColumnWidth(RecordModel::KeyColumn, fontMetrics().averageCharWidth() * 18);

    connect(&session, &PackSession::changed, this, &Inspector::refresh);
    connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this, &Inspector::showHelp);
    connect(tree_, &QTreeView::clicked, this, &Inspector::startAdding);
    connect(tree_, &QTreeView::customContextMenuRequested, this, &Inspector::showMenu);
    // Queued, because the editor that made the addition is still closing.
    connect(&model_, &RecordModel::added, this, &Inspector::inspect, Qt::QueuedConnection);
    auto* add = new QAction(tree_);
    add->setShortcut(Qt::Key_Insert);
    add->setShortcutContext(Qt::WidgetShortcut);
    tree_->addAction(add);
    connect(add, &QAction::triggered, this, [this] { startAdding(tree_->currentIndex()); });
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
    Path shownPath = path;
    while (shownPath.size() > record.size() && !model_.indexOf(shownPath).isValid()) {
        shownPath = shownPath.parent();
    }
    if (const QModelIndex index = model_.indexOf(shownPath, RecordModel::ValueColumn); index.isValid()) {
        tree_->scrollTo(index);
        tree_->setCurrentIndex(index);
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
}

void Inspector::startAdding(const QModelIndex& index) {
    const Path row = model_.pathAt(index);
    const QModelIndex key = index.siblingAtColumn(RecordModel::KeyColumn);
    if (!RecordModel::isAddRow(row) || tree_->indexWidget(key) != nullptr) {
        return;
    }
    if (model_.flags(key).testFlag(Qt::ItemIsEditable)) {
        tree_->setCurrentIndex(key);
        tree_->edit(key);
    } else {
        model_.addItem(row.parent());
    }
}

void Inspector::showMenu(QPoint pixel) {
    const Path path = model_.pathAt(tree_->indexAt(pixel));
    const Value* value = path.empty() ? nullptr : session_.find(path);
    if (value == nullptr) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Type& container = *value->parent->type;
    if (container.declares) {
        menu->addAction(tr("Rename…"), this, [this, path] { inspect(renameRecord(this, session_, path)); });
    }
    if (container.ordered || container.kind == Kind::List || container.kind == Kind::Weight) {
        const auto& siblings = value->parent->children;
        const auto position = static_cast<std::size_t>(std::ranges::find(siblings, value) - siblings.begin());
        const auto addMove = [&](const QString& text, std::size_t to) {
            menu->addAction(
                    text, this,
                    [this, path, text, to] { session_.edit(text, [&](Draft& draft) { draft.move(path, to); }); })
                ->setEnabled(to < siblings.size());
        };
        addMove(tr("Move Up"), position - 1);
        addMove(tr("Move Down"), position + 1);
    }
    menu->addAction(value->field != nullptr ? tr("Reset to Default") : tr("Remove"), this,
                    [this, path] { removeRecord(this, session_, path); });
    menu->popup(tree_->viewport()->mapToGlobal(pixel));
}

} // namespace steelyard::widgets
