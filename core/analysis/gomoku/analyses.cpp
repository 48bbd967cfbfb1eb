#include "core/analysis/gomoku/analyses.h"

namespace steelyard::gomoku {

std::vector<Analysis> analyses() {
    return {};
}

} // namespace steelyard::gomoku
