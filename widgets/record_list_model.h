#pragma once

#include "core/pack/pack.h"

#include <QAbstractListModel>

namespace steelyard::widgets {

/// A section's records as the files have them, by file and then by line.
std::vector<const Value*> recordsAsWritten(const Pack& pack, std::string_view section);

/// A section's records by name, with their IDs in Qt::UserRole.
class RecordListModel : public QAbstractListModel {
public:
    /// `noneText`, unless it is empty, is a first entry with no ID.
    RecordListModel(std::string section, QString noneText, QObject* parent);

    /// Says whether the list has changed.
    bool follow(const PackPtr& pack);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    /// Keeps what a picker adds to an entry, such as a colour, until the list changes.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    std::string section_;
    QString noneText_;
    std::vector<const Value*> records_;
    /// Keeps them alive, without the rest of a pack that a hidden page may hold for long.
    std::shared_ptr<const ReadParts> holder_;
    /// Labels and IDs.
    QList<std::pair<QString, QString>> entries_;
    /// By row and role.
    QHash<std::pair<int, int>, QVariant> extras_;
};

} // namespace steelyard::widgets
