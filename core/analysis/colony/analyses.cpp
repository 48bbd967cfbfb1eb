#include "core/analysis/colony/analyses.h"

namespace steelyard::colony {

std::vector<Analysis> analyses() {
    return {};
}

} // namespace steelyard::colony
