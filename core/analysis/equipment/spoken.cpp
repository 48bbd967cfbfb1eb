#include "core/analysis/equipment/spoken.h"

#include "core/support/numbers.h"

#include <fmt/format.h>

#include <array>

namespace steelyard::equipment {

Message spokenNumber(double number) {
    const std::string digits = fmt::format("{:.3g}", number);
    const double rough = parseNumber(digits).value_or(number);
    const std::array scales{Core::tr("%1 million"), Core::tr("%1 billion"), Core::tr("%1 trillion"),
                            Core::tr("%1 quadrillion")};
    for (double size = 1e6; Message scale : scales) {
        if (rough >= size && rough < size * 1000) {
            return std::move(scale).arg(roundedText(rough / size));
        }
        size *= 1000;
    }
    return roundedText(rough);
}

Message spokenHours(double hours) {
    if (hours >= 0.9995 && hours < 1.005) {
        return Core::tr("an hour");
    }
    if (hours > 1) {
        return Core::tr("%1 hours").arg(spokenNumber(hours));
    }
    return hours * 60 >= 1.5 ? Core::tr("%1 minutes").arg(spokenNumber(hours * 60))
                             : Core::tr("%1 seconds").arg(spokenNumber(hours * 3600));
}

} // namespace steelyard::equipment
