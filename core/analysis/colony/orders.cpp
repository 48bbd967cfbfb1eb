#include "core/analysis/colony/orders.h"

#include <cmath>
#include <limits>

namespace steelyard::colony {
namespace {

/// The places of the most facilities that can keep their priorities, in order.
std::vector<int> keptPlaces(const Content& content, std::span<const Ref<Facility>> order, Ref<Facility> moved) {
    const auto priority = [&](int place) { return content.facilities[order[place]].priority; };
    std::vector<int> worth(order.size());
    std::vector<int> previous(order.size(), -1);
    for (int place = 0; place < std::ssize(order); ++place) {
        // Between two of one priority, only IDs that rise all the way keep the order.
        bool idsRise = true;
        for (int before = place - 1; before >= 0; --before) {
            idsRise = idsRise && order[before] < order[before + 1];
            const bool fits = priority(before) < priority(place) || (priority(before) == priority(place) && idsRise);
            if (fits && worth[before] > worth[place]) {
                worth[place] = worth[before];
                previous[place] = before;
            }
        }
        worth[place] += order[place] == moved ? 1 : 2;
    }
    std::vector<int> kept;
    for (auto place = static_cast<int>(std::ranges::max_element(worth) - worth.begin()); place >= 0;
         place = previous[place]) {
        kept.push_back(place);
    }
    std::ranges::reverse(kept);
    return kept;
}

/// The `nth` of `count` round numbers that rise from above `low` to below `high`.
double roundBetween(double low, double high, int nth, int count) {
    const double step = (high - low) / (count + 1);
    if (step == 0) {
        return low;
    }
    const double digits = -std::floor(std::log10(step));
    const double scale = std::pow(10, std::abs(digits));
    const double even = low + nth * step;
    // Adding 0 turns -0 into 0.
    return (digits > 0 ? std::floor(even * scale + 0.5) / scale : std::floor(even / scale + 0.5) * scale) + 0.0;
}

} // namespace

std::pair<int, int> rankOf(const Content& content, Ref<Category> category) {
    return {category ? content.categories[category].importance : std::numeric_limits<int>::max(), category.index};
}

void sortByPriority(const Content& content, std::vector<Ref<Facility>>& facilities) {
    std::ranges::sort(facilities, {}, [&](Ref<Facility> facility) {
        return std::pair(content.facilities[facility].priority, facility);
    });
}

std::map<Ref<Facility>, double> prioritiesFor(const Content& content, std::span<const Ref<Facility>> order,
                                              Ref<Facility> moved) {
    std::map<Ref<Facility>, double> changes;
    if (order.empty()) {
        return changes;
    }
    const auto priority = [&](int place) { return content.facilities[order[place]].priority; };
    const auto size = static_cast<int>(order.size());
    std::vector<int> kept = keptPlaces(content, order, moved);
    kept.push_back(size);
    for (int before = -1; const int after : kept) {
        const int count = after - before - 1;
        const double room = 10.0 * (count + 1);
        const double low = before >= 0 ? priority(before) : priority(after) - room;
        const double high = after < size ? priority(after) : low + room;
        for (int nth = 1; nth <= count; ++nth) {
            changes[order[before + nth]] = roundBetween(low, high, nth, count);
        }
        before = after;
    }
    return changes;
}

} // namespace steelyard::colony
