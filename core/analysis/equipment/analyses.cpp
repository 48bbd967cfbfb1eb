#include "core/analysis/equipment/analyses.h"

namespace steelyard::equipment {

std::vector<Analysis> analyses() {
    return {oddsAnalysis(), rollAnalysis(), decodeAnalysis(), upgradeAnalysis()};
}

} // namespace steelyard::equipment
