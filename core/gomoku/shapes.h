#pragma once

// What a stone would make along one line. All that the engine knows of the rules comes through here.

#include "core/gomoku/board.h"

#include <span>

namespace steelyard::gomoku {

/// Named as for lines of five: at any length, a four lacks one stone, a three two, and a two three. An open four
/// cannot be stopped by one move, an open three can become an open four, and an open two an open three. Shapes of
/// one rank differ in how much room they have.
enum class Shape : std::uint8_t {
    /// No winning line can ever pass here.
    Dead,
    TightLone,
    Lone,
    TightTwo,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    TightThree,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
    /// For black under renju: an overline, or two fours in the one line.
    Foul
};

/// Black's shape in the low four bits, and white's in the high four.
using ShapePair = std::uint8_t;
/// The pairs of the four lines that cross at a cell, a byte each. It is 0 for a cell that holds a stone.
using Crossing = std::uint32_t;

constexpr int sideOf(Colour colour) {
    return static_cast<int>(colour);
}

constexpr ShapePair pairAlong(Crossing crossing, int direction) {
    return static_cast<ShapePair>(crossing >> (8 * direction));
}

constexpr Shape shapeAlong(Crossing crossing, Colour colour, int direction) {
    return static_cast<Shape>(crossing >> (8 * direction + 4 * sideOf(colour)) & 15U);
}

/// Whether either colour would make a two with some room, or better.
constexpr bool isPromising(Crossing crossing) {
    return (crossing & 0xccccccccU) != 0;
}

/// What a stone on a cell would force.
enum class Threat : std::uint8_t {
    None,
    DoubleThree,
    BareFour,
    /// A four, and across it something to go on with.
    FourAndMore,
    FourThree,
    /// An open four or two fours, which no one move stops.
    Unstoppable,
    Five
};
constexpr int threatCount = 7;

/// What one colour's four shapes at a cell come to.
class Prospects {
public:
    Prospects() = default;
    Prospects(Threat threat, bool suspect) : bits_(static_cast<int>(threat) | (suspect ? suspectBit : 0)) {}

    [[nodiscard]] Threat threat() const { return static_cast<Threat>(bits_ & (suspectBit - 1)); }
    /// The shapes look like a foul. Only the referee can tell false threes.
    [[nodiscard]] bool isSuspect() const { return (bits_ & suspectBit) != 0; }
    bool operator==(const Prospects&) const = default;

private:
    static constexpr int suspectBit = 8;

    std::uint8_t bits_ = 0;
};

/// Finds the shapes at a cell, and remembers them by the stones around it. It starts empty, so it is cheap to make.
class ShapeTable {
public:
    /// Shapes that depend on stones further off than this are found afresh each time.
    static constexpr int longestReach = 6;

    explicit ShapeTable(const Rules& rules);

    /// How far along a line a stone can change a shape.
    [[nodiscard]] int reach() const { return reach_; }

    /// The shapes that a stone on this empty cell would make.
    [[nodiscard]] ShapePair find(const Board& board, Cell cell, int step) const;

    /// The same, for a reach up to the longest. `window` holds the line from `reach()` cells back, two bits a stone.
    ShapePair recall(std::uint64_t window, const Board& board, Cell cell, int step) {
        ShapePair& pair = pairs_[rowOfFlank_[window & flankMask_] + kindOfFlank_[window >> pastCell_ & flankMask_]];
        if (pair == unknown) [[unlikely]] {
            pair = find(board, cell, step);
        }
        return pair;
    }

    [[nodiscard]] Prospects prospectsOf(Crossing crossing, Colour colour) const {
        const Crossing own = crossing >> (4 * sideOf(colour)) & 0x0f0f0f0fU;
        return prospects_[sideOf(colour)][static_cast<std::uint16_t>(own | own >> 12U)];
    }

private:
    /// White has no fouls.
    static constexpr ShapePair unknown = 0xff;

    Rules rules_;
    int reach_;
    std::uint64_t flankMask_ = 0;
    std::uint64_t pastCell_ = 0;
    /// Flanks that differ only where neither colour can see are of one kind. This has the nearest stone lowest.
    std::vector<std::uint32_t> kindOfFlank_;
    /// Where a kind's row of `pairs_` starts, for a flank with the nearest stone highest.
    std::vector<std::uint32_t> rowOfFlank_;
    std::vector<ShapePair> pairs_;
    std::array<std::span<const Prospects>, 2> prospects_;
};

} // namespace steelyard::gomoku
