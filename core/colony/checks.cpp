#include "core/colony/checks.h"

namespace steelyard::colony {

std::vector<Problem> findErrors(const Content& /*content*/) {
    return {};
}

std::vector<Problem> findWarnings(const Content& /*content*/) {
    return {};
}

} // namespace steelyard::colony
