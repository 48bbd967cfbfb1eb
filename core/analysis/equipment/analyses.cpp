#include "core/analysis/equipment/analyses.h"

namespace steelyard::equipment {

std::vector<Analysis> analyses() {
    return {oddsAnalysis(), rollAnalysis(), upgradeAnalysis()};
}

} // namespace steelyard::equipment
