#pragma once

#include "core/equipment/item.h"

namespace steelyard::equipment {

struct TooltipLine {
    /// Lets a game or the editor give each kind of line a look of its own.
    enum class Role { Title, Kind, BaseModifier, Affix, Grant, Requirement };

    Role role = Role::Title;
    Message text;
    /// For an affix: which it is, and the range that it rolled in.
    Message detail;
};

/// "+12 Attack", "+8% Attack" or "20% more Attack".
Message describeModifier(const Content& content, const Modifier& modifier, double value);

/// The item as a player reads it, from the top down. The base's own modifiers show their range.
std::vector<TooltipLine> describeItem(const Content& content, const Item& item);

} // namespace steelyard::equipment
