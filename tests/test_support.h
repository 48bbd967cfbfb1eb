#pragma once

#include "core/pack/pack.h"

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
        const std::string wholeText(std::string_view{text});                                                           \
        QVERIFY2(wholeText.find(part) != std::string::npos, wholeText.c_str());                                        \
    } while (false)

namespace steelyard::testing {

/// The message of the Error that `action` throws, or "no error".
std::string errorOf(const std::function<void()>& action);

/// A pack of one file in memory, `p.yaml`. A `pack:` line is added at its end if it has none.
PackPtr packOf(std::string_view yaml);
/// Throws Error if the pack has any.
Content contentOf(std::string_view yaml);
/// The errors, or else the warnings, a line each: "p.yaml:3:7: error: message [path]".
std::string problemsOf(std::string_view yaml);
std::string linesOf(const std::vector<Diagnostic>& diagnostics);

} // namespace steelyard::testing
