#include "core/gomoku/open_lines.h"

namespace steelyard::gomoku {
namespace {

/// The chance that a line which lacks these cells is filled by tossing coins, in these parts of 1 and rounded up.
constexpr int certainty = 1 << 14;
int chanceOfFilling(std::uint64_t lacking) {
    int chance = certainty;
    for (; lacking != 0 && chance > 1; lacking &= lacking - 1) {
        chance /= 2;
    }
    return chance;
}

} // namespace

OpenLines::OpenLines(const SearchPosition& position) : position_(position) {
    const Board& board = position.board();
    const std::vector<Cell>& cells = position.cells();
    const auto addLine = [&](Colour colour, Cell cell, int step) {
        Cells lacking = 0;
        for (int length = 0; length < position.rules().winLength; ++length, cell += step) {
            if (board[cell] == Stone::None) {
                lacking |= Cells{1} << (std::ranges::find(cells, cell) - cells.begin());
            } else if (board[cell] != stoneOf(colour)) {
                return;
            }
        }
        // A line that is full and has not won never will, though the cells next to it may make another.
        if (lacking != 0) {
            lines_[sideOf(colour)].push_back(lacking);
        }
    };
    for (Cell cell = 0; cell < Board::cellCount; ++cell) {
        for (const int step : Board::steps) {
            addLine(Colour::Black, cell, step);
            addLine(Colour::White, cell, step);
        }
    }
}

OpenLines::Cells OpenLines::cellsOf(Stone stone) const {
    Cells found = 0;
    for (std::size_t index = 0; index < position_.cells().size(); ++index) {
        found |= Cells{position_.board()[position_.cells()[index]] == stone} << index;
    }
    return found;
}

template <class Visit>
void OpenLines::forEachLine(Colour colour, Visit visit) const {
    const Cells spoilt = cellsOf(stoneOf(opponentOf(colour)));
    const Cells empty = cellsOf(Stone::None);
    for (const Cells line : lines_[sideOf(colour)]) {
        if ((line & spoilt) == 0 && (line & empty) != 0) {
            visit(line & empty);
        }
    }
}

bool OpenLines::areTooFewFor(Colour colour) const {
    // Under renju black may not play where it likes, and white may win without a line.
    if (position_.rules().renju && colour == Colour::White) {
        return false;
    }
    int expected = 0;
    forEachLine(colour, [&](Cells lacking) { expected += chanceOfFilling(lacking); });
    return expected < (position_.turn() == colour ? certainty / 2 : certainty);
}

void OpenLines::addMoves(Colour attacker, Candidates& moves) const {
    std::array<int, mostEmptyPoints> weights{};
    for (const Colour colour : {Colour::Black, Colour::White}) {
        forEachLine(colour, [&](Cells lacking) {
            const int weight = chanceOfFilling(lacking) * (colour == attacker ? 2 : 1);
            for (; lacking != 0; lacking &= lacking - 1) {
                weights[std::countr_zero(lacking)] += weight;
            }
        });
    }
    const Rules& rules = position_.rules();
    const bool stonesCanHurt = rules.exact || rules.renju || rules.caro;
    std::array<int, mostEmptyPoints> priorities{};
    for (std::size_t index = 0; index < position_.cells().size(); ++index) {
        const Cell cell = position_.cells()[index];
        if (position_.isEmpty(cell) && (stonesCanHurt || weights[index] > 0)) {
            priorities[moves.size()] = weights[index];
            moves.add(cell);
        }
    }
    moves.setPriorities(priorities.data());
}

} // namespace steelyard::gomoku
