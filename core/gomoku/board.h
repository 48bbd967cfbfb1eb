#pragma once

// Points and stones, with nothing of the rules.

#include "core/gomoku/content.h"

#include <array>
#include <compare>
#include <cstdint>
#include <vector>

namespace steelyard::gomoku {

enum class Colour : std::uint8_t { Black, White };

constexpr Colour opponentOf(Colour colour) {
    return colour == Colour::Black ? Colour::White : Colour::Black;
}

/// Columns count from 0 at the left, and rows from 0 at the bottom.
struct Point {
    int column = 0;
    int row = 0;

    auto operator<=>(const Point&) const = default;
};

/// In steps along a line or a diagonal.
int distanceBetween(Point from, Point to);

enum class Stone : std::uint8_t { Black, White, None, Edge };

constexpr Stone stoneOf(Colour colour) {
    return static_cast<Stone>(colour);
}

/// A point's place in a grid that has an edge all round, so that a walk along a line needs no bounds check.
using Cell = int;

class Board {
public:
    static constexpr int stride = BoardSize::largest + 2;
    static constexpr int cellCount = stride * stride;
    /// From a cell to the next: across, up, and along the two diagonals.
    static constexpr std::array<int, 4> steps{1, stride, stride + 1, stride - 1};

    static constexpr Cell cellOf(Point point) { return (point.row + 1) * stride + point.column + 1; }
    static constexpr Point pointOf(Cell cell) { return {cell % stride - 1, cell / stride - 1}; }

    /// Throws Error for a size outside the limits of BoardSize.
    explicit Board(BoardSize size);

    [[nodiscard]] BoardSize size() const { return size_; }
    [[nodiscard]] Point centre() const { return {size_.width / 2, size_.height / 2}; }
    [[nodiscard]] bool contains(Point point) const;
    /// Edge for any point off the board.
    [[nodiscard]] Stone at(Point point) const { return contains(point) ? cells_[cellOf(point)] : Stone::Edge; }
    /// By column, then row.
    [[nodiscard]] std::vector<Point> pointsWith(Stone stone) const;

    [[nodiscard]] Stone operator[](Cell cell) const { return cells_[cell]; }
    [[nodiscard]] Stone& operator[](Cell cell) { return cells_[cell]; }

private:
    BoardSize size_;
    std::array<Stone, cellCount> cells_{};
};

/// Stones that stand on the board before the first move.
struct Setup {
    std::vector<Point> black;
    std::vector<Point> white;
    Colour turn = Colour::Black;

    [[nodiscard]] bool isPlainStart() const { return *this == Setup{}; }
    bool operator==(const Setup&) const = default;
};

} // namespace steelyard::gomoku
