#include "core/gomoku/shapes.h"

#include "core/gomoku/referee.h"

#include <bit>

namespace steelyard::gomoku {
namespace {

constexpr std::uint64_t bitAt(int place) {
    return std::uint64_t{1} << place;
}

int lineLengthOf(const Rules& rules) {
    return std::clamp(rules.winLength, 1, BoardSize::largest + 1);
}

/// Works out one colour's shapes from the rules.
class ShapeFinder {
public:
    ShapeFinder(const Rules& rules, Colour colour)
        : own_(stoneOf(colour)), length_(lineLengthOf(rules)), exact_(needsExactLine(rules, colour)), caro_(rules.caro),
          hasFouls_(rules.renju && colour == Colour::Black) {}

    [[nodiscard]] Shape find(const Board& board, Cell cell, int step) const {
        Line line{.own = bitAt(length_)};
        for (const int sign : {-1, 1}) {
            for (int distance = 1; distance <= length_; ++distance) {
                const Stone stone = board[cell + sign * distance * step];
                const std::uint64_t bit = bitAt(length_ + sign * distance);
                if (stone == Stone::None) {
                    line.empty |= bit;
                } else if (stone == own_) {
                    line.own |= bit;
                } else {
                    line.enemy |= stone == Stone::Edge ? 0 : bit;
                    break;
                }
            }
        }
        return shapeOf(line);
    }

private:
    /// A bit for each cell within reach. The cell in question is bit `length_`, and counts as our own.
    struct Line {
        std::uint64_t own = 0;
        std::uint64_t empty = 0;
        std::uint64_t enemy = 0;
    };

    /// The stretches through the cell that can still become a winning line.
    struct Stretches {
        int all = 0;
        /// How many lack the fewest stones. The other members tell of these alone.
        int best = 0;
        int lacking = 0;
        /// Where any of them lacks a stone.
        std::uint64_t gaps = 0;
        /// Where one enemy stone spoils them all.
        std::uint64_t stops = 0;
    };

    [[nodiscard]] Stretches stretchesOf(const Line& line) const {
        Stretches found{.lacking = length_};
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
            ++found.all;
            if (lacking < found.lacking) {
                found = {found.all, 1, lacking, gaps, stops};
            } else if (lacking == found.lacking) {
                ++found.best;
                found.gaps |= gaps;
                found.stops &= stops;
            }
        }
        return found;
    }

    [[nodiscard]] int rowLength(const Line& line) const {
        return std::countr_one(line.own >> length_) +
               std::countl_one(std::rotr(line.own & (bitAt(length_) - 1), length_));
    }

