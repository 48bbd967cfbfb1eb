#pragma once

// The small neural network that weighs positions and moves. It sees only shapes, so it suits any board and rule set.
//
// A cell has a view for each colour: the sum of a learned vector for each of its four pairs of shapes, with what is
// below zero cut off. The views of all cells are added up, and a hidden layer reads the mover's total and the
// waiter's. From it come the score, and the weights by which each cell's views give its priority as a move.

#include "core/gomoku/search_position.h"

namespace steelyard::gomoku {

/// As the tuner fits them. Scores and priorities are in natural logarithms of odds.
struct Weights {
    static constexpr int viewUnits = 32;
    static constexpr int cellUnits = 2 * viewUnits;
    static constexpr int hiddenUnits = 32;
    /// A move this far from an earlier one, across or up, gains nothing by it.
    static constexpr int farAway = 6;
    /// What the totals of the views are multiplied by.
    static constexpr float totalScale = 0.125F;

    template <int Rows, int Columns>
    using Matrix = std::array<std::array<float, Columns>, Rows>;

    /// By a ShapePair with the viewer's shape low. It is zero where there is no stone in sight.
    Matrix<256, viewUnits> shapes;
    Matrix<cellUnits, hiddenUnits> hidden;
    std::array<float, hiddenUnits> hiddenBias;
    std::array<float, hiddenUnits> score;
    Matrix<hiddenUnits, cellUnits> priority;
    std::array<float, cellUnits> priorityBias;
    /// By nearnessOf() the last move, and the one before.
    Matrix<2, farAway * farAway> nearness;

    static constexpr ShapePair swapped(ShapePair pair) { return static_cast<ShapePair>(pair << 4U | pair >> 4U); }
    static constexpr bool seesStone(ShapePair pair) {
        return std::max(shapeAlong(pair, Colour::Black, 0), shapeAlong(pair, Colour::White, 0)) > Shape::Lone;
    }
    /// 0, which a move cannot have otherwise, if it is far away.
    static int nearnessOf(int columns, int rows);
};

/// Weights are stored, and shapes are added up, as whole numbers of this part of 1.
constexpr int weightUnit = 512;
using StoredWeights = std::array<std::int16_t, sizeof(Weights) / sizeof(float)>;

Weights weightsOf(const StoredWeights& stored);
/// Those that the engine plays with.
const StoredWeights& builtInWeights();

/// Weights laid out for speed. Its answers are the same on every processor.
class Network {
public:
    /// A score of this many points stands for odds of e to 1.
    static constexpr int scoreUnit = 200;
    /// And a priority that is higher by this, for a move that is e times as likely to be best.
    static constexpr int priorityUnit = 64;

    /// Black's views, then white's, over all cells.
    struct alignas(64) Totals {
        std::array<std::int32_t, Weights::cellUnits> units{};
    };
    struct alignas(64) Hidden {
        std::array<float, Weights::hiddenUnits> units{};
    };

    explicit Network(const Weights& weights);
    static const Network& builtIn();

    void add(const Totals& before, std::span<const SearchPosition::Change> changes, Totals& after) const;
    /// Gives the score of the side to move.
    int weigh(const Totals& totals, Colour turn, Hidden& hidden) const;
    void prioritise(const Hidden& hidden, Colour turn, std::span<const Crossing> crossings, int* priorities) const;
    /// What a move gains in priority by where it is from the move `plies` before it, which is 1 or 2.
    [[nodiscard]] int nearness(int plies, Cell move, Cell earlier) const {
        return nearness_[plies - 1][move - earlier + Board::cellCount];
    }

private:
    using Views = std::array<std::int16_t, Weights::cellUnits>;

    alignas(64) std::array<Views, 256> views_{};
    alignas(64) Weights weights_;
    std::array<std::array<std::int16_t, 2 * Board::cellCount>, 2> nearness_{};
};

} // namespace steelyard::gomoku
