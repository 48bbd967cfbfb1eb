#pragma once

// Why an activity does not give what is wanted of it.

#include "core/equipment/conditions.h"
#include "core/equipment/drop_plan.h"

namespace steelyard::equipment {

/// A clause about the first entry that should give an item and cannot; empty if there is none.
Message barrenEntry(const Content& content, const DropPlan& plan);
/// A clause, for a plan without any drops.
Message whyNoItems(const Content& content, const DropPlan& plan);
/// Sentences, if the wanted base and rarity never drop together.
std::vector<Message> whyNotDropped(const Content& content, const Activity& activity, const DropPlan& plan,
                                   const Conditions& conditions);

} // namespace steelyard::equipment
