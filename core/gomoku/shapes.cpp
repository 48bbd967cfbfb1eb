#include "core/gomoku/shapes.h"

#include "core/gomoku/referee.h"

#include <bit>

namespace steelyard::gomoku {
namespace {

constexpr std::uint64_t bitAt(int place) {
    return std::uint64_t{1} << place;
}

} // namespace

ShapeTable::ShapeTable(const Rules& rules, Colour colour)
    : colour_(colour), length_(std::clamp(rules.winLength, 1, BoardSize::largest + 1)),
      exact_(needsExactLine(rules, colour)), caro_(rules.caro), hasFouls_(rules.renju && colour == Colour::Black) {
    if (length_ > longestFlank) {
        return;
    }
    kindOfFlank_.resize(bitAt(2 * length_));
    for (std::size_t flank = 0; flank < kindOfFlank_.size(); ++flank) {
        std::size_t seen = flank;
        for (int place = 0; place < length_; ++place) {
            const auto stone = static_cast<Stone>(flank >> (2 * place) & 3U);
            if (stone != Stone::None && stone != stoneOf(colour)) {
                seen &= bitAt(2 * place + 2) - 1;
                break;
            }
        }
        kindOfFlank_[flank] = seen == flank ? kinds_++ : kindOfFlank_[seen];
    }
    shapes_.assign(kinds_ * kinds_, unknown);
}

Shape ShapeTable::find(const Board& board, Cell cell, int step) const {
    Line line{.own = bitAt(length_)};
    for (const int sign : {-1, 1}) {
        for (int distance = 1; distance <= length_; ++distance) {
            const Stone stone = board[cell + sign * distance * step];
            const std::uint64_t bit = bitAt(length_ + sign * distance);
            if (stone == Stone::None) {
                line.empty |= bit;
            } else if (stone == stoneOf(colour_)) {
                line.own |= bit;
            } else {
                line.enemy |= stone == Stone::Edge ? 0 : bit;
                break;
            }
        }
    }
    return shapeOf(line);
}

ShapeTable::Prospect ShapeTable::prospectOf(const Line& line) const {
    Prospect best{.lacking = length_};
    for (int first = 1; first <= length_; ++first) {
        const std::uint64_t stretch = (bitAt(length_) - 1) << first;
        const std::uint64_t ends = bitAt(first - 1) | bitAt(first + length_);
        if ((stretch & ~(line.own | line.empty)) != 0 || (exact_ && (ends & line.own) != 0) ||
            (caro_ && (ends & line.enemy) == ends)) {
            continue;
        }
        const std::uint64_t gaps = stretch & line.empty;
        const std::uint64_t stops = gaps | (caro_ && (ends & line.enemy) != 0 ? ends & line.empty : 0);
        const int lacking = std::popcount(gaps);
        if (lacking < best.lacking) {
            best = {lacking, gaps, stops};
        } else if (lacking == best.lacking) {
            best.gaps |= gaps;
            best.stops &= stops;
        }
    }
    return best;
}

int ShapeTable::rowLength(const Line& line) const {
    return std::countr_one(line.own >> length_) + std::countl_one(std::rotr(line.own & (bitAt(length_) - 1), length_));
}

bool ShapeTable::canBecome(const Line& line, std::uint64_t gaps, Shape shape) const {
    for (; gaps != 0; gaps &= gaps - 1) {
        const std::uint64_t gap = bitAt(std::countr_zero(gaps));
        if (shapeOf({line.own | gap, line.empty & ~gap, line.enemy}) == shape) {
            return true;
        }
    }
    return false;
}

Shape ShapeTable::shapeOf(const Line& line) const {
    if (hasFouls_ && rowLength(line) > length_) {
        return Shape::Foul;
    }
    const Prospect prospect = prospectOf(line);
    const int stones = length_ - prospect.lacking;
    if (stones == 0) {
        return Shape::Dead;
    }
    switch (prospect.lacking) {
    case 0:
        return Shape::Five;
    case 1:
        if (prospect.stops != 0) {
            return Shape::Four;
        }
        return hasFouls_ && rowLength(line) < stones ? Shape::Foul : Shape::OpenFour;
    case 2:
        return canBecome(line, prospect.gaps, Shape::OpenFour) ? Shape::OpenThree : Shape::Three;
    case 3:
        return canBecome(line, prospect.gaps, Shape::OpenThree) ? Shape::OpenTwo : Shape::Two;
    default:
        if (stones == 1) {
            return Shape::Lone;
        }
        return stones == 2 ? Shape::Started : Shape::Growing;
    }
}

} // namespace steelyard::gomoku
