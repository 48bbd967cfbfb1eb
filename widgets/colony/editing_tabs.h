#pragma once

// The tabs of the colony view that change the pack.

#include "widgets/colony/colony_tab.h"

namespace steelyard::widgets {

/// Facilities against resources, with inputs and outputs typed in place.
ColonyTab* newRecipesTab(const ColonyStudy& study);
/// The colony's facilities in the order that they are served, to drag.
ColonyTab* newPrioritiesTab(const ColonyStudy& study);
/// The steps of the plan, each with the time at which it was paid.
ColonyTab* newPlanTab(const ColonyStudy& study);

} // namespace steelyard::widgets
