#pragma once

#include "core/gomoku/evaluation.h"

namespace steelyard::gomoku {

/// The board as the search sees it: the shapes at every empty cell, kept up to date move by move.
class SearchPosition {
public:
    /// The seed gives the hash keys, and with them a slight taste for some points over others.
    SearchPosition(const Rules& rules, const Board& board, Colour turn, std::uint64_t seed);

    void play(Cell cell);
    void undo();
    /// From now on, sees nothing of this colour's lines in one direction.
    void overlook(Colour colour, int direction);

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] Colour turn() const { return turn_; }
    [[nodiscard]] std::uint64_t hash() const { return totals_.hash; }
    /// The cells that were empty at the start.
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
    [[nodiscard]] bool isEmpty(Cell cell) const { return board_[cell] == Stone::None; }

    /// All zero for a cell that is not empty.
    [[nodiscard]] const Appraisal& appraisal(Colour colour, Cell cell) const {
        return spots_[cell].appraisals[side(colour)];
    }
    [[nodiscard]] Shape shape(Colour colour, Cell cell, int direction) const {
        return shapeAlong(spots_[cell].crossings[side(colour)], direction);
    }
    /// At how many cells the colour can make this threat.
    [[nodiscard]] int count(Colour colour, Threat threat) const {
        return totals_.threats[side(colour)][static_cast<int>(threat)];
    }
    /// The first cell where the colour can make this threat without a foul, or 0.
    [[nodiscard]] Cell find(Colour colour, Threat threat);
    [[nodiscard]] bool isForbidden(Colour colour, Cell cell);
    /// Whether neither colour can ever complete a line, as on a full board.
    [[nodiscard]] bool isDead() const { return totals_.values[0] == 0 && totals_.values[1] == 0; }
    /// For the side to move.
    [[nodiscard]] int score() const;
    /// From 0 to 3, to break ties.
    [[nodiscard]] int taste(Cell cell) const { return static_cast<int>(keys_[cell][side(turn_)] >> 62U); }

private:
    struct Spot {
        std::array<Flanks, 4> flanks{};
        std::array<Crossing, 2> crossings{};
        std::array<Appraisal, 2> appraisals{};
    };

    struct Totals {
        std::uint64_t hash = 0;
        std::array<int, 2> values{};
        std::array<int, 2> tastes{};
        std::array<std::array<std::int16_t, threatCount>, 2> threats{};
    };

    struct Change {
        Cell cell = 0;
        Spot before;
    };

    struct Played {
        Cell cell = 0;
        std::size_t changesBefore = 0;
        Totals totalsBefore;
    };

    static constexpr int side(Colour colour) { return static_cast<int>(colour); }

    [[nodiscard]] std::uint16_t readFlank(Cell cell, int step) const;
    void reshape(Cell cell, int direction);
    void setAppraisal(Spot& spot, int ofSide, const Appraisal& appraisal);

    const Rules* rules_;
    Board board_;
    Colour turn_;
    std::array<ShapeTable, 2> shapes_;
    std::array<std::span<const Appraisal>, 2> appraisals_;
    std::array<int, 2> overlooked_{-1, -1};
    std::vector<Cell> cells_;
    std::vector<Spot> spots_;
    std::vector<std::array<std::uint64_t, 2>> keys_;
    Totals totals_;
    std::vector<Change> changes_;
    std::vector<Played> played_;
};

} // namespace steelyard::gomoku
