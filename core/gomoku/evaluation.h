#pragma once

// What the four shapes that cross at an empty cell are worth together. Every weight of the engine is behind this.

#include "core/gomoku/shapes.h"

#include <span>

namespace steelyard::gomoku {

/// What a stone on a cell would force.
enum class Threat : std::uint8_t {
    None,
    Four,
    /// An open four or two fours, which no one move stops.
    Unstoppable,
    Five
};
constexpr int threatCount = 4;

struct Appraisal {
    /// The cell's share in the value of the position.
    std::int16_t value = 0;
    /// How soon the search should try it.
    std::int16_t urgency = 0;
    Threat threat = Threat::None;
    /// The shapes look like a foul. Only the referee can tell false threes.
    bool suspect = false;
};

/// Four bits a direction.
using Crossing = std::uint16_t;

constexpr Shape shapeAlong(Crossing crossing, int direction) {
    return static_cast<Shape>(crossing >> (4 * direction) & 15);
}

constexpr Crossing withShape(Crossing crossing, int direction, Shape shape) {
    return static_cast<Crossing>((crossing & ~(15 << (4 * direction))) | static_cast<int>(shape) << (4 * direction));
}

/// By crossing, for a colour that can foul or one that cannot.
std::span<const Appraisal> appraisals(bool hasFouls);

/// The score for the side to move, from the values of each side's cells.
constexpr int scoreOfValues(int mover, int waiter) {
    constexpr int worthOfTheMove = 60;
    return mover - waiter + worthOfTheMove;
}

} // namespace steelyard::gomoku
