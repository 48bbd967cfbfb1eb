#pragma once

#include "core/analysis/equipment/item_sampling.h"

namespace steelyard::equipment {

/// Counts what one roller's items have, as whole numbers in one list, so that blocks add up exactly.
class ItemCounter {
public:
    using Visit = std::function<void(const ItemBatch&)>;

    /// `mostItems` is no less than all blocks have between them.
    ItemCounter(const Content& content, const Roller& roller, const Conditions& conditions, double mostItems);

    /// Of the list.
    [[nodiscard]] std::size_t size() const { return stats_ + 4 * content_.stats.size(); }
    /// Counts one block into a list of zeros. `rollAll` hands each of its batches to the function that it gets.
    void count(std::span<std::int64_t> sums, const std::function<void(const Visit&)>& rollAll) const;
    [[nodiscard]] FoundOdds odds(std::span<const std::int64_t> sums) const;

private:
    struct StatSums {
        double sum = 0;
        /// Of each item's sum.
        double squares = 0;
        double onItem = 0;
        std::uint32_t item = 0;
    };

    void findCrowdedGroups();
    void addValues(const ItemBatch& batch, std::uint32_t firstItem, std::span<StatSums> stats) const;
    void addRepeats(const ItemBatch& batch, std::uint32_t firstItem, std::span<std::uint32_t> lastOwners,
                    std::span<std::int64_t> sums) const;
    [[nodiscard]] int fixedExponent(double largest) const;
    void putFixed(double sum, double largest, std::span<std::int64_t> pair) const;
    [[nodiscard]] double takeFixed(double largest, std::span<const std::int64_t> pair) const;

    const Content& content_;
    const Roller& roller_;
    const Conditions& conditions_;
    double mostItems_;
    // Where each kind of count starts in the list. Tiers come first.
    std::size_t counts_;
    std::size_t groups_;
    std::size_t matches_;
    std::size_t stats_;
    /// By stat, more than one item can have of it.
    std::vector<double> largest_;
    std::vector<int> statOf_;
    /// By tier; empty if no tier has any.
    std::vector<std::vector<int>> crowdedGroupsOf_;
};

} // namespace steelyard::equipment
