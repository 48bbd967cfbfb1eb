#include "core/gomoku/evaluation.h"

namespace steelyard::gomoku {
namespace {

struct ShapeWeights {
    int value = 0;
    int urgency = 0;
    /// Two shapes that cross add the product of these.
    int synergy = 0;
};

constexpr auto shapeWeights = std::to_array<ShapeWeights>({
    {0, 0, 0},     // Dead
    {1, 1, 0},     // Lone
    {2, 4, 0},     // Started
    {3, 6, 1},     // Growing
    {2, 5, 1},     // Two
    {5, 14, 2},    // OpenTwo
    {6, 14, 2},    // Three
    {16, 40, 6},   // OpenThree
    {14, 30, 6},   // Four
    {50, 300, 6},  // OpenFour
    {60, 2000, 0}, // Five
    {0, 0, 0},     // Foul
});

Appraisal appraise(const std::array<Shape, 4>& shapes, bool hasFouls) {
    int value = 0;
    int urgency = 0;
    int synergy = 0;
    for (const Shape shape : shapes) {
        const ShapeWeights& weights = shapeWeights[static_cast<int>(shape)];
        value += weights.value + synergy * weights.synergy;
        urgency += weights.urgency + 3 * synergy * weights.synergy;
        synergy += weights.synergy;
    }
    Appraisal appraisal{static_cast<std::int16_t>(value), static_cast<std::int16_t>(urgency)};
    const auto count = [&](Shape shape) { return std::ranges::count(shapes, shape); };
    const auto fours = count(Shape::Four) + count(Shape::OpenFour);
    if (count(Shape::Five) > 0) {
        appraisal.threat = Threat::Five;
        return appraisal;
    }
    if (hasFouls && (count(Shape::Foul) > 0 || fours >= 2)) {
        return {.value = 1, .suspect = true};
    }
    if (fours > 0) {
        appraisal.threat = fours >= 2 || count(Shape::OpenFour) > 0 ? Threat::Unstoppable : Threat::Four;
    }
    if (hasFouls && count(Shape::OpenThree) >= 2) {
        appraisal.value = 1;
        appraisal.suspect = true;
    }
    return appraisal;
}

std::vector<Appraisal> appraiseAll(bool hasFouls) {
    std::vector<Appraisal> all(std::size_t{1} << 16U);
    for (std::size_t index = 0; index < all.size(); ++index) {
        const auto crossing = static_cast<Crossing>(index);
        const std::array shapes{shapeAlong(crossing, 0), shapeAlong(crossing, 1), shapeAlong(crossing, 2),
                                shapeAlong(crossing, 3)};
        if (std::ranges::max(shapes) <= Shape::Foul) {
            all[index] = appraise(shapes, hasFouls);
        }
    }
    return all;
}

} // namespace

std::span<const Appraisal> appraisals(bool hasFouls) {
    if (hasFouls) {
        static const std::vector<Appraisal> withFouls = appraiseAll(true);
        return withFouls;
    }
    static const std::vector<Appraisal> plain = appraiseAll(false);
    return plain;
}

} // namespace steelyard::gomoku
