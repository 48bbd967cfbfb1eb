#pragma once

#include "core/support/numbers.h"
#include "tests/test_support.h"

#include <cmath>

/// Checks that two numbers differ by at most `tolerance`, and shows both, and `context`, when they do not.
#define VERIFY_NEAR(actual, expected, tolerance, context)                                                              \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             (steelyard::exactText(actual) + " is not " + steelyard::exactText(expected) + ": " + (context)).c_str())
