#pragma once

// The tabs of the colony view that show what happened.

#include "widgets/colony/colony_tab.h"

namespace steelyard::widgets {

class ColonyPlayer;

/// A chart for each category, beside the stocks and the ledger at the playhead.
ColonyTab* newTimelineTab(const ColonyStudy& study, const ColonyPlayer& player);
/// What makes and takes each resource, with the bottleneck marked. `select` hears of the record that is clicked.
ColonyTab* newFlowsTab(const ColonyStudy& study, std::function<void(const Path&)> select);
/// A bar for each facility: the batches that it ran, and those that it missed by reason.
ColonyTab* newUseTab(const ColonyStudy& study);

} // namespace steelyard::widgets
