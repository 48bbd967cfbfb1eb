#include "core/gomoku/board.h"

#include "core/support/error.h"

#include <cstdlib>

namespace steelyard::gomoku {

int distanceBetween(Point from, Point to) {
    return std::max(std::abs(from.column - to.column), std::abs(from.row - to.row));
}

Board::Board(BoardSize size) : size_(size) {
    if (std::min(size.width, size.height) < BoardSize::smallest ||
        std::max(size.width, size.height) > BoardSize::largest) {
        throw Error(Core::tr("a board has %1 to %2 points a side, so it cannot be %3x%4")
                        .arg(BoardSize::smallest, BoardSize::largest, size.width, size.height));
    }
    cells_.fill(Stone::Edge);
    for (int row = 0; row < size.height; ++row) {
        std::fill_n(cells_.begin() + cellOf({0, row}), size.width, Stone::None);
    }
}

bool Board::contains(Point point) const {
    return point.column >= 0 && point.column < size_.width && point.row >= 0 && point.row < size_.height;
}

std::vector<Point> Board::pointsWith(Stone stone) const {
    std::vector<Point> points;
    for (int column = 0; column < size_.width; ++column) {
        for (int row = 0; row < size_.height; ++row) {
            if (cells_[cellOf({column, row})] == stone) {
                points.push_back({column, row});
            }
        }
    }
    return points;
}

} // namespace steelyard::gomoku
