#pragma once

#include "core/support/error.h"

#include <QTest>

#include <functional>
#include <string>

namespace QTest {
template <>
inline char* toString(const std::string& text) {
    return qstrdup(text.c_str());
}
} // namespace QTest

/// Checks that a std::string holds `part`, and shows the whole text when it does not.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string wholeText(text);                                                                             \
        QVERIFY2(wholeText.find(part) != std::string::npos, wholeText.c_str());                                        \
    } while (false)

namespace steelyard::testing {

/// The message of the Error that `action` throws, or "no error".
std::string errorOf(const std::function<void()>& action);

} // namespace steelyard::testing
