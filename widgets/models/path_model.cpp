#include "widgets/models/path_model.h"

#include "core/support/numbers.h"
#include "widgets/text.h"

#include <QCollator>

namespace steelyard::widgets {
namespace {

/// Rows deeper than this, such as tiers, have an order that means something.
constexpr int deepestSorted = 1;

using RowPlaces = std::unordered_map<std::string, std::size_t>;

/// Rows that have no place, which are new, go last.
template <class Sibling, class PathOf>
void orderByPlace(std::vector<Sibling>& siblings, const RowPlaces& places, const PathOf& pathOf) {
    std::vector<std::pair<std::size_t, std::size_t>> order;
    order.reserve(siblings.size());
    for (const Sibling& sibling : siblings) {
        const auto found = places.find(pathOf(sibling).str());
        order.emplace_back(found != places.end() ? found->second : places.size(), order.size());
    }
    std::ranges::sort(order);
    std::vector<Sibling> ordered;
    ordered.reserve(siblings.size());
    for (const auto& [place, position] : order) {
        ordered.push_back(std::move(siblings[position]));
    }
    siblings = std::move(ordered);
}

void orderRows(std::vector<PathModel::Row>& rows, const RowPlaces& places, int depth) {
    orderByPlace(rows, places, [](const PathModel::Row& row) -> const Path& { return row.path; });
    for (PathModel::Row& row : rows) {
        if (depth < deepestSorted && !row.children.empty()) {
            orderRows(row.children, places, depth + 1);
        }
    }
}

} // namespace

struct PathModel::Item {
    Path path;
    Item* parent = nullptr;
    int row = 0;
    std::vector<std::unique_ptr<Item>> children;
    /// Only cells that are looked at are worked out, and each once.
    std::map<int, Cell> cells;

    void insert(std::size_t at, std::span<const Row> added) {
        std::vector<std::unique_ptr<Item>> items;
        for (const Row& child : added) {
            items.push_back(std::make_unique<Item>(Item{child.path, this}));
            items.back()->insert(0, child.children);
        }
        children.insert(children.begin() + at, std::move_iterator(items.begin()), std::move_iterator(items.end()));
        renumber();
    }

    void renumber() {
        for (int next = 0; const auto& child : children) {
            child->row = next++;
        }
    }

    void order(const RowPlaces& places, int depth) {
        orderByPlace(children, places, [](const auto& child) -> const Path& { return child->path; });
        renumber();
        for (const auto& child : children) {
            if (depth < deepestSorted && !child->children.empty()) {
                child->order(places, depth + 1);
            }
        }
    }

    void forgetCells() {
        cells.clear();
        for (const auto& child : children) {
            child->forgetCells();
        }
    }

