#include "core/equipment/alias_table.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace steelyard::equipment {

AliasTable::AliasTable(std::span<const double> weights)
    : columns_(std::bit_ceil(weights.size())), mask_(columns_.size() - 1) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::vector<double> heights(columns_.size());
    std::vector<std::uint32_t> low;
    std::vector<std::uint32_t> tall;
    for (std::uint32_t position = 0; position < heights.size(); ++position) {
        heights[position] = position < weights.size() ? weights[position] / total * std::ssize(heights) : 0;
        (heights[position] < 1 ? low : tall).push_back(position);
    }
    // Columns that are left over are full but for rounding, and keep themselves as their alias.
    while (!low.empty() && !tall.empty()) {
        const std::uint32_t filled = low.back();
        const std::uint32_t giver = tall.back();
        low.pop_back();
        columns_[filled] = {static_cast<std::uint64_t>(heights[filled] * 0x1p64), filled ^ giver};
        heights[giver] -= 1 - heights[filled];
        if (heights[giver] < 1) {
            tall.pop_back();
            low.push_back(giver);
        }
    }
}

} // namespace steelyard::equipment
