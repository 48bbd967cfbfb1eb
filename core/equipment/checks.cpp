#include "core/equipment/checks.h"

namespace steelyard::equipment {

std::vector<Problem> findErrors(const Content& /*content*/) {
    return {};
}

std::vector<Problem> findWarnings(const Content& /*content*/) {
    return {};
}

} // namespace steelyard::equipment
