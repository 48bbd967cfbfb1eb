#pragma once

#include "core/analysis/result.h"
#include "widgets/models/path_model.h"

namespace steelyard::widgets {

/// The answer of `loadout` as a tree: each stat over its terms, for one loadout or for two side by side.
class StatTermsModel : public PathModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ValueColumn, OtherColumn, DifferenceColumn };

    using PathModel::PathModel;

    /// Either may be null. `loadout` is the ID of the one that was asked about.
    void setResult(const Result* result, const Result* saved, const std::string& loadout);
    /// If not, a term's amount is in its first cell, which is meant to span the row.
    [[nodiscard]] bool compares() const { return headings_.size() > DifferenceColumn; }

protected:
    [[nodiscard]] std::vector<Heading> headings() const override { return headings_; }
    [[nodiscard]] std::vector<Row> rows() const override { return rows_; }
    [[nodiscard]] Cell cell(const Path& row, int column) const override;

private:
    void addStats(const Table& stats, const Result* saved);
    void addTerms(const Table& terms, const std::string& loadout);

    std::vector<Heading> headings_;
    std::vector<Row> rows_;
    std::map<std::vector<std::string>, std::array<Cell, 4>> cells_;
};

} // namespace steelyard::widgets
