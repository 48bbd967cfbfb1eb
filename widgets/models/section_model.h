#pragma once

#include "widgets/models/path_model.h"
#include "widgets/models/tab_text.h"

#include <unordered_set>

namespace steelyard::widgets {

/// Any section as a table: a row for each record, and a column for each field of the schema and each `x-` key in use.
class SectionModel : public PathModel {
public:
    SectionModel(PackSession& session, const Field& section);

    [[nodiscard]] int columnOf(std::string_view field) const;
    [[nodiscard]] const std::string& keyOf(int column) const { return keys_.at(column); }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

    /// Whether the first row names columns, which it does if it begins with `id`.
    static bool hasHeadings(const TextGrid& grid);
    /// For rows that begin with an ID. Those with a new one add a record. Throws Error.
    [[nodiscard]] std::vector<CellEdit> editsOfRecords(TextGrid grid) const;

protected:
    [[nodiscard]] std::vector<Heading> headings() const override;
    [[nodiscard]] std::vector<Row> rows() const override;
    [[nodiscard]] Cell cell(const Path& row, int column) const override;
    [[nodiscard]] Cell rowHeading(const Path& row) const override;
    [[nodiscard]] SortKey sortKey(const Path& row, int column) const override;
    void takeFilter(const QStringList& words) override;

private:
    [[nodiscard]] const std::vector<const Value*>& records() const;
    /// Null for an `x-` key.
    [[nodiscard]] const Field* fieldOf(std::string_view key) const { return section_.type.element->field(key); }
    /// The key of the column with this key or heading; empty if there is none.
    [[nodiscard]] std::string keyNamed(const QString& name) const;
    [[nodiscard]] SortKey contentOf(const Value& record, const std::string& key) const;
    [[nodiscard]] std::function<bool(const Value&)> testFor(const QString& word) const;

    const Field& section_;
    /// Of the columns; settled with the headings.
    mutable std::vector<std::string> keys_;
    /// Settled when the filter is typed, so that a row does not run away from an edit.
    std::unordered_set<std::string> hidden_;
};

} // namespace steelyard::widgets
