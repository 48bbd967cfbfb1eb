#pragma once

#include "widgets/models/path_model.h"

namespace steelyard::widgets {

/// Any section as a table: a row for each record, and a column for each field of the schema.
class SectionModel : public PathModel {
public:
    SectionModel(PackSession& session, const Field& section);

    [[nodiscard]] int columnOf(std::string_view field) const;
    /// A column below 0 sorts by ID.
    void sort(int column, Qt::SortOrder order) override;

protected:
    [[nodiscard]] std::vector<Heading> headings() const override;
    [[nodiscard]] std::vector<Row> rows() const override;
    [[nodiscard]] Cell cell(const Path& row, int column) const override;
    [[nodiscard]] Cell rowHeading(const Path& row) const override;

private:
    const Field& section_;
    std::vector<const Field*> columns_;
    /// Each ID's place when the table was last sorted, so that a row does not run away from an edit.
    IdMap<std::size_t> places_;
};

} // namespace steelyard::widgets
