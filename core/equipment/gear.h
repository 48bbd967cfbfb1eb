#pragma once

// What items give to whoever wears them, alone and as sets.

#include "core/equipment/item.h"
#include "core/equipment/stat_sheet.h"

namespace steelyard::equipment {

/// An item with all that its base, its components and its affixes give.
struct Gear {
    Item item;
    std::vector<Term> terms;
    std::vector<Ref<Effect>> effects;
};

/// Items that are worn together.
using Outfit = std::span<const Gear* const>;

double rolledValue(const Modifier& modifier, RollQuality roll);

/// Turns items into gear. For one thread at a time; the content must outlive it.
class GearMaker {
public:
    explicit GearMaker(const Content& content) : content_(&content) {}

    /// An item holds no rolls for its base's own modifiers, so `roll` stands in for them. Throws Error if the item's
    /// track does not have its upgrade level.
    Gear make(Item item, RollQuality roll = RollQuality::Mean);

private:
    double bonusOf(const Base& base, int upgrade);

    const Content* content_;
    std::map<std::pair<Ref<UpgradeTrack>, int>, double> bonuses_;
};

struct WornSet {
    Ref<ItemSet> set;
    /// A base counts once, however many of it are worn.
    int pieces = 0;
};

/// By ID.
std::vector<WornSet> setsIn(const Content& content, Outfit outfit);
/// Replaces `terms` by those of the items and of the set bonuses that they reach.
void gatherTerms(const Content& content, Outfit outfit, std::vector<Term>& terms);
/// An effect comes once for each item or set bonus that gives it. They are sorted by ID.
std::vector<Ref<Effect>> effectsIn(const Content& content, Outfit outfit);

} // namespace steelyard::equipment
