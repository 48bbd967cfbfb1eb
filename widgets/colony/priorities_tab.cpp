#include "core/analysis/colony/orders.h"
#include "core/support/numbers.h"
#include "widgets/colony/drag_list.h"
#include "widgets/colony/editing_tabs.h"
#include "widgets/controls.h"
#include "widgets/models/path_model.h"
#include "widgets/text.h"

#include <QBoxLayout>

namespace steelyard::widgets {
namespace {

class PrioritiesModel : public PathModel {
public:
    explicit PrioritiesModel(const ColonyStudy& study) : PathModel(study.session), study_(study) {}

    bool move(int from, int to) {
        const colony::Content& content = session().content().colony;
        std::vector<Ref<colony::Facility>> order = served();
        const auto moved = order[from];
        order.erase(order.begin() + from);
        order.insert(order.begin() + to, moved);
        return session().edit(ColonyTab::tr("Move %1").arg(qt(content.facilities[moved].id)), [&](Draft& draft) {
            for (const auto& [facility, priority] : colony::prioritiesFor(content, order, moved)) {
                draft.set({"facilities", content.facilities[facility].id, "priority"}, exactText(priority));
            }
        });
    }

protected:
    [[nodiscard]] std::vector<Heading> headings() const override {
        return {{ColonyTab::tr("Facility")},
                {ColonyTab::tr("Priority"), {}, true},
                {ColonyTab::tr("Workers"), {}, true},
                {ColonyTab::tr("Inputs")}};
    }

    [[nodiscard]] std::vector<Row> rows() const override {
        std::vector<Row> all;
        for (const auto facility : served()) {
            all.push_back({{"facilities", session().content().colony.facilities[facility].id}});
        }
        return all;
    }

    [[nodiscard]] Cell cell(const Path& row, int column) const override {
        constexpr std::array fields{"priority", "workers", "inputs"};
        return column == 0 ? recordCell(session(), row) : valueCell(session(), row / fields.at(column - 1));
    }

private:
    [[nodiscard]] std::vector<Ref<colony::Facility>> served() const {
        std::vector<Ref<colony::Facility>> order = study_.facilities();
        colony::sortByPriority(session().content().colony, order);
        return order;
    }

    const ColonyStudy& study_;
};

class PrioritiesTab : public ColonyTab {
public:
    explicit PrioritiesTab(const ColonyStudy& study) : ColonyTab(study), model_(study) {
        auto* list = new DragList(model_, [this](int from, int to) { return model_.move(from, to); });
        list->setObjectName("priorities");
        list->setAccessibleName(tr("Priorities"));
        model_.refresh();
        list->setColumnWidth(0, fontMetrics().averageCharWidth() * 36);
        auto* page = new QVBoxLayout(this);
        page->addWidget(plainLabel(tr("The first is staffed and served first, in every colony. Drag a row, or press "
                                      "Ctrl+Up or Ctrl+Down."),
                                   true));
        page->addWidget(list, 1);
    }

protected:
    void refresh() override { model_.refresh(); }

private:
    PrioritiesModel model_;
};

} // namespace

ColonyTab* newPrioritiesTab(const ColonyStudy& study) {
    return new PrioritiesTab(study);
}

} // namespace steelyard::widgets
