#include "widgets/equipment/conflict_groups_view.h"

#include "widgets/session/record_edits.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QTableView>

namespace steelyard::widgets {
namespace {

class ConflictGroupsModel : public PathModel {
public:
    using PathModel::PathModel;

    /// While the affixes are filtered, the first of their groups, which is the column to scroll to.
    [[nodiscard]] int firstTickedColumn() const {
        int first = columnCount();
        const Value* groups = rowCount() > 1 ? session().find(pathAt(index(1, 0)) / "groups") : nullptr;
        for (const Value* group : groups != nullptr ? groups->children : std::vector<const Value*>{}) {
            first = group->valid ? std::min(first, static_cast<int>(group->number)) : first;
        }
        return first;
    }

protected:
    [[nodiscard]] std::vector<Heading> headings() const override {
        std::vector<int> members(groups().size());
        for (const equipment::Affix& affix : session().content().equipment.affixes) {
            for (const auto group : affix.groups) {
                ++members[group.index];
            }
        }
        std::vector<Heading> all;
        for (const equipment::ConflictGroup& group : groups()) {
            // The limit is here too, because its row scrolls away.
            all.push_back(
                {qt(group.label()).replace(' ', '\n') + (group.limit == 1 ? "" : QString("\n≤ %1").arg(group.limit)),
                 ConflictGroupsView::tr("%1: an item may carry %2 of its %3 affixes")
                     .arg(qt(group.id), QString::number(group.limit), QString::number(members[all.size()]))});
        }
        return all;
    }

    [[nodiscard]] std::vector<Row> rows() const override {
        std::vector<Row> all = recordRows("affixes");
        all.insert(all.begin(), {{"conflict_groups"}});
        return groups().empty() ? std::vector<Row>{} : all;
    }

    [[nodiscard]] Cell rowHeading(const Path& row) const override {
        return row.size() == 1 ? Cell{.text = ConflictGroupsView::tr("Limit per item")} : recordCell(session(), row);
    }

    [[nodiscard]] Cell cell(const Path& row, int column) const override {
        if (column >= groups().size()) {
            return {};
        }
        const equipment::ConflictGroup& group = groups().items[column];
        if (row.size() == 1) {
            Cell limit = valueCell(session(), row / group.id / "limit");
            limit.bold = true;
            limit.muted = false;
            limit.centred = true;
            return limit;
        }
        const bool member = lists(session().pack()->root(), row / "groups", group.id);
        return {.tip = qt(row.back()) + " × " + qt(group.label()),
                .checked = member,
                .unsaved = member != lists(session().savedPack()->root(), row / "groups", group.id)};
    }

    bool check(const Path& row, int column, bool checked) override {
        return setMembership(session(), row / "groups", groups().items[column].id, checked);
    }

private:
    [[nodiscard]] const Records<equipment::ConflictGroup>& groups() const {
        return session().content().equipment.conflictGroups;
    }
};

} // namespace

ConflictGroupsView::ConflictGroupsView(PackSession& session)
    : MatrixView(session, tr("Conflict groups"), tr("Tick the affixes that keep each other off an item"),
                 std::make_unique<ConflictGroupsModel>(session)) {
    addNewRecordButton(tr("New Group…"), "conflict_groups");
    controls().addStretch();
    QLineEdit* filter = filterBox(model(), tr("Find an affix"));
    controls().addWidget(filter);
    connect(filter, &QLineEdit::textChanged, this, [this] {
        table().scrollTo(model().index(0, static_cast<ConflictGroupsModel&>(model()).firstTickedColumn()));
    });
}

void ConflictGroupsView::refresh() {
    MatrixView::refresh();
    notice().say(model().columnCount() == 0
                     ? tr("There are no conflict groups yet. Press New Group, then tick its affixes.")
                     : QString());
}

} // namespace steelyard::widgets
