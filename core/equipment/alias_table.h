#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace steelyard::equipment {

/// Picks a position by weight from one random number, in constant time and without a branch (Walker's alias method).
class AliasTable {
public:
    AliasTable() = default;
    /// Some weight must be above 0 if anything is to be picked.
    explicit AliasTable(std::span<const double> weights);

    template <class Element, class WeightOf>
    static AliasTable by(const std::vector<Element>& elements, WeightOf weightOf) {
        std::vector<double> weights(elements.size());
        std::ranges::transform(elements, weights.begin(), weightOf);
        return AliasTable(weights);
    }

    [[nodiscard]] std::uint32_t pick(std::uint64_t bits) const {
        const auto position = static_cast<std::uint32_t>(bits & mask_);
        const Column& column = columns_[position];
        return position ^ (column.toAlias & (0U - static_cast<std::uint32_t>(bits >= column.threshold)));
    }

private:
    struct Column {
        std::uint64_t threshold = 0;
        /// The bits that differ between the column's own position and its alias.
        std::uint32_t toAlias = 0;
    };

    /// A power of two of them, so that the low bits of a number pick one, and the high bits pick within it.
    std::vector<Column> columns_;
    std::uint64_t mask_ = 0;
};

} // namespace steelyard::equipment
