#pragma once

// A pack's loadouts as characters. The content has no errors.

#include "core/equipment/character.h"
#include "core/support/error.h"

namespace steelyard::equipment {

/// The item with its values. A unique has its fixed affixes, except where the loadout names another tier of one.
Item itemOf(const Content& content, const LoadoutItem& entry);

/// Every reason why the loadout cannot be worn.
std::vector<Problem> loadoutFaults(const Content& content, const Loadout& loadout);
/// Throws Error with all those reasons, and the path of the first.
Character characterOf(const Content& content, const Loadout& loadout);

} // namespace steelyard::equipment
