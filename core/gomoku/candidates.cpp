#include "core/gomoku/candidates.h"

#include "core/gomoku/wide_vectors.h"

namespace steelyard::gomoku {
namespace {

constexpr int noKey = std::numeric_limits<int>::min();

STEELYARD_WIDE_VECTORS int highestBelow(std::span<const int> keys, int bound) {
    // Counted down from the bound without a sign, the keys that are not below it come out largest.
    const unsigned top = static_cast<unsigned>(bound) - 1;
    unsigned nearest = top - static_cast<unsigned>(noKey);
    for (const int key : keys) {
        nearest = std::min(nearest, top - static_cast<unsigned>(key));
    }
    return static_cast<int>(top - nearest);
}

} // namespace

bool Candidates::contains(Cell cell) const {
    return std::ranges::any_of(std::span(keys_).first(size_), [=](int key) { return cellOf(key) == cell; });
}

void Candidates::setPriorities(const int* priorities) {
    constexpr int most = 1 << (30 - cellBits);
    for (int& key : std::span(keys_).first(size_)) {
        key += std::clamp(*priorities++, -most, most) * (1 << cellBits);
    }
}

Candidates::Pick Candidates::take() {
    const int key = highestBelow(std::span(keys_).first(size_), taken_);
    if (key == noKey) {
        return {};
    }
    taken_ = key;
    return {cellOf(key), key >> cellBits};
}

void addEmptyCells(const SearchPosition& position, Candidates& moves) {
    for (const Cell cell : position.cells()) {
        moves.addIf(position.isEmpty(cell), cell);
    }
}

void addFours(const SearchPosition& position, Candidates& moves) {
    for (const Threat threat : {Threat::Unstoppable, Threat::FourThree, Threat::FourAndMore, Threat::BareFour}) {
        position.cellsWith(position.turn(), threat).forEach([&](Cell cell) { moves.add(cell); });
    }
}

std::array<Cell, 3> blocksOf(const SearchPosition& position, Cell five) {
    std::array<Cell, 3> blocks{five};
    if (!position.rules().caro) {
        return blocks;
    }
    // Under caro it may be enough to shut the line in. If there are two lines, that stops only one, so any will do.
    int direction = 0;
    while (position.shape(position.waiter(), five, direction) != Shape::Five) {
        ++direction;
    }
    int count = 1;
    for (const int step : {-Board::steps[direction], Board::steps[direction]}) {
        Cell end = five + step;
        while (position.board()[end] == stoneOf(position.waiter())) {
            end += step;
        }
        if (position.isEmpty(end)) {
            blocks[count++] = end;
        }
    }
    return blocks;
}

void addDefences(const SearchPosition& position, Cell threat, Candidates& moves) {
    const Colour attacker = position.waiter();
    const auto addUnlessFour = [&](Cell cell) {
        moves.addIf(position.threat(position.turn(), cell) < Threat::BareFour, cell);
    };
    addUnlessFour(threat);
    for (int direction = 0; direction < 4; ++direction) {
        if (position.shape(attacker, threat, direction) >= Shape::Four) {
            forEmptyCellsInLine(position, threat, direction, [&](Cell cell) {
                if (position.rules().caro || position.shape(attacker, cell, direction) >= Shape::Four) {
                    addUnlessFour(cell);
                }
            });
        }
    }
    addFours(position, moves);
}

void addMoves(SearchPosition& position, bool all, Candidates& moves) {
    if (const Cell five = position.find(position.waiter(), Threat::Five)) {
        for (const Cell block : blocksOf(position, five)) {
            moves.addIf(block != 0, block);
        }
        return;
    }
    if (const Cell threat = position.find(position.waiter(), Threat::Unstoppable)) {
        addDefences(position, threat, moves);
        return;
    }
    if (!all) {
        for (const Cell cell : position.cells()) {
            moves.addIf(isPromising(position.crossing(cell)), cell);
        }
    }
    if (moves.size() == 0) {
        addEmptyCells(position, moves);
    }
}

} // namespace steelyard::gomoku
