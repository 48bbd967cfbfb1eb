#pragma once

// Positions from self-play, with what the search made of them, in the form that the network reads.

#include "core/gomoku/shapes.h"

#include <string_view>

namespace steelyard::gomoku::tuner {

struct Lesson {
    /// Of the cells with a stone in sight, with the mover's shapes low. The candidates come first.
    std::vector<Crossing> crossings;
    /// For each candidate, its nearness to the last move and to the one before.
    std::vector<std::array<std::uint8_t, 2>> nearness;
    /// Which candidate was best; -1 if that teaches nothing.
    int best = -1;
    /// What the mover can expect, from 0 to 1.
    float expectation = 0;
};

/// The lessons of a line of writeSelfPlay(). Throws Error if it is none. The table is for freestyle.
std::vector<Lesson> lessonsOf(std::string_view game, ShapeTable& shapes);

} // namespace steelyard::gomoku::tuner
