#include "widgets/record_list_model.h"

#include "widgets/text.h"

#include <QSet>

namespace steelyard::widgets {
namespace {

std::span<const Value* const> recordsIn(const PackPtr& pack, const std::string& section) {
    const Value* records = pack->root().child(section);
    return records != nullptr ? std::span(records->children) : std::span<const Value* const>();
}

std::string_view labelOfRecord(const Value& record) {
    const Value* name = record.child("name");
    return name != nullptr ? name->text : record.step;
}

} // namespace

std::vector<const Value*> recordsAsWritten(const Pack& pack, std::string_view section) {
    std::map<std::pair<std::size_t, std::uint32_t>, const Value*> byPlace;
    if (const Value* records = pack.root().child(section)) {
        for (const Value* record : records->children) {
            byPlace[{record->source, pack.sources().files[record->source].document->spanOf(*record->keyNode).begin}] =
                record;
        }
    }
    std::vector<const Value*> inOrder(byPlace.size());
    std::ranges::transform(byPlace, inOrder.begin(), [](const auto& entry) { return entry.second; });
    return inOrder;
}

RecordListModel::RecordListModel(std::string section, QString noneText, QObject* parent)
    : QAbstractListModel(parent), section_(std::move(section)), noneText_(std::move(noneText)) {}

bool RecordListModel::follow(const PackPtr& pack) {
    const std::span now = recordsIn(pack, section_);
    const std::vector before = std::exchange(records_, {now.begin(), now.end()});
    const auto heldBefore = std::exchange(holder_, pack->sources().earlier);
    const auto alike = [](const Value* one, const Value* other) {
        return one == other || (one->step == other->step && labelOfRecord(*one) == labelOfRecord(*other));
    };
    if (heldBefore && std::ranges::equal(before, records_, alike)) {
        return false;
    }
    beginResetModel();
    entries_.clear();
    extras_.clear();
    if (!noneText_.isEmpty()) {
        entries_.emplace_back(noneText_, QString());
    }
    QSet<QString> taken;
    for (const Value* record : records_) {
        const QString id = qt(record->step);
        const QString label = qt(labelOfRecord(*record));
        entries_.emplace_back(taken.contains(label) ? label + " · " + id : label, id);
        taken.insert(label);
    }
    endResetModel();
    return true;
}

int RecordListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant RecordListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::UserRole)) {
        return extras_.value({index.row(), role});
    }
    const auto& [label, id] = entries_[index.row()];
    return role == Qt::UserRole ? id : label;
}

bool RecordListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.isValid()) {
        extras_[{index.row(), role}] = value;
        Q_EMIT dataChanged(index, index, {role});
    }
    return index.isValid();
}

} // namespace steelyard::widgets
