#include "core/analysis/equipment/analyses.h"

namespace steelyard::equipment {

std::vector<Analysis> analyses() {
    return {};
}

} // namespace steelyard::equipment
