#include "widgets/colony/colony_tab.h"

#include "core/analysis/colony/orders.h"
#include "widgets/text.h"

namespace steelyard::widgets {
namespace {

Ref<colony::Category> categoryOfResource(const colony::Content& content, std::string_view id) {
    const auto resource = content.resources.find(id);
    return resource ? content.resources[resource].category : Ref<colony::Category>{};
}

} // namespace

const colony::Colony* ColonyStudy::colony() const {
    const auto& colonies = session.content().colony.colonies;
    const auto found = colonies.find(id);
    return found ? &colonies[found] : nullptr;
}

std::vector<Ref<colony::Facility>> ColonyStudy::facilities() const {
    const colony::Colony* chosen = colony();
    std::vector<Ref<colony::Facility>> found;
    for (Ref<colony::Facility> facility{0}; facility.index < session.content().colony.facilities.size();
         ++facility.index) {
        if (chosen == nullptr || chosen->governor || chosen->facilities.contains(facility) ||
            std::ranges::count(chosen->plan, facility, &colony::PlanStep::build) > 0) {
            found.push_back(facility);
        }
    }
    return found;
}

void ColonyTab::catchUp() {
    stale_ = !isVisible();
    if (!stale_) {
        refresh();
    }
}

void ColonyTab::showEvent(QShowEvent* /*event*/) {
    if (stale_) {
        catchUp();
    }
}

const Datum& ResultRow::at(std::string_view key) const {
    return table->rows[index].at(std::ranges::find(table->columns, key, &Column::key) - table->columns.begin());
}

std::string ResultRow::text(std::string_view key) const {
    return textOf(at(key)).value_or("");
}

QString ResultRow::words(std::string_view key) const {
    return qt(textOf(at(key), translated).value_or(""));
}

double ResultRow::number(std::string_view key) const {
    const auto* found = std::get_if<double>(&at(key));
    return found != nullptr ? *found : 0;
}

std::vector<ResultRow> rowsOf(const Result* result, std::string_view table) {
    const Table* found = result != nullptr ? result->table(table) : nullptr;
    std::vector<ResultRow> rows;
    while (found != nullptr && rows.size() < found->rows.size()) {
        rows.push_back({found, rows.size()});
    }
    return rows;
}

QString labelAt(const PackSession& session, const Path& record) {
    const Value* name = session.find(record / "name");
    return qt(name != nullptr && !name->text.empty() ? name->text : record.back());
}

QColor resourceColor(const colony::Content& content, std::string_view id) {
    const auto category = categoryOfResource(content, id);
    return category ? QColor(qt(content.categories[category].color)) : QColor();
}

void sortByCategory(const colony::Content& content, std::vector<std::string>& resources) {
    std::ranges::stable_sort(
        resources, {}, [&](const std::string& id) { return colony::rankOf(content, categoryOfResource(content, id)); });
}

} // namespace steelyard::widgets
