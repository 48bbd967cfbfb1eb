#pragma once

#include "widgets/models/path_model.h"

namespace steelyard::widgets {

/// One record as a tree of every field that the schema allows, written or not. Each list and map ends in a row
/// that adds to it, and each named record in one that adds an `x-` key. The keys of maps can be typed over.
class RecordModel : public PathModel {
    Q_OBJECT

public:
    enum Column { KeyColumn, ValueColumn };

    using PathModel::PathModel;

    void setRecord(Path record);
    [[nodiscard]] const Path& record() const { return record_; }
    static bool isAddRow(const Path& row) { return !row.empty() && row.back().empty(); }
    /// Adds to a list of records, which needs no key or value to be typed first.
    bool addItem(const Path& list);
    /// Puts a copy of a list's item after it.
    bool duplicateItem(const Path& item);

Q_SIGNALS:
    /// Something new is at this path.
    void added(const steelyard::Path& path);
    /// The key of a tier or a parameter was typed over, which takes more than an edit in one place.
    void renameWanted(const steelyard::Path& path, const QString& id);

protected:
    [[nodiscard]] std::vector<Heading> headings() const override;
    [[nodiscard]] std::vector<Row> rows() const override;
    [[nodiscard]] Cell cell(const Path& row, int column) const override;
    bool type(const Path& row, int column, const QString& typed) override;

private:
    [[nodiscard]] std::vector<Row> rowsUnder(const Path& path, const Type& type) const;
    [[nodiscard]] Cell addCell(const Path& collection, int column) const;
    bool addTyped(const Path& collection, const QString& typed);
    bool changeKey(const Path& row, const QString& typed);
    bool make(const Path& path, const PackSession::Change& change);

    Path record_;
};

} // namespace steelyard::widgets