    [[nodiscard]] const Item* find(const Path& wanted) const {
        for (const auto& child : children) {
            if (const Item* found = child->path == wanted ? child.get() : child->find(wanted)) {
                return found;
            }
        }
        return nullptr;
    }
};

PathModel::PathModel(PackSession& session) : session_(session), root_(std::make_unique<Item>()) {}

PathModel::~PathModel() = default;

void PathModel::refresh() {
    if (!takeHeadings()) {
        return;
    }
    merge(*root_, {}, sortedRows());
    if (rowCount() > 0) {
        Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
    repaintCells();
}

void PathModel::refreshCells() {
    if (takeHeadings()) {
        repaintCells();
    }
}

bool PathModel::takeHeadings() {
    const std::vector<Heading> wanted = headings();
    if (wanted.size() != headings_.size()) {
        beginResetModel();
        headings_ = wanted;
        root_->children.clear();
        root_->insert(0, sortedRows());
        endResetModel();
        return false;
    }
    if (std::exchange(headings_, wanted) != wanted) {
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
    return true;
}

void PathModel::repaintCells() {
    root_->forgetCells();
    if (rowCount() > 0) {
        // A range of several cells repaints a whole view, branches included.
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

void PathModel::merge(Item& item, const QModelIndex& place, const std::vector<Row>& wanted) {
    auto& items = item.children;
    const std::size_t shortest = std::min(items.size(), wanted.size());
    const auto same = [](const auto& have, const Row& want) { return have->path.steps == want.path.steps; };
    std::size_t head = 0;
    while (head < shortest && same(items[head], wanted[head])) {
        ++head;
    }
    std::size_t tail = 0;
    while (head + tail < shortest && same(items[items.size() - 1 - tail], wanted[wanted.size() - 1 - tail])) {
        ++tail;
    }
    if (head + tail < items.size()) {
        beginRemoveRows(place, static_cast<int>(head), static_cast<int>(items.size() - tail) - 1);
        items.erase(items.begin() + head, items.end() - tail);
        item.renumber();
        endRemoveRows();
    }
    if (head + tail < wanted.size()) {
        beginInsertRows(place, static_cast<int>(head), static_cast<int>(wanted.size() - tail) - 1);
        item.insert(head, std::span(wanted).subspan(head, wanted.size() - head - tail));
        endInsertRows();
    }
    for (const auto& child : items) {
        if (!child->children.empty() || !wanted[child->row].children.empty()) {
            merge(*child, index(child->row, 0, place), wanted[child->row].children);
        }
    }
}

void PathModel::setFilter(const QString& words) {
    filter_ = words.split(' ', Qt::SkipEmptyParts);
    takeFilter(filter_);
    if (sortColumn_ >= 0) {
        // The rows that come back have no place yet.
        sort(sortColumn_, sortOrder_);
    } else {
        refresh();
    }
}

std::vector<PathModel::Row> PathModel::sortedRows() const {
    std::vector<Row> all = rows();
    if (!places_.empty()) {
        orderRows(all, places_, 0);
    }
    return all;
}

PathModel::SortKey PathModel::sortKey(const Path& row, int column) const {
    const Cell shownCell = cell(row, column);
    return {shownCell.checked ? std::optional<double>(*shownCell.checked ? 1 : 0) : shownCell.number, shownCell.text};
}

void PathModel::rank(const std::vector<Row>& siblings, int depth) {
    QCollator collator;
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    struct Ranked {
        /// Numbers come first and empty cells last, in either direction.
        int kind;
        double number;
        std::optional<QCollatorSortKey> text;
        const Row* row;
    };
    std::vector<Ranked> ranked;
    for (const Row& row : siblings) {
        const SortKey key =
            sortColumn_ >= 0 && sortColumn_ < columnCount() ? sortKey(row.path, sortColumn_) : SortKey{};
        const bool isNumber = key.number && !std::isnan(*key.number);
        const bool isText = !isNumber && !key.text.isEmpty();
        ranked.push_back({isNumber ? 0 : (isText ? 1 : 2), isNumber ? *key.number : 0,
                          isText ? std::optional(collator.sortKey(key.text.toCaseFolded())) : std::nullopt, &row});
        if (depth < deepestSorted && !row.children.empty()) {
            rank(row.children, depth + 1);
        }
    }
    std::ranges::stable_sort(ranked, [this](const Ranked& left, const Ranked& right) {
        const Ranked& a = sortOrder_ == Qt::AscendingOrder ? left : right;
        const Ranked& b = sortOrder_ == Qt::AscendingOrder ? right : left;
        return left.kind != right.kind ? left.kind < right.kind : (a.text ? *a.text < *b.text : a.number < b.number);
    });
    for (const Ranked& one : ranked) {
        places_.emplace(one.row->path.str(), places_.size());
    }
}

void PathModel::sort(int column, Qt::SortOrder order) {
    if (column < 0 && sortColumn_ < 0) {
        return;
    }
    refresh();
    sortColumn_ = column;
    sortOrder_ = order;
    places_.clear();
    rank(rows(), 0);
    Q_EMIT layoutAboutToBeChanged({}, VerticalSortHint);
    root_->order(places_, 0);
    for (const QModelIndex& old : persistentIndexList()) {
        changePersistentIndex(old, createIndex(itemAt(old).row, old.column(), &itemAt(old)));
    }
    if (column < 0) {
        places_.clear();
    }
    Q_EMIT layoutChanged({}, VerticalSortHint);
}

bool PathModel::matchesFilter(const Path& record) const {
    if (filter_.isEmpty()) {
        return true;
    }
    const Value* found = session_.find(record);
    const Value* name = found != nullptr ? found->child("name") : nullptr;
    const QString text = qt(record.back() + ' ' + std::string(name != nullptr ? name->text : ""));
    return std::ranges::all_of(filter_, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

std::vector<PathModel::Row> PathModel::recordRows(const std::string& section) const {
    std::vector<Row> found;
    if (const Value* records = session_.find({section})) {
        for (const Value* record : records->children) {
            if (Path path{section, record->step}; matchesFilter(path)) {
                found.push_back({std::move(path)});
            }
        }
    }
    return found;
}

PathModel::Item& PathModel::itemAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<Item*>(index.internalPointer()) : *root_;
}

Path PathModel::pathAt(const QModelIndex& index) const {
    return itemAt(index).path;
}

QModelIndex PathModel::indexOf(const Path& path, int column) const {
    const Item* item = root_->find(path);
    return item != nullptr ? createIndex(item->row, column, item) : QModelIndex();
}

const Cell& PathModel::cellAt(const QModelIndex& index) const {
    Item& item = itemAt(index);
    const auto [place, isNew] = item.cells.try_emplace(index.column());
    if (isNew && index.isValid()) {
        place->second = cell(item.path, index.column());
    }
    return place->second;
}

QModelIndex PathModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, itemAt(parent).children[row].get()) : QModelIndex();
}

QModelIndex PathModel::parent(const QModelIndex& child) const {
    const Item* above = itemAt(child).parent;
    return above == nullptr || above == root_.get() ? QModelIndex() : createIndex(above->row, 0, above);
}

int PathModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(itemAt(parent).children.size());
}

int PathModel::columnCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(headings_.size());
}

QVariant PathModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Cell& shownCell = cellAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return shownCell.text;
    case Qt::EditRole:
        return shownCell.editText;
    case Qt::ToolTipRole:
        return plainTip(shownCell.tip);
    case Qt::CheckStateRole:
        return shownCell.checked ? QVariant(*shownCell.checked ? Qt::Checked : Qt::Unchecked) : QVariant();
    default:
        return {};
    }
}

