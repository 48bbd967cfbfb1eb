#pragma once

// Figures for a sentence, to three significant digits.

#include "core/support/message.h"

namespace steelyard::equipment {

/// "32.7", "11,700", "4.34 billion".
Message spokenNumber(double number);
/// "40 seconds", "12.5 minutes", "4.03 hours".
Message spokenHours(double hours);

} // namespace steelyard::equipment
