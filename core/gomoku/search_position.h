#pragma once

#include "core/gomoku/bitboards.h"
#include "core/gomoku/referee.h"
#include "core/gomoku/shapes.h"

namespace steelyard::gomoku {

/// The board as a search sees it: the shapes and threats at every empty cell, kept up to date move by move.
class SearchPosition {
public:
    struct Change {
        Cell cell = 0;
        Crossing before = 0;
        Crossing after = 0;
    };

    /// The rules and their table must outlive it. The seed gives the hash keys.
    SearchPosition(const Rules& rules, ShapeTable& shapes, const Board& board, Colour turn, std::uint64_t seed = 1);

    void play(Cell cell);
    /// Gives the opponent another move, to see what it threatens.
    void pass();
    /// Takes back a move or a pass.
    void undo();
    /// From now on, sees nothing of this colour's lines in one direction. No move may have been played.
    void overlook(Colour colour, int direction);

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const ShapeTable& shapes() const { return *shapes_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] Colour turn() const { return turn_; }
    [[nodiscard]] Colour waiter() const { return opponentOf(turn_); }
    [[nodiscard]] int stones() const { return stones_; }
    [[nodiscard]] std::uint64_t hash() const { return plies_[ply_].hash; }
    /// The cells that were empty at the start.
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
    [[nodiscard]] bool isEmpty(Cell cell) const { return board_[cell] == Stone::None; }

    /// How many moves and passes have been made since the start.
    [[nodiscard]] int ply() const { return ply_; }
    /// The move that many plies ago, from 1; 0 for a pass, or if there was none.
    [[nodiscard]] Cell moveBefore(int plies) const { return plies <= ply_ ? plies_[ply_ + 1 - plies].cell : 0; }
    [[nodiscard]] std::uint64_t hashAt(int ply) const { return plies_[ply].hash; }
    /// What the move that led to a ply did.
    [[nodiscard]] std::span<const Change> changesAt(int ply) const {
        return {changes_.data() + plies_[ply - 1].changes, changes_.data() + plies_[ply].changes};
    }

    [[nodiscard]] Crossing crossing(Cell cell) const { return crossings_[cell]; }
    [[nodiscard]] Shape shape(Colour colour, Cell cell, int direction) const {
        return shapeAlong(crossings_[cell], colour, direction);
    }
    [[nodiscard]] Threat threat(Colour colour, Cell cell) const { return prospects_[cell][sideOf(colour)].threat(); }
    /// Where the colour can make this threat, which is not None. Some of the cells may be forbidden.
    [[nodiscard]] const CellSet& cellsWith(Colour colour, Threat threat) const {
        return threats_[sideOf(colour)][static_cast<int>(threat)];
    }
    [[nodiscard]] bool has(Colour colour, Threat threat) const { return !cellsWith(colour, threat).empty(); }
    [[nodiscard]] bool hasFours(Colour colour) const {
        return has(colour, Threat::BareFour) || has(colour, Threat::FourAndMore) || has(colour, Threat::FourThree) ||
               has(colour, Threat::Unstoppable);
    }
    /// The first cell where the colour can make this threat without a foul, or 0.
    [[nodiscard]] Cell find(Colour colour, Threat threat) {
        return cellsWith(colour, threat).findIf([&](Cell cell) { return !isForbidden(colour, cell); });
    }
    [[nodiscard]] bool isForbidden(Colour colour, Cell cell) {
        return prospects_[cell][sideOf(colour)].isSuspect() && foulAt(board_, cell);
    }
    /// Whether neither colour can ever complete a line, as on a full board.
    [[nodiscard]] bool isDead() const {
        return std::ranges::none_of(cells_, [this](Cell cell) { return crossings_[cell] != 0; });
    }

private:
    using BothProspects = std::array<Prospects, 2>;

    /// A position, and where the journals stood once it was reached.
    struct Ply {
        std::uint64_t hash = 0;
        Cell cell = 0;
        int changes = 0;
        int threatChanges = 0;
    };

    struct ThreatChange {
        Cell cell = 0;
        BothProspects before;
    };

    void findAllShapes();
    Ply& beginPly(Cell cell, std::uint64_t key);
    template <int Direction>
    Change* reshapeLine(Cell cell, Point point, Change* next);
    Change* reshape(Cell cell, int direction, ShapePair pair, Change* next);
    [[nodiscard]] BothProspects prospectsOf(Crossing crossing) const;
    void setProspects(Cell cell, BothProspects prospects);

    const Rules* rules_;
    ShapeTable* shapes_;
    Board board_;
    LineBoards lines_;
    Colour turn_;
    int stones_ = 0;
    int ply_ = 0;
    /// The bits of a crossing that are overlooked, and what is seen in their place.
    Crossing blindBits_ = 0;
    Crossing blindShape_ = 0;
    std::vector<Cell> cells_;
    std::array<Crossing, Board::cellCount> crossings_{};
    std::array<BothProspects, Board::cellCount> prospects_{};
    std::array<std::array<CellSet, threatCount>, 2> threats_{};
    /// Cell 0, which is off the board, holds the key of the turn.
    std::vector<std::array<std::uint64_t, 2>> keys_;
    std::vector<Ply> plies_;
    std::vector<Change> changes_;
    std::vector<ThreatChange> threatChanges_;
};

} // namespace steelyard::gomoku
