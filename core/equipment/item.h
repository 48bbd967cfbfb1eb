#pragma once

#include "core/equipment/content.h"

#include <array>

namespace steelyard::equipment {

struct ItemAffix {
    Ref<Affix> affix;
    /// Its position in the affix.
    int tier = 0;

    auto operator<=>(const ItemAffix&) const = default;
};

/// One item, laid out for use. PackedItem is the form for keeping many.
struct Item {
    Ref<Base> base;
    Ref<Rarity> rarity;
    int level = 1;
    int upgrade = 0;
    int durability = 0;
    std::vector<ItemAffix> affixes;
    /// One for each modifier of each affix, in order.
    std::vector<double> values;

    bool operator==(const Item&) const = default;
};

/// Calls `visit(affix, modifier, value)` for each of the item's rolled values.
template <class Visit>
void forEachValue(const Content& content, const Item& item, const Visit& visit) {
    auto value = item.values.begin();
    for (const ItemAffix& affix : item.affixes) {
        for (const Modifier& modifier : content.affixes[affix.affix].tiers[affix.tier].modifiers) {
            visit(affix, modifier, *value++);
        }
    }
}

/// An item in 44 bytes, which hold six affixes of usual size. A larger one also takes memory from the heap.
/// It names records by their place, so it lasts only as long as its content.
class PackedItem {
public:
    PackedItem() = default;
    explicit PackedItem(const Item& item);
    PackedItem(const PackedItem& other);
    PackedItem(PackedItem&& other) noexcept;
    PackedItem& operator=(PackedItem other) noexcept;
    ~PackedItem();

    [[nodiscard]] Item unpacked() const;
    [[nodiscard]] bool usesHeap() const { return usesHeap_; }

private:
    [[nodiscard]] std::string* heapBytes() const;
    void keepOnHeap(const std::string& bytes);

    /// The numbers of the item as varints, or a pointer to them.
    std::array<char, 43> bytes_{};
    bool usesHeap_ = false;
};

} // namespace steelyard::equipment
