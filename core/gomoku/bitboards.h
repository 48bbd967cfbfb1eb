#pragma once

// Stones and cells as bits.

#include "core/gomoku/board.h"

#include <bit>

namespace steelyard::gomoku {

/// Every row, column and diagonal of a board as one word, with two bits for each Stone. A word is a ring, which the
/// edge closes.
class LineBoards {
public:
    explicit LineBoards(const Board& board) {
        for (auto& lines : lines_) {
            lines.fill(~std::uint64_t{0});
        }
        for (int row = 0; row < board.size().height; ++row) {
            for (int column = 0; column < board.size().width; ++column) {
                change({column, row}, Stone::Edge, board.at({column, row}));
            }
        }
    }

    /// Puts one stone in the other's place, whichever of them is there.
    void change(Point point, Stone one, Stone other) {
        const auto difference = static_cast<std::uint64_t>(one) ^ static_cast<std::uint64_t>(other);
        const std::uint64_t byRow = difference << (2 * point.row);
        lines_[0][indexOf(point, 0)] ^= difference << (2 * point.column);
        lines_[1][indexOf(point, 1)] ^= byRow;
        lines_[2][indexOf(point, 2)] ^= byRow;
        lines_[3][indexOf(point, 3)] ^= byRow;
    }

    /// The line through a point in one of the directions of Board::steps, from `back` cells before the point.
    [[nodiscard]] std::uint64_t window(Point point, int direction, int back) const {
        const int place = direction == 0 ? point.column : point.row;
        return std::rotr(lines_[direction][indexOf(point, direction)], 2 * (place - back) & 63);
    }

    /// The low bit of each empty cell in a window.
    static constexpr std::uint64_t emptiesOf(std::uint64_t window) {
        return window >> 1U & ~window & 0x5555555555555555U;
    }

private:
    static constexpr int indexOf(Point point, int direction) {
        const std::array indices{point.row, point.column, point.column - point.row + BoardSize::largest,
                                 point.column + point.row};
        return indices[direction];
    }

    std::array<std::array<std::uint64_t, 2 * BoardSize::largest>, 4> lines_{};
};

class CellSet {
public:
    void flip(Cell cell) {
        const auto index = static_cast<unsigned>(cell) / 64;
        words_[index] ^= std::uint64_t{1} << (cell & 63);
        usedWords_ = (usedWords_ & ~(1U << index)) | (words_[index] != 0 ? 1U : 0U) << index;
    }

    void add(Cell cell) {
        if (!contains(cell)) {
            flip(cell);
        }
    }

    [[nodiscard]] bool contains(Cell cell) const { return (words_[cell / 64] >> (cell & 63) & 1U) != 0; }
    [[nodiscard]] bool empty() const { return usedWords_ == 0; }

    /// The first cell that passes the test, or 0.
    template <class Test>
    [[nodiscard]] Cell findIf(Test test) const {
        for (unsigned used = usedWords_; used != 0; used &= used - 1) {
            const int index = std::countr_zero(used);
            for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
                if (const Cell cell = 64 * index + std::countr_zero(word); test(cell)) {
                    return cell;
                }
            }
        }
        return 0;
    }

    template <class Visit>
    void forEach(Visit visit) const {
        static_cast<void>(findIf([&](Cell cell) {
            visit(cell);
            return false;
        }));
    }

private:
    unsigned usedWords_ = 0;
    std::array<std::uint64_t, Board::cellCount / 64 + 1> words_{};
};

} // namespace steelyard::gomoku
