#pragma once

#include "core/support/ids.h"

#include <algorithm>
#include <compare>
#include <ranges>
#include <string>
#include <vector>

namespace steelyard {

/// What every record has.
struct Named {
    std::string id;
    std::string name;
    std::string notes;

    [[nodiscard]] const std::string& label() const { return name.empty() ? id : name; }
};

/// A record's place in its section, so that references sort by ID. It is unset where the pack gives none.
template <class Record>
struct Ref {
    int index = -1;

    explicit operator bool() const { return index >= 0; }
    auto operator<=>(const Ref&) const = default;
};

/// A section's records by ID, which is why the order of files and records never changes a result.
template <class Record>
struct Records {
    std::vector<Record> items;

    [[nodiscard]] auto begin() const { return items.begin(); }
    [[nodiscard]] auto end() const { return items.end(); }
    [[nodiscard]] int size() const { return static_cast<int>(items.size()); }
    [[nodiscard]] bool empty() const { return items.empty(); }
    [[nodiscard]] const Record& operator[](Ref<Record> ref) const { return items[ref.index]; }
    [[nodiscard]] Ref<Record> refOf(const Record& record) const { return {static_cast<int>(&record - items.data())}; }

    [[nodiscard]] Ref<Record> find(std::string_view id) const {
        const auto found = std::ranges::lower_bound(items, id, IdLess{}, &Record::id);
        return found != items.end() && sameId(found->id, id) ? refOf(*found) : Ref<Record>{};
    }

    [[nodiscard]] std::vector<std::string> ids() const {
        std::vector<std::string> result(items.size());
        std::ranges::transform(items, result.begin(), &Record::id);
        return result;
    }
};

} // namespace steelyard
