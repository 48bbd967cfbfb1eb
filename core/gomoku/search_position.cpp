#include "core/gomoku/search_position.h"

#include "core/support/random.h"

namespace steelyard::gomoku {
namespace {

constexpr int mostChangesOfMove = 4 * BoardSize::largest;

} // namespace

SearchPosition::SearchPosition(const Rules& rules, ShapeTable& shapes, const Board& board, Colour turn,
                               std::uint64_t seed)
    : rules_(&rules), shapes_(&shapes), board_(board), lines_(board), turn_(turn), keys_(Board::cellCount), plies_(1) {
    Random random(seed, stableHash("keys"));
    keys_[0][0] = random.next();
    plies_[0].hash = random.next() ^ (turn == Colour::White ? keys_[0][0] : 0);
    for (Cell cell = 0; cell < Board::cellCount; ++cell) {
        if (board_[cell] == Stone::Edge) {
            continue;
        }
        keys_[cell] = {random.next(), random.next()};
        if (isEmpty(cell)) {
            cells_.push_back(cell);
        } else {
            plies_[0].hash ^= keys_[cell][static_cast<int>(board_[cell])];
            ++stones_;
        }
    }
    findAllShapes();
}

inline SearchPosition::BothProspects SearchPosition::prospectsOf(Crossing crossing) const {
    return {shapes_->prospectsOf(crossing, Colour::Black), shapes_->prospectsOf(crossing, Colour::White)};
}

inline void SearchPosition::setProspects(Cell cell, BothProspects prospects) {
    for (int side = 0; side < 2; ++side) {
        threats_[side][static_cast<int>(prospects_[cell][side].threat())].flip(cell);
        threats_[side][static_cast<int>(prospects[side].threat())].flip(cell);
    }
    prospects_[cell] = prospects;
}

/// Writes a change in any case, and keeps it only if it is one: a branch here could not be predicted.
inline SearchPosition::Change* SearchPosition::reshape(Cell cell, int direction, ShapePair pair, Change* next) {
    const Crossing before = crossings_[cell];
    const Crossing seen = (before & ~(0xffU << (8 * direction))) | Crossing{pair} << (8 * direction);
    const Crossing after = (seen & ~blindBits_) | blindShape_;
    crossings_[cell] = after;
    *next = {cell, before, after};
    return next + (after != before ? 1 : 0);
}

void SearchPosition::findAllShapes() {
    const int reach = shapes_->reach();
    for (const Cell cell : cells_) {
        for (int direction = 0; direction < 4; ++direction) {
            const int step = Board::steps[direction];
            const std::uint64_t window = lines_.window(Board::pointOf(cell), direction, reach);
            Change unused;
            reshape(cell, direction,
                    reach <= ShapeTable::longestReach ? shapes_->recall(window, board_, cell, step)
                                                      : shapes_->find(board_, cell, step),
                    &unused);
        }
        setProspects(cell, prospectsOf(crossings_[cell]));
    }
}

void SearchPosition::overlook(Colour colour, int direction) {
    const int shift = 8 * direction + 4 * sideOf(colour);
    blindBits_ |= 15U << shift;
    blindShape_ |= static_cast<Crossing>(Shape::Lone) << shift;
    // What is found while blind must not be taken for the truth later.
    plies_[0].hash += blindBits_;
    findAllShapes();
}

template <int Direction>
inline SearchPosition::Change* SearchPosition::reshapeLine(Cell cell, Point point, Change* next) {
    constexpr int step = Board::steps[Direction];
    const int reach = shapes_->reach();
    if (reach > ShapeTable::longestReach) [[unlikely]] {
        for (const int stride : {-step, step}) {
            for (Cell other = cell + stride; board_[other] != Stone::Edge; other += stride) {
                next = isEmpty(other) ? reshape(other, Direction, shapes_->find(board_, other, step), next) : next;
            }
        }
        return next;
    }
    const std::uint64_t window = lines_.window(point, Direction, 2 * reach);
    const std::uint64_t inReach = (std::uint64_t{4} << (4 * reach)) - 1;
    const Cell first = cell - reach * step;
    for (auto empties = LineBoards::emptiesOf(window >> (2 * reach)) & inReach; empties != 0; empties &= empties - 1) {
        const auto shift = static_cast<unsigned>(std::countr_zero(empties));
        const Cell other = first + static_cast<int>(shift / 2) * step;
        next = reshape(other, Direction, shapes_->recall(window >> shift, board_, other, step), next);
    }
    return next;
}

inline SearchPosition::Ply& SearchPosition::beginPly(Cell cell, std::uint64_t key) {
    if (++ply_ == std::ssize(plies_)) [[unlikely]] {
        plies_.emplace_back();
        changes_.resize(ply_ * mostChangesOfMove);
        threatChanges_.resize(ply_ * mostChangesOfMove);
    }
    const Ply& last = plies_[ply_ - 1];
    turn_ = opponentOf(turn_);
    return plies_[ply_] = {last.hash ^ key ^ keys_[0][0], cell, last.changes, last.threatChanges};
}

void SearchPosition::pass() {
    beginPly(0, 0);
}

void SearchPosition::play(Cell cell) {
    const Point point = Board::pointOf(cell);
    board_[cell] = stoneOf(turn_);
    lines_.change(point, Stone::None, stoneOf(turn_));
    ++stones_;
    Ply& ply = beginPly(cell, keys_[cell][sideOf(turn_)]);

    Change* const first = changes_.data() + ply.changes;
    *first = {cell, crossings_[cell], 0};
    crossings_[cell] = 0;
    Change* last = reshapeLine<0>(cell, point, first + 1);
    last = reshapeLine<1>(cell, point, last);
    last = reshapeLine<2>(cell, point, last);
    last = reshapeLine<3>(cell, point, last);
    ply.changes += static_cast<int>(last - first);

    // Few changes of shape change a threat, so those are sifted out first, again without a branch.
    ThreatChange* const firstThreat = threatChanges_.data() + ply.threatChanges;
    ThreatChange* lastThreat = firstThreat;
    for (const Change& change : std::span(first, last)) {
        const BothProspects before = prospects_[change.cell];
        const auto differing =
            std::bit_cast<std::uint16_t>(before) ^ std::bit_cast<std::uint16_t>(prospectsOf(change.after));
        *lastThreat = {change.cell, before};
        lastThreat += differing != 0 ? 1 : 0;
    }
    ply.threatChanges += static_cast<int>(lastThreat - firstThreat);
    for (const ThreatChange& change : std::span(firstThreat, lastThreat)) {
        setProspects(change.cell, prospectsOf(crossings_[change.cell]));
    }
}

void SearchPosition::undo() {
    const Ply ply = plies_[ply_];
    for (const Change& change : changesAt(ply_)) {
        crossings_[change.cell] = change.before;
    }
    --ply_;
    for (int index = plies_[ply_].threatChanges; index < ply.threatChanges; ++index) {
        setProspects(threatChanges_[index].cell, threatChanges_[index].before);
    }
    turn_ = opponentOf(turn_);
    if (ply.cell != 0) {
        board_[ply.cell] = Stone::None;
        lines_.change(Board::pointOf(ply.cell), Stone::None, stoneOf(turn_));
        --stones_;
    }
}

} // namespace steelyard::gomoku