    /// Whether one more stone makes a shape from `least` to `most`.
    [[nodiscard]] bool canBecome(const Line& line, std::uint64_t gaps, Shape least, Shape most) const {
        for (; gaps != 0; gaps &= gaps - 1) {
            const std::uint64_t gap = bitAt(std::countr_zero(gaps));
            if (const Shape shape = shapeOf({line.own | gap, line.empty & ~gap, line.enemy});
                shape >= least && shape <= most) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] Shape shapeOf(const Line& line) const {
        if (hasFouls_ && rowLength(line) > length_) {
            return Shape::Foul;
        }
        const Stretches stretches = stretchesOf(line);
        const int stones = length_ - stretches.lacking;
        const bool tight = stretches.all <= 2;
        if (stones == 0) {
            return Shape::Dead;
        }
        if (stretches.lacking == 0) {
            return Shape::Five;
        }
        if (stretches.lacking == 1) {
            if (stretches.stops != 0) {
                return Shape::Four;
            }
            return hasFouls_ && rowLength(line) < stones ? Shape::Foul : Shape::OpenFour;
        }
        if (stretches.lacking == 2) {
            if (canBecome(line, stretches.gaps, Shape::OpenFour, Shape::OpenFour)) {
                return stretches.best > 2 ? Shape::WideThree : Shape::OpenThree;
            }
            return tight ? Shape::TightThree : Shape::Three;
        }
        if (stones == 1) {
            return tight ? Shape::TightLone : Shape::Lone;
        }
        // Lines longer than five have young shapes that are no twos yet, but are best weighed as such.
        if (stretches.lacking > 3 ? stones > 2 : canBecome(line, stretches.gaps, Shape::OpenThree, Shape::WideThree)) {
            constexpr std::array twos{Shape::OpenTwo, Shape::WideTwo, Shape::WidestTwo};
            return twos[stretches.lacking > 3 ? 0 : std::clamp(stretches.best - 2, 0, 2)];
        }
        return tight ? Shape::TightTwo : Shape::Two;
    }

    Stone own_;
    int length_;
    bool exact_;
    bool caro_;
    bool hasFouls_;
};

Prospects prospectsOfShapes(const std::array<Shape, 4>& shapes, bool hasFouls) {
    const auto count = [&](Shape least, Shape most) {
        return std::ranges::count_if(shapes, [=](Shape shape) { return shape >= least && shape <= most; });
    };
    if (count(Shape::Five, Shape::Five) > 0) {
        return {Threat::Five, false};
    }
    const auto fours = count(Shape::Four, Shape::OpenFour);
    const auto threes = count(Shape::OpenThree, Shape::WideThree);
    if (hasFouls && (count(Shape::Foul, Shape::Foul) > 0 || fours >= 2)) {
        return {Threat::None, true};
    }
    const bool suspect = hasFouls && threes >= 2;
    if (fours == 0) {
        return {threes >= 2 && !suspect ? Threat::DoubleThree : Threat::None, suspect};
    }
    if (fours >= 2 || count(Shape::OpenFour, Shape::OpenFour) > 0) {
        return {Threat::Unstoppable, suspect};
    }
    if (threes > 0) {
        return {Threat::FourThree, suspect};
    }
    return {count(Shape::OpenTwo, Shape::Three) > 0 ? Threat::FourAndMore : Threat::BareFour, false};
}

std::vector<Prospects> tabulateProspects(bool hasFouls) {
    std::vector<Prospects> all(bitAt(16));
    for (std::size_t index = 0; index < all.size(); ++index) {
        const auto shape = [&](int place) { return static_cast<Shape>(index >> (4 * place) & 15U); };
        all[index] = prospectsOfShapes({shape(0), shape(1), shape(2), shape(3)}, hasFouls);
    }
    return all;
}

/// By four shapes, in any order.
std::span<const Prospects> prospectsTable(bool hasFouls) {
    if (hasFouls) {
        static const std::vector<Prospects> withFouls = tabulateProspects(true);
        return withFouls;
    }
    static const std::vector<Prospects> plain = tabulateProspects(false);
    return plain;
}

/// The flank without the stones that lie beyond the edge, or beyond a stone of each colour.
std::size_t visiblePartOf(std::size_t flank, int reach) {
    std::array<bool, 4> met{};
    for (int place = 0; place < reach; ++place) {
        met[flank >> (2 * place) & 3U] = true;
        if (met[static_cast<int>(Stone::Edge)] || (met[sideOf(Colour::Black)] && met[sideOf(Colour::White)])) {
            return flank & (bitAt(2 * place + 2) - 1);
        }
    }
    return flank;
}

} // namespace

ShapeTable::ShapeTable(const Rules& rules)
    : rules_{.winLength = rules.winLength, .exact = rules.exact, .renju = rules.renju, .caro = rules.caro},
      reach_(lineLengthOf(rules) - (rules.exact || rules.renju || rules.caro ? 0 : 1)),
      prospects_{prospectsTable(rules.renju), prospectsTable(false)} {
    if (reach_ > longestReach) {
        return;
    }
    flankMask_ = bitAt(2 * reach_) - 1;
    pastCell_ = 2 * reach_ + 2;
    kindOfFlank_.resize(flankMask_ + 1);
    std::uint32_t kinds = 0;
    for (std::size_t flank = 0; flank <= flankMask_; ++flank) {
        const std::size_t visible = visiblePartOf(flank, reach_);
        kindOfFlank_[flank] = visible == flank ? kinds++ : kindOfFlank_[visible];
    }
    for (std::size_t flank = 0; flank <= flankMask_; ++flank) {
        std::size_t reversed = 0;
        for (int place = 0; place < reach_; ++place) {
            reversed = reversed << 2U | (flank >> (2 * place) & 3U);
        }
        rowOfFlank_.push_back(kindOfFlank_[reversed] * kinds);
    }
    pairs_.assign(kinds * kinds, unknown);
}

ShapePair ShapeTable::find(const Board& board, Cell cell, int step) const {
    const auto shape = [&](Colour colour) {
        return static_cast<unsigned>(ShapeFinder(rules_, colour).find(board, cell, step));
    };
    return static_cast<ShapePair>(shape(Colour::Black) | shape(Colour::White) << 4U);
}

} // namespace steelyard::gomoku
