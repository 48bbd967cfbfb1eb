#pragma once

// Who can wear what, and why not.

#include "core/equipment/gear.h"

namespace steelyard::equipment {

struct Wearer {
    Ref<CharacterClass> characterClass;
    int level = 1;
    std::vector<std::string> quests;
};

bool isForClass(const Base& base, Ref<CharacterClass> characterClass);
/// Why the wearer's class, level or quests rule the base out. Empty if they do not.
Message whyBarred(const Content& content, const Wearer& wearer, const Base& base);

/// A stat that an item asks for and does not get.
struct Shortfall {
    std::size_t item = 0;
    Ref<Stat> stat;
    double needed = 0;
    double had = 0;
};

/// An item's `requires.stats` are judged by the final stats that the wearer has with all the other items, so an item
/// never meets its own requirement. `sheet` has the wearer's class values, and its terms are overwritten.
std::vector<Shortfall> shortfallsIn(const Content& content, Outfit outfit, StatSheet& sheet);

struct Misfit {
    std::size_t item = 0;
    Message reason;
};

/// All that keeps the wearer from wearing the items together: class, level, quests, room in slots, and stats.
std::vector<Misfit> misfitsIn(const Content& content, const Wearer& wearer, Outfit outfit, StatSheet& sheet);

} // namespace steelyard::equipment
