#pragma once

#include "core/equipment/content.h"

namespace steelyard::equipment {

/// An opening by an activity, or an entry as it is reached along one way down from there.
struct DropNode {
    /// The table that is opened, or that has the entry.
    Ref<DropTable> table;
    /// Unset for an opening by the activity.
    Ref<DropEntry> entry;
    /// That one roll of its table picks it.
    double chance = 1;
    /// Openings or picks, along this way alone.
    double perHour = 0;
    std::vector<DropNode> children;
};

/// The activity's tables with all that lies beneath them, entries of weight 0 included. Tables that share others have
/// very many ways down, so each is unfolded to 20 levels and about 5,000 nodes. The content may have errors.
std::vector<DropNode> dropTree(const Content& content, const Activity& activity);

/// "Any base, Rare", "Opens Monster, 2 rolls" or "Nothing".
Message describeNode(const Content& content, const DropNode& node);

} // namespace steelyard::equipment
