#include "core/gomoku/referee.h"

namespace steelyard::gomoku {
namespace {

constexpr int renjuLine = 5;

/// An unbroken row of stones, and the cells just past its ends.
struct StoneRow {
    int length = 1;
    std::array<Cell, 2> ends{};
};

/// The row that `stone` makes at `cell`, whether or not it stands there yet.
StoneRow rowThrough(const Board& board, Cell cell, int step, Stone stone = Stone::Black) {
    StoneRow row{.ends = {cell - step, cell + step}};
    for (; board[row.ends[0]] == stone; row.ends[0] -= step) {
        ++row.length;
    }
    for (; board[row.ends[1]] == stone; row.ends[1] += step) {
        ++row.length;
    }
    return row;
}

bool makesFive(const Board& board, Cell cell) {
    return std::ranges::any_of(Board::steps,
                               [&](int step) { return rowThrough(board, cell, step).length == renjuLine; });
}

/// At how many of its ends one more stone makes the row exactly five.
int fivesFrom(const Board& board, const StoneRow& row, int step) {
    return static_cast<int>(std::ranges::count_if(row.ends, [&](Cell end) {
        return board[end] == Stone::None && rowThrough(board, end, step).length == renjuLine;
    }));
}

bool makesStraightFour(Board& board, Cell cell, int step) {
    if (board[cell] != Stone::None) {
        return false;
    }
    board[cell] = Stone::Black;
    const StoneRow row = rowThrough(board, cell, step);
    const bool straight = row.length == renjuLine - 1 && fivesFrom(board, row, step) == 2;
    board[cell] = Stone::None;
    return straight;
}

/// Whether the stone at `cell` is in two rows that each become a straight four by a move that `counts`.
template <class Counts>
bool isInTwoThrees(Board& board, Cell cell, Counts counts) {
    const auto isThree = [&](int step) {
        return std::ranges::any_of(rowThrough(board, cell, step).ends,
                                   [&](Cell end) { return makesStraightFour(board, end, step) && counts(end); });
    };
    return std::ranges::count_if(Board::steps, isThree) >= 2;
}

std::optional<Foul> foulOfPlacedStone(Board& board, Cell cell) {
    int fours = 0;
    for (const int step : Board::steps) {
        const StoneRow row = rowThrough(board, cell, step);
        if (row.length > renjuLine) {
            return Foul::Overline;
        }
        // Both ends of a straight four complete the same four.
        const int fives = fivesFrom(board, row, step);
        fours += row.length == renjuLine - 1 ? std::min(fives, 1) : fives;
    }
    if (fours >= 2) {
        return Foul::DoubleFour;
    }
    // The first test spares the recursion wherever the shapes alone rule a foul out.
    if (isInTwoThrees(board, cell, [](Cell) { return true; }) &&
        isInTwoThrees(board, cell, [&](Cell end) { return !makesFive(board, end) && !foulAt(board, end); })) {
        return Foul::DoubleThree;
    }
    return std::nullopt;
}

} // namespace

std::vector<Point> winningLineThrough(const Board& board, const Rules& rules, Point point) {
    const Stone stone = board.at(point);
    const Colour colour = stone == Stone::Black ? Colour::Black : Colour::White;
    const auto isEnemy = [&](Cell end) { return board[end] == stoneOf(opponentOf(colour)); };
    std::vector<Point> line;
    if (stone != stoneOf(colour)) {
        return line;
    }
    for (const int step : Board::steps) {
        const StoneRow row = rowThrough(board, Board::cellOf(point), step, stone);
        const bool shutIn = rules.caro && std::ranges::all_of(row.ends, isEnemy);
        if ((row.length == rules.winLength && !shutIn) ||
            (row.length > rules.winLength && !needsExactLine(rules, colour))) {
            for (Cell cell = row.ends[0] + step; cell != row.ends[1]; cell += step) {
                line.push_back(Board::pointOf(cell));
            }
            break;
        }
    }
    return line;
}

std::optional<Foul> foulAt(Board& board, Cell cell) {
    if (makesFive(board, cell)) {
        return std::nullopt;
    }
    board[cell] = Stone::Black;
    const auto foul = foulOfPlacedStone(board, cell);
    board[cell] = Stone::None;
    return foul;
}

} // namespace steelyard::gomoku
