#include "widgets/models/section_model.h"

#include "widgets/text.h"

#include <QCollator>

namespace steelyard::widgets {

SectionModel::SectionModel(PackSession& session, const Field& section) : PathModel(session), section_(section) {
    for (const Field& field : section.type.element->fields) {
        columns_.push_back(&field);
    }
    // Notes are long and seldom filled in.
    std::ranges::stable_partition(columns_, [](const Field* field) { return field->key != "notes"; });
}

int SectionModel::columnOf(std::string_view field) const {
    const auto found = std::ranges::find_if(columns_, [&](const Field* column) { return sameId(column->key, field); });
    return found == columns_.end() ? 0 : static_cast<int>(found - columns_.begin());
}

void SectionModel::sort(int column, Qt::SortOrder order) {
    places_.clear();
    if (const Value* records = column >= 0 ? session().find({section_.key}) : nullptr) {
        std::vector<std::pair<Cell, std::string>> keyed;
        keyed.reserve(records->children.size());
        for (const Value* record : records->children) {
            keyed.emplace_back(cell(record->path(), column), record->step);
        }
        const QCollator collator;
        std::ranges::stable_sort(keyed, [&](const auto& left, const auto& right) {
            const Cell& a = order == Qt::AscendingOrder ? left.first : right.first;
            const Cell& b = order == Qt::AscendingOrder ? right.first : left.first;
            const auto byValue = std::tie(a.number, a.checked) <=> std::tie(b.number, b.checked);
            return byValue != 0 ? byValue < 0 : collator.compare(a.text, b.text) < 0;
        });
        for (const auto& [key, id] : keyed) {
            places_.emplace(id, places_.size());
        }
    }
    refresh();
}

std::vector<PathModel::Heading> SectionModel::headings() const {
    std::vector<Heading> all(columns_.size());
    std::ranges::transform(columns_, all.begin(),
                           [](const Field* field) { return Heading{heading(field->key), shown(field->help)}; });
    return all;
}

std::vector<PathModel::Row> SectionModel::rows() const {
    std::vector<Row> records = recordRows(section_.key);
    if (!places_.empty()) {
        std::ranges::stable_sort(records, {}, [&](const Row& row) {
            const auto found = places_.find(row.path.back());
            return found == places_.end() ? places_.size() : found->second;
        });
    }
    return records;
}

Cell SectionModel::cell(const Path& row, int column) const {
    return valueCell(session(), row / columns_[column]->key);
}

Cell SectionModel::rowHeading(const Path& row) const {
    return {.text = qt(row.back()), .tip = qt(row.str())};
}

} // namespace steelyard::widgets