QVariant PathModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool across = orientation == Qt::Horizontal;
    if (across && role == Qt::TextAlignmentRole && section >= 0 && section < columnCount() &&
        headings_[section].atRight) {
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    }
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || section < 0 ||
        section >= (across ? columnCount() : rowCount())) {
        return {};
    }
    const Cell row = across ? Cell{} : rowHeading(root_->children[section]->path);
    const Heading& title = across ? headings_[section] : Heading{row.text, row.tip};
    return role == Qt::DisplayRole ? title.text : plainTip(title.tip);
}

Qt::ItemFlags PathModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags result = QAbstractItemModel::flags(index);
    if (index.isValid() && cellAt(index).checked) {
        result |= Qt::ItemIsUserCheckable;
    } else if (index.isValid() && cellAt(index).type != nullptr) {
        result |= Qt::ItemIsEditable;
    }
    return result;
}

bool PathModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        return check(pathAt(index), index.column(), value.toInt() == Qt::Checked);
    }
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    // Opening an editor and closing it again changes no byte.
    return value.toString() == cellAt(index).editText || type(pathAt(index), index.column(), value.toString());
}

bool PathModel::type(const Path& row, int column, const QString& typed) {
    const Cell target = cell(row, column);
    return attempt(session_, [&] {
        const QString title = typed.trimmed().isEmpty() ? tr("Clear %1") : tr("Set %1");
        return target.type != nullptr &&
               apply(title.arg(qt(target.path.str())), typedEdits(session_, target, typed), false);
    });
}

bool PathModel::apply(const QString& title, std::vector<CellEdit> edits, bool checked) {
    return session_.edit(title, [&](Draft& draft) { makeEdits(draft, *session_.pack(), edits, checked); });
}

bool PathModel::check(const Path& row, int column, bool checked) {
    // A flag that was not saved goes away again when it is back at its default.
    const Path path = cell(row, column).path;
    const Field* field = typeSteps(path).back().field;
    const bool goes = field != nullptr && parseFlag(field->fallback).value_or(false) == checked &&
                      session_.savedPack()->root().find(path) == nullptr;
    return session_.setValue(path, goes ? "" : (checked ? "true" : "false"));
}

} // namespace steelyard::widgets
