#include "core/equipment/values.h"

#include <cmath>

namespace steelyard::equipment {
namespace {

ValueRange rangeBetween(double min, double max, double step) {
    ValueRange range{.first = min, .step = step};
    constexpr double exactWholes = 0x1p53;
    for (double scale = 1; scale <= 1e12 && std::max(std::abs(min), std::abs(max)) * scale < exactWholes;) {
        if (std::round(min * scale) / scale == min && std::round(step * scale) / scale == step) {
            range = {std::round(min * scale), std::round(step * scale), scale};
            break;
        }
        scale *= 10;
    }
    const double steps = floorForgiving((max * range.scale - range.first) / range.step);
    range.count += static_cast<std::int64_t>(std::clamp(steps, 0.0, ValueRange::longest));
    return range;
}

} // namespace

std::vector<ValueRange> rangesOf(const Modifier& modifier) {
    if (modifier.value) {
        return {{.first = *modifier.value}};
    }
    if (modifier.bands.empty()) {
        return {rangeBetween(modifier.min.value_or(0), modifier.max.value_or(0), modifier.step)};
    }
    double total = 0;
    for (const Band& band : modifier.bands) {
        total += band.weight;
    }
    std::vector<ValueRange> ranges;
    for (const Band& band : modifier.bands) {
        if (band.weight > 0) {
            ranges.emplace_back(rangeBetween(band.min, band.max, modifier.step)).chance = band.weight / total;
        }
    }
    return ranges;
}

double meanValue(const Modifier& modifier) {
    double mean = 0;
    for (const ValueRange& range : rangesOf(modifier)) {
        mean += range.chance * (range.low() + range.high()) / 2;
    }
    return mean;
}

double lowestValue(const Modifier& modifier) {
    return std::ranges::min(rangesOf(modifier), {}, &ValueRange::low).low();
}

double highestValue(const Modifier& modifier) {
    return std::ranges::max(rangesOf(modifier), {}, &ValueRange::high).high();
}

std::string_view keywordOf(Operation operation) {
    constexpr std::array<std::string_view, 3> keywords{"add", "percent", "more"};
    return keywords[static_cast<std::size_t>(operation)];
}

} // namespace steelyard::equipment
