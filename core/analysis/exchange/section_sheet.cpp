#include "core/analysis/exchange/cells.h"
#include "core/analysis/exchange/export.h"

#include <algorithm>
#include <list>

namespace steelyard::exchange {
namespace {

/// Whether the parts of a value get columns of their own.
bool spreadsOut(const Value& value) {
    const Type& type = *value.type;
    if (type.kind == Kind::Record) {
        return !value.children.empty() || !studioEntries(*value.node).empty();
    }
    return !value.children.empty() && ((type.kind == Kind::Map && !type.hasDottedKeys()) ||
                                       (type.kind == Kind::List && type.element->isCompound()));
}

/// One step of the paths that the records have, with the cells that end there.
class ColumnTree {
public:
    /// Makes room for all that the value holds.
    void learn(const Value& value) {
        for (const Field& field : value.type->fields) {
            branch(field.key, branches_.end());
        }
        // A new key goes before the known one that follows it, so that tiers keep their order.
        auto next = branches_.end();
        for (const Value* child : std::vector(value.children.rbegin(), value.children.rend())) {
            next = branch(child->step, next);
            if (spreadsOut(*child)) {
                next->learn(*child);
            }
        }
        if (value.type->kind == Kind::Map && !value.type->ordered) {
            isById_ = true;
        }
    }

    /// Call it once, after all has been learnt.
    void settle() {
        if (isById_) {
            branches_.sort(
                [](const ColumnTree& one, const ColumnTree& other) { return IdLess{}(one.step_, other.step_); });
        }
        for (std::size_t rank = 0; ColumnTree & tree : branches_) {
            tree.rank_ = rank++;
            tree.settle();
        }
    }

    void fillParts(const Value& value, std::size_t row) {
        for (const Value* child : value.children) {
            places_.at(child->step)->fill(*child, row);
        }
        for (const auto& [key, node] :
             value.type->kind == Kind::Record ? studioEntries(*value.node) : std::vector<Entry>{}) {
            // No path can name a key with a dot in it.
            if (key->text.find('.') == std::string::npos) {
                branch(key->text, branches_.end())->cells_.emplace_back(row, cellOf(node->resolved(), nullptr));
            }
        }
    }

    void addColumns(Grid& grid, const Path& path) const {
        if (!cells_.empty()) {
            for (std::vector<SheetCell>& row : grid.rows) {
                row.emplace_back();
            }
            grid.rows.front().back().text = path.str();
            for (const auto& [row, cell] : cells_) {
                grid.rows[row].back() = cell;
            }
        }
        for (const ColumnTree& tree : branches_) {
            tree.addColumns(grid, path / tree.step_);
        }
    }

private:
    using Place = std::list<ColumnTree>::iterator;

    Place branch(const std::string& step, Place before) {
        const auto [place, isNew] = places_.try_emplace(step);
        if (isNew) {
            place->second = branches_.emplace(before);
            place->second->step_ = step;
        }
        return place->second;
    }

    /// With a column for each of thousands of resources, a sheet would grow with the square of its pack. But a
    /// map that has hundreds of entries itself would not fit into a cell.
    [[nodiscard]] bool isTooWide(const Value& value) const {
        constexpr std::size_t mostKeys = 200;
        return value.type->kind == Kind::Map && branches_.size() > mostKeys && value.children.size() <= mostKeys;
    }

    void fill(const Value& value, std::size_t row) {
        const auto rank = [&](const Value* child) { return places_.at(child->step)->rank_; };
        // Tiers in another order than the columns' share one cell, which keeps it.
        if (spreadsOut(value) && !isTooWide(value) &&
            (!value.type->ordered || std::ranges::is_sorted(value.children, {}, rank))) {
            fillParts(value, row);
        } else {
            cells_.emplace_back(row, cellOf(*value.node, value.type));
        }
    }

    std::string step_;
    std::size_t rank_ = 0;
    bool isById_ = false;
    std::list<ColumnTree> branches_;
    IdMap<Place> places_;
    std::vector<std::pair<std::size_t, SheetCell>> cells_;
};

} // namespace

Grid sectionGrid(const Value& section) {
    ColumnTree columns;
    for (const Value* record : section.children) {
        columns.learn(*record);
    }
    columns.settle();
    Grid grid{.name = section.step};
    grid.rows.emplace_back().push_back({"id"});
    for (const Value* record : section.children) {
        columns.fillParts(*record, grid.rows.size());
        grid.rows.emplace_back().push_back({record->step});
    }
    columns.addColumns(grid, {});
    return grid;
}

} // namespace steelyard::exchange
