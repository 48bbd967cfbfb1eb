#pragma once

#include "core/equipment/drop_tree.h"
#include "widgets/models/path_model.h"
#include "widgets/session/analysis_runner.h"

namespace steelyard::widgets {

/// An activity's drop tables, unfolded. A row's path is its way down: the ID of a table, then those of entries.
class DropTreeModel : public PathModel {
    Q_OBJECT

public:
    enum Column { Name, Gives, Weight, Rolls, Chance, Bar, PerHour, Items, Matches };

    /// `odds` answers `odds --activity`.
    DropTreeModel(PackSession& session, const AnalysisRunner& odds) : PathModel(session), odds_(odds) {}

    /// Catches up with the pack. Empty for no activity.
    void setActivity(const std::string& id);
    /// Catches up with the answer.
    void takeYields();
    /// The first row for the table or entry at a path of the pack; empty if there is none.
    [[nodiscard]] Path rowOf(const Path& value) const;

protected:
    [[nodiscard]] std::vector<Heading> headings() const override;
    [[nodiscard]] std::vector<Row> rows() const override { return rows_; }
    [[nodiscard]] Cell cell(const Path& row, int column) const override;

private:
    struct Line {
        /// The entry, or the table that the activity opens.
        Path record;
        /// The table that it opens, if any.
        Path opened;
        QString name;
        QString gives;
        bool isEntry = false;
        bool givesNothing = false;
        double chance = 0;
        double perHour = 0;
    };
    /// Both go by the row's path.
    using Lines = IdMap<Line>;
    using Yields = IdMap<std::array<double, 2>>;

    static Row unfold(const equipment::Content& content, const equipment::DropNode& node, const Path& above,
                      Lines& lines);
    std::vector<Row> rowsIn(const Pack& pack, Lines& lines) const;
    [[nodiscard]] Cell yieldCell(const Path& row, int column) const;

    const AnalysisRunner& odds_;
    std::string activity_;
    std::vector<Row> rows_;
    Lines lines_;
    Lines savedLines_;
    Yields yields_;
    Yields savedYields_;
};

} // namespace steelyard::widgets
