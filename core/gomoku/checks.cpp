#include "core/gomoku/checks.h"

namespace steelyard::gomoku {

std::vector<Problem> findErrors(const Content& /*content*/) {
    return {};
}

std::vector<Problem> findWarnings(const Content& /*content*/) {
    return {};
}

} // namespace steelyard::gomoku
