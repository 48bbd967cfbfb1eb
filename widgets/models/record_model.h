#pragma once

#include "widgets/models/path_model.h"

namespace steelyard::widgets {

/// One record as a tree of every field that the schema allows, written or not. Each list and map ends in a row
/// that adds to it.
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

Q_SIGNALS:
    void added(const steelyard::Path& path);

protected:
    [[nodiscard]] std::vector<Heading> headings() const override;
    [[nodiscard]] std::vector<Row> rows() const override;
    [[nodiscard]] Cell cell(const Path& row, int column) const override;
    bool type(const Path& row, int column, const QString& typed) override;

private:
    [[nodiscard]] std::vector<Row> rowsUnder(const Path& path, const Type& type) const;
    [[nodiscard]] Cell addCell(const Path& collection, int column) const;
    bool add(const Path& path, const std::string& yaml);

    Path record_;
};

} // namespace steelyard::widgets
