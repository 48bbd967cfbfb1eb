#pragma once

// The odds backwards: the weights that give affixes and tiers the chances that a designer wants.

#include "core/equipment/eligibility.h"

#include <span>
#include <stop_token>

namespace steelyard::equipment {

/// An affix, or its tier at that position.
struct Rolled {
    Ref<Affix> affix;
    std::optional<int> tier;

    auto operator<=>(const Rolled&) const = default;
};

struct WantedChance {
    Rolled of;
    /// That an item has it.
    double chance = 0;
};

/// For the entry of a weight that applies to the item's base.
struct NewWeight {
    Rolled of;
    double weight = 0;
};

/// Whether the affix, or its tier at that position, can be drawn. It is whyBlocked without the words, for long lists.
bool isOpenTo(const Content& content, const Affix& affix, std::optional<int> tier, const BaseKind& kind,
              Ref<Rarity> rarity, int level);

/// How far a chance that has been met may be from the one wanted.
double chanceTolerance(double wanted);

/// The weights that must change for all the chances to hold together, with as few decimals as will do. An affix that
/// weighs the sum of its tiers has those scaled alike. The weights in `kept` stay as they are.
/// Throws Error if no weights give the chances, or the pool is too tangled for exact odds; and Cancelled.
std::vector<NewWeight> weightsFor(Content content, const Blank& item, std::span<const WantedChance> wanted,
                                  std::span<const Rolled> kept = {}, const std::stop_token& stop = {});

} // namespace steelyard::equipment
