#include "core/gomoku/search_position.h"

#include "core/gomoku/referee.h"
#include "core/support/random.h"

namespace steelyard::gomoku {

SearchPosition::SearchPosition(const Rules& rules, const Board& board, Colour turn, std::uint64_t seed)
    : rules_(&rules), board_(board), turn_(turn),
      shapes_{ShapeTable(rules, Colour::Black), ShapeTable(rules, Colour::White)},
      appraisals_{appraisals(rules.renju), appraisals(false)}, spots_(Board::cellCount), keys_(Board::cellCount) {
    Random random(seed, stableHash("keys"));
    totals_.hash = random.next();
    for (const Point point : board.pointsWith(Stone::None)) {
        const Cell cell = Board::cellOf(point);
        cells_.push_back(cell);
        keys_[cell] = {random.next(), random.next()};
        for (int direction = 0; direction < 4; ++direction) {
            const int step = Board::steps[direction];
            spots_[cell].flanks[direction] = {readFlank(cell, -step), readFlank(cell, step)};
            reshape(cell, direction);
        }
    }
}

std::uint16_t SearchPosition::readFlank(Cell cell, int step) const {
    int flank = 0;
    for (int place = 0; place < std::min(rules_->winLength, ShapeTable::longestFlank); ++place) {
        cell += board_[cell] == Stone::Edge ? 0 : step;
        flank |= static_cast<int>(board_[cell]) << (2 * place);
    }
    return static_cast<std::uint16_t>(flank);
}

inline void SearchPosition::setAppraisal(Spot& spot, int ofSide, const Appraisal& appraisal) {
    Appraisal& held = spot.appraisals[ofSide];
    totals_.values[ofSide] += appraisal.value - held.value;
    --totals_.threats[ofSide][static_cast<int>(held.threat)];
    ++totals_.threats[ofSide][static_cast<int>(appraisal.threat)];
    held = appraisal;
}

inline void SearchPosition::reshape(Cell cell, int direction) {
    Spot& spot = spots_[cell];
    for (int each = 0; each < 2; ++each) {
        const Shape shape = direction == overlooked_[each]
                                ? Shape::Lone
                                : shapes_[each].shapeAt(board_, cell, Board::steps[direction], spot.flanks[direction]);
        const Crossing crossing = withShape(spot.crossings[each], direction, shape);
        if (crossing != spot.crossings[each]) {
            spot.crossings[each] = crossing;
            setAppraisal(spot, each, appraisals_[each][crossing]);
        }
    }
}

void SearchPosition::overlook(Colour colour, int direction) {
    overlooked_[side(colour)] = direction;
    for (const Cell cell : cells_) {
        if (isEmpty(cell)) {
            reshape(cell, direction);
        }
    }
}

void SearchPosition::play(Cell cell) {
    played_.push_back({cell, changes_.size(), totals_});
    changes_.push_back({cell, spots_[cell]});
    board_[cell] = stoneOf(turn_);
    totals_.hash ^= keys_[cell][side(turn_)];
    totals_.tastes[side(turn_)] += taste(cell);
    setAppraisal(spots_[cell], 0, {});
    setAppraisal(spots_[cell], 1, {});

    // Cells that hold a stone are left stale: they are not empty again until this move has been undone.
    const int flip = static_cast<int>(Stone::None) ^ static_cast<int>(stoneOf(turn_));
    const int reach = rules_->winLength;
    for (int direction = 0; direction < 4; ++direction) {
        for (int flank = 0; flank < 2; ++flank) {
            const int step = flank == 0 ? Board::steps[direction] : -Board::steps[direction];
            Cell neighbour = cell + step;
            for (int place = 0; place < reach && board_[neighbour] != Stone::Edge; ++place, neighbour += step) {
                if (isEmpty(neighbour)) {
                    changes_.push_back({neighbour, spots_[neighbour]});
                    spots_[neighbour].flanks[direction][flank] ^=
                        place < ShapeTable::longestFlank ? flip << (2 * place) : 0;
                    reshape(neighbour, direction);
                }
            }
        }
    }
    turn_ = opponentOf(turn_);
}

void SearchPosition::undo() {
    const Played& last = played_.back();
    for (const Change& change : std::span(changes_).subspan(last.changesBefore)) {
        spots_[change.cell] = change.before;
    }
    changes_.resize(last.changesBefore);
    board_[last.cell] = Stone::None;
    totals_ = last.totalsBefore;
    turn_ = opponentOf(turn_);
    played_.pop_back();
}

Cell SearchPosition::find(Colour colour, Threat threat) {
    if (count(colour, threat) == 0) {
        return 0;
    }
    const auto found = std::ranges::find_if(
        cells_, [&](Cell cell) { return appraisal(colour, cell).threat == threat && !isForbidden(colour, cell); });
    return found == cells_.end() ? 0 : *found;
}

bool SearchPosition::isForbidden(Colour colour, Cell cell) {
    return appraisal(colour, cell).suspect && foulAt(board_, cell);
}

int SearchPosition::score() const {
    const int mover = side(turn_);
    const int waiter = 1 - mover;
    return scoreOfValues(totals_.values[mover], totals_.values[waiter]) + totals_.tastes[mover] -
           totals_.tastes[waiter];
}

} // namespace steelyard::gomoku
