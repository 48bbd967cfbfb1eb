#include "widgets/models/result_table_model.h"

#include "core/support/numbers.h"
#include "widgets/text.h"

namespace steelyard::widgets {

bool ResultTableModel::setTable(Table table) {
    const bool sameColumns = std::ranges::equal(table.columns, table_.columns, {}, &Column::key, &Column::key);
    const bool sameShape = sameColumns && table.rows.size() == table_.rows.size() && !table.rows.empty();
    if (!sameShape) {
        beginResetModel();
    }
    table_ = std::move(table);
    sortColumn_ = sameColumns ? sortColumn_ : -1;
    sortRows();
    if (sameShape) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        endResetModel();
    }
    return !sameColumns;
}

int ResultTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
}

int ResultTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant ResultTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Datum& datum = table_.rows[index.row()][index.column()];
    const auto* number = std::get_if<double>(&datum);
    const QString text = std::holds_alternative<Phrase>(datum)
                             ? shown(std::get<Phrase>(datum).words)
                             : qt(shownText(datum, table_.columns[index.column()].unit));
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case Qt::ToolTipRole:
        return plainTip(number != nullptr ? qt(exactText(*number)) : text);
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (textOf(datum) ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    default:
        return {};
    }
}

QVariant ResultTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool known = orientation == Qt::Horizontal && section >= 0 && section < columnCount();
    return known && role == Qt::DisplayRole ? shown(table_.columns[section].label) : QVariant();
}

void ResultTableModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    setTable(table_);
}

void ResultTableModel::sortRows() {
    if (sortColumn_ >= 0 && sortColumn_ < columnCount()) {
        const auto key = [this](const std::vector<Datum>& row) {
            const auto* number = std::get_if<double>(&row[sortColumn_]);
            return std::pair(textOf(row[sortColumn_]), number != nullptr ? std::optional(*number) : std::nullopt);
        };
        std::ranges::stable_sort(table_.rows, [&](const auto& a, const auto& b) {
            return sortOrder_ == Qt::AscendingOrder ? key(a) < key(b) : key(b) < key(a);
        });
    }
}

} // namespace steelyard::widgets
