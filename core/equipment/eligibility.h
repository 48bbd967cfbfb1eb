#pragma once

// What can roll on an item, and why the rest cannot.

#include "core/equipment/content.h"

#include <compare>

namespace steelyard::equipment {

/// All about a base that bears on which affixes it can have. Bases of one kind share their odds.
struct BaseKind {
    Ref<Slot> slot;
    std::uint64_t classes = 0;
    /// Sorted.
    std::vector<std::string> tags;

    BaseKind(const Content& content, const Base& base);
    auto operator<=>(const BaseKind&) const = default;
};

/// The tier's position in its affix, if there is one of that ID.
std::optional<int> findTier(const Affix& affix, std::string_view id);
std::vector<std::string> tierIds(const Affix& affix);
bool isWithinLevels(const Tier& tier, int level);

/// Its own weight on this kind of base, or else what its type gives it.
double tierWeight(const Content& content, const Affix& affix, const Tier& tier, const BaseKind& kind);
/// None for an affix that weighs the sum of its eligible tiers.
std::optional<double> affixWeight(const Affix& affix, const BaseKind& kind);

/// The most affixes that the rarity ever asks for.
int mostAffixes(const Rarity& rarity);

/// What shuts an affix out at every item level, whatever its tiers.
enum class Obstacle { None, Slot, Class, AffixWeight, TypeWeight, GroupLimit, Rarity, TypeLimit, NoAffixes };

Obstacle obstacleOn(const Content& content, const Affix& affix, const BaseKind& kind);
Obstacle obstacleOn(const Content& content, const Affix& affix, Ref<Rarity> rarity);

/// An item that is about to get its affixes.
struct Blank {
    Ref<Base> base;
    Ref<Rarity> rarity;
    int level = 1;
};

/// Why the affix, or its tier at that position, cannot roll on the item. Empty if it can.
Message whyBlocked(const Content& content, const Blank& item, Ref<Affix> affix, std::optional<int> tier = {});
/// Why no item of this kind can have the tier, whatever its level and rarity. Empty if one can.
Message whyUnsuited(const Content& content, const BaseKind& kind, const Affix& affix, const Tier& tier);

} // namespace steelyard::equipment
