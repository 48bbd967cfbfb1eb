#include "tests/test_support.h"

namespace steelyard::testing {

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace steelyard::testing
