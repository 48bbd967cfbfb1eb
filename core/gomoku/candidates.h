#pragma once

// The moves that are worth searching. None of these functions looks for fouls.

#include "core/gomoku/search_position.h"

#include <limits>
#include <utility>

namespace steelyard::gomoku {

/// Cells, each at most once, to be taken in order of priority.
class Candidates {
public:
    struct Pick {
        /// 0 once all have been taken.
        Cell cell = 0;
        int priority = 0;
    };

    // Not defaulted, so that nothing spends time on clearing the keys.
    Candidates() {} // NOLINT(modernize-use-equals-default)

    void add(Cell cell) { keys_[size_++] = cell; }
    void addIf(bool wanted, Cell cell) {
        keys_[size_] = cell;
        size_ += wanted ? 1 : 0;
    }
    template <class Test>
    void keepIf(Test test) {
        const int all = std::exchange(size_, 0);
        for (int index = 0; index < all; ++index) {
            addIf(test(cellOf(keys_[index])), cellOf(keys_[index]));
        }
    }

    [[nodiscard]] int size() const { return size_; }
    /// In the order that they were added.
    [[nodiscard]] Cell operator[](int index) const { return cellOf(keys_[index]); }
    [[nodiscard]] bool contains(Cell cell) const;

    /// Takes one for each cell, once.
    void setPriorities(const int* priorities);
    /// The best that has not been taken. A cut-off usually comes before a sort would pay.
    Pick take();

private:
    static constexpr int cellBits = 10;
    static constexpr Cell cellOf(int key) { return key & ((1 << cellBits) - 1); }

    int size_ = 0;
    int taken_ = std::numeric_limits<int>::max();
    std::array<int, BoardSize::largest * BoardSize::largest + 1> keys_;
};

/// Visits the empty cells along one direction that are within a line's length of `cell`.
template <class Visit>
void forEmptyCellsInLine(const SearchPosition& position, Cell cell, int direction, Visit visit) {
    for (const int step : {-Board::steps[direction], Board::steps[direction]}) {
        Cell next = cell + step;
        for (int left = position.rules().winLength; left > 0 && position.board()[next] != Stone::Edge; --left) {
            if (position.isEmpty(next)) {
                visit(next);
            }
            next += step;
        }
    }
}

void addEmptyCells(const SearchPosition& position, Candidates& moves);

/// Adds every four of the side to move.
void addFours(const SearchPosition& position, Candidates& moves);

/// The cells, ended by 0 if there are fewer than three, that may stop the opponent from completing a line at `five`.
std::array<Cell, 3> blocksOf(const SearchPosition& position, Cell five);

/// Adds the moves that may answer the opponent's unstoppable threat at `threat`: those in its way, and our own fours.
void addDefences(const SearchPosition& position, Cell threat, Candidates& moves);

/// Adds the moves that the opponent's threats leave. If it has none, these are the cells where either colour would
/// make something, or if there are none or `all` is set, the empty ones.
void addMoves(SearchPosition& position, bool all, Candidates& moves);

} // namespace steelyard::gomoku
