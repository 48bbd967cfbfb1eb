#include "widgets/models/range_editor.h"

#include "core/pack/record_batch.h"
#include "widgets/models/cell_delegate.h"
#include "widgets/models/section_model.h"
#include "widgets/models/view_actions.h"
#include "widgets/text.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QTableView>
#include <QTreeView>

#include <set>

namespace steelyard::widgets {
namespace {

/// Sorts rows as a tree shows them.
std::vector<int> rowTrail(QModelIndex index) {
    std::vector<int> trail;
    for (; index.isValid(); index = index.parent()) {
        trail.insert(trail.begin(), index.row());
    }
    return trail;
}

bool isUnfolded(const QAbstractItemView& view, QModelIndex parent) {
    const auto* tree = qobject_cast<const QTreeView*>(&view);
    while (parent.isValid() && tree != nullptr && tree->isExpanded(parent)) {
        parent = parent.parent();
    }
    return !parent.isValid();
}

} // namespace

RangeEditor::RangeEditor(QAbstractItemView& view, PathModel& model) : QObject(&view), view_(view), model_(model) {
    view.setSelectionMode(QAbstractItemView::ExtendedSelection);
    if (view.contextMenuPolicy() == Qt::DefaultContextMenu) {
        view.setContextMenuPolicy(Qt::ActionsContextMenu);
    }
    // Clearing a range takes the place of clearing one cell.
    for (QAction* action : view.actions()) {
        if (action->shortcut() == QKeySequence::Delete) {
            delete action;
        }
    }
    addActions();
    auto* delegate = static_cast<CellDelegate*>(view.itemDelegate());
    delegate->takesTyped = [this](const QModelIndex& index, const QString& typed) { return typeIntoAll(index, typed); };
    connect(delegate, &CellDelegate::closeEditor, this, [this](QWidget*, QAbstractItemDelegate::EndEditHint hint) {
        const QModelIndex next = below(view_.currentIndex());
        const QItemSelection selection = view_.selectionModel()->selection();
        if (hint == QAbstractItemDelegate::SubmitModelCache && qobject_cast<QTableView*>(&view_) != nullptr &&
            next.isValid() && selection.size() == 1 && selection.front().topLeft() == selection.front().bottomRight()) {
            moveCursorTo(view_, next);
        }
    });
}

void RangeEditor::addActions() {
    addViewAction(view_, tr("Cut"), QKeySequence::keyBindings(QKeySequence::Cut), [this] {
        copy(false);
        clear();
    });
    addViewAction(view_, tr("Copy"), QKeySequence::keyBindings(QKeySequence::Copy), [this] { copy(false); });
    addViewAction(view_, tr("Copy with Headings"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [this] { copy(true); });
    addViewAction(view_, tr("Paste"), QKeySequence::keyBindings(QKeySequence::Paste), [this] { paste(false); });
    if (dynamic_cast<SectionModel*>(&model_) != nullptr) {
        addViewAction(view_, tr("Paste as Records"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}, [this] { paste(true); });
    }
    addViewSeparator(view_);
    addViewAction(view_, tr("Fill Down"), {Qt::CTRL | Qt::Key_D}, [this] { fillDown(); });
    addViewAction(view_, tr("Clear Values"), {QKeySequence::Delete}, [this] { clear(); });
    addViewAction(view_, tr("Revert to Saved"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, [this] { revert(); });
    if (qobject_cast<QTableView*>(&view_) != nullptr) {
        const auto widen = [this](QItemSelectionModel::SelectionFlag direction) {
            return [this, direction] {
                view_.selectionModel()->select(view_.selectionModel()->selection(),
                                               QItemSelectionModel::ClearAndSelect | direction);
            };
        };
        addViewAction(view_, tr("Select Columns"), {Qt::CTRL | Qt::Key_Space}, widen(QItemSelectionModel::Columns));
        addViewAction(view_, tr("Select Rows"), {Qt::SHIFT | Qt::Key_Space}, widen(QItemSelectionModel::Rows));
    }
    addViewSeparator(view_);
}

RangeEditor::Range RangeEditor::range() const {
    QItemSelection selection = view_.selectionModel()->selection();
    if (selection.isEmpty() && view_.currentIndex().isValid()) {
        selection.select(view_.currentIndex(), view_.currentIndex());
    }
    std::map<std::vector<int>, std::pair<QModelIndex, std::set<int>>> rows;
    std::set<int> columns;
    for (const QItemSelectionRange& block : selection) {
        for (int row = block.top(); row <= block.bottom() && isUnfolded(view_, block.parent()); ++row) {
            const QModelIndex start = model_.index(row, 0, block.parent());
            auto& [index, own] = rows[rowTrail(start)];
            index = start;
            for (int column = block.left(); column <= block.right(); ++column) {
                own.insert(column);
                columns.insert(column);
            }
        }
    }
    Range selected{.columns = {columns.begin(), columns.end()}};
    for (const auto& [index, own] : rows | std::views::values) {
        selected.rows.push_back(index);
        for (const int column : own) {
            selected.cells.push_back(index.siblingAtColumn(column));
        }
    }
    return selected;
}

std::vector<Path> RangeEditor::selectedRows() const {
    std::vector<Path> paths;
    for (const QModelIndex& row : range().rows) {
        paths.push_back(model_.pathAt(row));
    }
    return paths;
}

bool RangeEditor::holdsWholeRecords(const Range& selected) const {
    return dynamic_cast<SectionModel*>(&model_) != nullptr &&
           selected.cells.size() == selected.rows.size() * model_.columnCount();
}

QModelIndex RangeEditor::below(const QModelIndex& index) const {
    const auto* tree = qobject_cast<QTreeView*>(&view_);
    return tree != nullptr ? tree->indexBelow(index) : index.siblingAtRow(index.row() + 1);
}

std::vector<Cell> RangeEditor::valueCells() const {
    std::vector<Cell> cells;
    for (const QModelIndex& index : range().cells) {
        if (const Cell& cell = model_.cellAt(index); cell.type != nullptr && !cell.path.empty()) {
            cells.push_back(cell);
        }
    }
    return cells;
}

void RangeEditor::copy(bool withHeadings) const {
    const Range selected = range();
    const auto* section = dynamic_cast<SectionModel*>(&model_);
    const bool withIds = withHeadings || holdsWholeRecords(selected);
    TextGrid grid;
    if (withHeadings) {
        QStringList& headings = grid.emplace_back(QStringList{"id"});
        for (const int column : selected.columns) {
            headings << (section != nullptr ? qt(section->keyOf(column))
                                            : model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        }
    }
    auto next = selected.cells.begin();
    for (const QModelIndex& row : selected.rows) {
        const Path path = model_.pathAt(row);
        QStringList& line = grid.emplace_back();
        if (withIds) {
            line << guardedText(qt(section != nullptr ? path.back() : path.str()));
        }
        for (const int column : selected.columns) {
            const bool chosen = next != selected.cells.end() && *next == row.siblingAtColumn(column);
            line << (chosen ? copiedText(model_.cellAt(*next++)) : QString());
        }
    }
    if (!grid.isEmpty()) {
        QApplication::clipboard()->setText(tabText(grid));
    }
}

void RangeEditor::clear() {
    if (takesClearing && takesClearing()) {
        return;
    }
    const std::vector<Cell> cells = valueCells();
    if (cells.size() == 1 && model_.cellAt(view_.currentIndex()).path == cells.front().path && !cells.front().checked) {
        model_.setData(view_.currentIndex(), QString(), Qt::EditRole);
        return;
    }
    // From the bottom up, so that the items of a list keep their positions.
    std::vector<CellEdit> edits;
    for (const Cell& cell : cells | std::views::reverse) {
        if (nodeAt(*model_.session().pack(), cell.path) != nullptr) {
            edits.push_back({cell.path, {}});
        }
    }
    model_.apply(tr("Clear cells"), std::move(edits), true);
}

std::optional<CellEdit> RangeEditor::pasteInto(const QModelIndex& index, const QString& text) const {
    try {
        return pastedEdit(model_.cellAt(index), text);
    } catch (const Error& error) {
        const QString column = model_.headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString();
        throw error.path().empty() ? Error(Core::tr("%1, column “%2”: %3")
                                               .arg(model_.pathAt(index).str(), column.toStdString(), error.message()))
                                   : error;
    }
}

void RangeEditor::paste(bool asRecords) {
    const TextGrid grid = gridOfTabText(QApplication::clipboard()->text());
    const Range selected = range();
    auto* section = dynamic_cast<SectionModel*>(&model_);
    if (grid.isEmpty()) {
        return;
    }
    attempt(model_.session(), [&] {
        // A row with one cell more than the table has columns can only begin with an ID.
        const qsizetype width = grid.front().size();
        if (section != nullptr && (asRecords || SectionModel::hasHeadings(grid) || width > model_.columnCount() ||
                                   holdsWholeRecords(selected))) {
            return model_.apply(tr("Paste records"), section->editsOfRecords(grid), true);
        }
        return !selected.cells.empty() && pasteGrid(grid, selected);
    });
}

bool RangeEditor::pasteGrid(const TextGrid& grid, const Range& selected) {
    const auto height = static_cast<std::size_t>(grid.size());
    const auto width = static_cast<std::size_t>(grid.front().size());
    // It repeats over a selection that it fits a whole number of times, and otherwise starts at the corner.
    Range target = selected;
    if (selected.rows.size() % height != 0) {
        target.rows.resize(1);
        while (target.rows.size() < height && below(target.rows.back()).isValid()) {
            target.rows.push_back(below(target.rows.back()));
        }
    }
    if (selected.columns.size() % width != 0) {
        target.columns.resize(std::min<std::size_t>(width, model_.columnCount() - selected.columns.front()));
        std::iota(target.columns.begin(), target.columns.end(), selected.columns.front());
    }
    if (target.rows.size() < height || target.columns.size() < width) {
        throw Error(
            Core::tr("the clipboard has %1 × %2 cells, and from here there is room for %3 × %4")
                .arg(height, width, std::min(height, target.rows.size()), std::min(width, target.columns.size())));
    }
    const bool isOneValue = height * width == 1;
    std::vector<CellEdit> edits;
    auto next = selected.cells.begin();
    for (std::size_t row = 0; row < target.rows.size(); ++row) {
        for (std::size_t column = 0; column < target.columns.size(); ++column) {
            const QModelIndex index = target.rows[row].siblingAtColumn(target.columns[column]);
            if (isOneValue && (next == selected.cells.end() || *next != index)) {
                continue;
            }
            next += isOneValue ? 1 : 0;
            if (auto edit = pasteInto(index, grid[row % height][column % width])) {
                edits.push_back(std::move(*edit));
            }
        }
    }
    return model_.apply(tr("Paste"), std::move(edits), true);
}

void RangeEditor::fillDown() {
    attempt(model_.session(), [&] {
        std::map<int, QString> tops;
        std::vector<CellEdit> edits;
        Range selected = range();
        // One row takes from the row above it.
        for (const int column : selected.rows.size() == 1 ? selected.columns : std::vector<int>{}) {
            const QModelIndex& row = selected.rows.front();
            selected.cells.insert(selected.cells.begin(), row.sibling(row.row() - 1, column));
        }
        for (const QModelIndex& index : selected.cells) {
            const Cell& cell = model_.cellAt(index);
            if (cell.type == nullptr || cell.path.empty()) {
                continue;
            }
            const auto [top, isTop] = tops.try_emplace(index.column(), copiedText(cell));
            if (auto edit = isTop ? std::nullopt : pasteInto(index, top->second)) {
                edits.push_back(std::move(*edit));
            }
        }
        return model_.apply(tr("Fill down"), std::move(edits), true);
    });
}

void RangeEditor::revert() {
    PackSession& session = model_.session();
    std::vector<Path> paths;
    for (const Cell& cell : valueCells()) {
        // A record that is new has nothing to go back to, and a value brings back all that is in it.
        const bool isInLast = !paths.empty() && cell.path.startsWith(paths.back());
        if (cell.unsaved && !isInLast &&
            session.savedPack()->root().find(cell.path.first(cell.path[0] == "pack" ? 1 : 2)) != nullptr) {
            paths.push_back(cell.path);
        }
    }
    std::ranges::reverse(paths);
    session.edit(tr("Revert to saved"), [&](Draft& draft) { revertValues(draft, *session.savedPack(), paths); });
}

bool RangeEditor::typeIntoAll(const QModelIndex& index, const QString& typed) {
    const std::vector<Cell> cells = valueCells();
    if (cells.size() < 2 || !view_.selectionModel()->isSelected(index) || model_.cellAt(index).path.empty()) {
        return false;
    }
    const bool calculates = std::ranges::any_of(cells, [&](const Cell& cell) { return isArithmetic(cell, typed); });
    attempt(model_.session(), [&] {
        std::vector<CellEdit> edits;
        for (const Cell& cell : cells) {
            // Names and the like, between columns of numbers, are left alone.
            if (!calculates || isArithmetic(cell, typed)) {
                std::ranges::move(typedEdits(model_.session(), cell, typed), std::back_inserter(edits));
            }
        }
        return model_.apply(tr("Type %1 into cells").arg(typed.trimmed()), std::move(edits), true);
    });
    return true;
}

} // namespace steelyard::widgets
