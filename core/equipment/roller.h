#pragma once

#include "core/equipment/affix_picker.h"
#include "core/equipment/item.h"
#include "core/equipment/values.h"

#include <functional>
#include <span>

namespace steelyard::equipment {

/// Items that were rolled together, as flat lists that can be gone through without a branch for each item.
/// Rolling into the same batch again reuses its memory.
class ItemBatch {
public:
    /// What a value was rolled for.
    struct Origin {
        /// Its place in Roller::modifiers().
        std::uint32_t modifier = 0;
        std::uint32_t item = 0;
    };

    /// One for each item.
    [[nodiscard]] std::span<const std::uint32_t> affixCounts() const { return affixCounts_; }
    /// The affixes of the first item, then those of the second, and so on.
    [[nodiscard]] std::span<const AffixPicker::Pick> affixes() const { return {picks_.data(), pickCount_}; }
    [[nodiscard]] std::span<const double> values() const { return {values_.data(), valueCount_}; }
    [[nodiscard]] std::span<const Origin> origins() const { return {origins_.data(), valueCount_}; }

private:
    friend class Roller;

    /// By item, its place in ItemSource::drops.
    std::vector<std::uint32_t> drops_;
    std::vector<std::uint32_t> affixCounts_;
    std::vector<AffixPicker::Pick> picks_;
    std::vector<double> values_;
    std::vector<Origin> origins_;
    std::size_t pickCount_ = 0;
    std::size_t valueCount_ = 0;
    AffixPicker::Scratch scratch_;
};

/// Rolls items with their values. It never changes, so threads may share one, each with a Random of its own.
/// The content must outlive it.
class Roller {
public:
    /// Throws Error if the source has no drops.
    Roller(const Content& content, ItemSource source);

    [[nodiscard]] Item roll(Random& random) const;
    /// Replaces the batch's items. A few hundred at a time is fastest.
    void roll(Random& random, int count, ItemBatch& batch) const;
    /// The same, for items whose base and rarity are chosen: each is a place in ItemSource::drops.
    void roll(Random& random, std::span<const std::uint32_t> drops, ItemBatch& batch) const;
    /// The item that `visit` gets is overwritten by the next.
    void forEachItem(const ItemBatch& batch, const std::function<void(const Item&)>& visit) const;

    /// The tiers of all affixes, and the modifiers of all tiers, as a batch numbers them.
    [[nodiscard]] std::span<const ItemAffix> tiers() const { return tiers_; }
    [[nodiscard]] std::span<const Modifier* const> modifiers() const { return modifiers_; }

private:
    struct ModifierSpan {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    struct Bands {
        std::vector<ValueRange> ranges;
        AliasTable table;
    };

    void addTier(ItemAffix tier);
    void finishItems(Random& random, ItemBatch& batch) const;
    void drawAffixes(Random& random, ItemBatch& batch) const;
    void listModifiers(ItemBatch& batch) const;
    void rollValues(Random& shared, ItemBatch& batch) const;

    const Content& content_;
    ItemSource source_;
    AliasTable drops_;
    std::vector<AffixPicker> pickers_;
    std::vector<ItemAffix> tiers_;
    std::vector<ModifierSpan> spans_;
    std::vector<const Modifier*> modifiers_;
    /// By modifier. One with several bands has a count of 0 here, and an entry in `bands_`.
    std::vector<ValueRange> ranges_;
    std::map<std::uint32_t, Bands> bands_;
    std::size_t mostAffixes_ = 0;
    std::size_t mostModifiers_ = 0;
    std::size_t mostChoices_ = 0;
};

} // namespace steelyard::equipment
