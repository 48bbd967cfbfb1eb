#include "core/gomoku/candidates.h"

namespace steelyard::gomoku {
namespace {

/// Each colour's urgency at a cell with no stone in sight.
constexpr int loneUrgency = 4;

Candidate candidateAt(const SearchPosition& position, Cell cell) {
    const int own = position.appraisal(position.turn(), cell).urgency;
    const int other = position.appraisal(opponentOf(position.turn()), cell).urgency;
    return {cell, 3 * own + 2 * other + position.taste(cell)};
}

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

bool isFour(const SearchPosition& position, Cell cell) {
    return position.appraisal(position.turn(), cell).threat != Threat::None;
}

} // namespace

void addQuietMoves(const SearchPosition& position, bool all, Candidates& moves) {
    for (const Cell cell : position.cells()) {
        const int urgency =
            std::max(position.appraisal(Colour::Black, cell).urgency, position.appraisal(Colour::White, cell).urgency);
        if (all ? position.isEmpty(cell) : urgency > loneUrgency) {
            moves.push_back(candidateAt(position, cell));
        }
    }
}

void addBlocks(const SearchPosition& position, Cell five, Candidates& moves) {
    moves.push_back(candidateAt(position, five));
    if (!position.rules().caro) {
        return;
    }
    // Under caro it may be enough to shut the line in.
    const Colour attacker = opponentOf(position.turn());
    for (int direction = 0; direction < 4; ++direction) {
        if (position.shape(attacker, five, direction) != Shape::Five) {
            continue;
        }
        for (const int step : {-Board::steps[direction], Board::steps[direction]}) {
            Cell end = five + step;
            while (position.board()[end] == stoneOf(attacker)) {
                end += step;
            }
            if (position.isEmpty(end)) {
                moves.push_back(candidateAt(position, end));
            }
        }
    }
}

void addDefences(const SearchPosition& position, Cell threat, Candidates& moves) {
    const Colour attacker = opponentOf(position.turn());
    const auto addUnlessFour = [&](Cell cell) {
        if (!isFour(position, cell)) {
            moves.push_back(candidateAt(position, cell));
        }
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
    if (position.count(position.turn(), Threat::Four) > 0) {
        for (const Cell cell : position.cells()) {
            if (isFour(position, cell)) {
                moves.push_back(candidateAt(position, cell));
            }
        }
    }
}

void addFours(const SearchPosition& position, Cell after, Candidates& moves) {
    const Colour attacker = position.turn();
    // Under renju even a bare four wins, if black may not block it.
    const int shapesNeeded = position.rules().renju && attacker == Colour::White ? 1 : 2;
    const auto consider = [&](Cell cell) {
        if (!isFour(position, cell)) {
            return;
        }
        int shapes = 0;
        for (int direction = 0; direction < 4; ++direction) {
            shapes += position.shape(attacker, cell, direction) >= Shape::Two ? 1 : 0;
        }
        if (shapes >= shapesNeeded) {
            moves.push_back({cell, position.appraisal(attacker, cell).urgency});
        }
    };
    if (after == 0) {
        std::ranges::for_each(position.cells(), consider);
        return;
    }
    for (int direction = 0; direction < 4; ++direction) {
        forEmptyCellsInLine(position, after, direction, consider);
    }
}

Cell pickBest(Candidates& moves, std::size_t index) {
    const auto rest = std::span(moves).subspan(index);
    std::iter_swap(rest.begin(), std::ranges::max_element(rest, {}, &Candidate::priority));
    return rest.front().cell;
}

} // namespace steelyard::gomoku
