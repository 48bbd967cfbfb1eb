#pragma once

// What a stone would make along one line. All that the engine knows of the rules comes through here.

#include "core/gomoku/board.h"

namespace steelyard::gomoku {

/// Named as for lines of five: at any length, a four lacks one stone, a three two, and a two three. An open four
/// cannot be stopped by one move, an open three can become an open four, and an open two an open three.
enum class Shape : std::uint8_t {
    /// No winning line can ever pass here.
    Dead,
    Lone,
    // These two lack more than three stones, so only lines longer than five have them.
    Started,
    Growing,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
    /// For black under renju: an overline, or two fours in the one line.
    Foul
};

/// The stones on the two sides of a cell along one line: two bits each, the nearest lowest.
using Flanks = std::array<std::uint16_t, 2>;

/// Finds shapes, and remembers them by their flanks. It starts empty, so it is cheap to make.
class ShapeTable {
public:
    /// Flanks hold this many stones a side. Shapes of longer lines are found afresh each time.
    static constexpr int longestFlank = 7;

    ShapeTable(const Rules& rules, Colour colour);

    /// The shape that a stone on this empty cell would make.
    Shape shapeAt(const Board& board, Cell cell, int step, Flanks flanks) {
        if (shapes_.empty()) {
            return find(board, cell, step);
        }
        Shape& shape = shapes_[kindOfFlank_[flanks[0]] * kinds_ + kindOfFlank_[flanks[1]]];
        if (shape == unknown) {
            shape = find(board, cell, step);
        }
        return shape;
    }

private:
    static constexpr auto unknown = static_cast<Shape>(0xff);

    /// A bit for each cell within reach. The cell in question is bit `length_`, and counts as our own.
    struct Line {
        std::uint64_t own = 0;
        std::uint64_t empty = 0;
        std::uint64_t enemy = 0;
    };

    /// What the stretches that can still become a winning line, and lack the fewest stones, have in common.
    struct Prospect {
        int lacking = 0;
        /// Where any of them lacks a stone.
        std::uint64_t gaps = 0;
        /// Where one enemy stone spoils them all.
        std::uint64_t stops = 0;
    };

    [[nodiscard]] Shape find(const Board& board, Cell cell, int step) const;
    [[nodiscard]] Shape shapeOf(const Line& line) const;
    [[nodiscard]] Prospect prospectOf(const Line& line) const;
    [[nodiscard]] bool canBecome(const Line& line, std::uint64_t gaps, Shape shape) const;
    [[nodiscard]] int rowLength(const Line& line) const;

    Colour colour_;
    int length_;
    bool exact_;
    bool caro_;
    bool hasFouls_;
    /// Flanks that differ only beyond an enemy stone or the edge are of one kind.
    std::vector<std::uint16_t> kindOfFlank_;
    int kinds_ = 0;
    std::vector<Shape> shapes_;
};

} // namespace steelyard::gomoku
