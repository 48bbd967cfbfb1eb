#pragma once

#include "core/gomoku/candidates.h"

namespace steelyard::gomoku {

/// Every stretch of a board that can still be filled by one colour, for solving boards with few empty points.
class OpenLines {
public:
    static constexpr std::size_t mostEmptyPoints = 64;

    /// No move may have been played yet, and there may be no more empty points than the most.
    explicit OpenLines(const SearchPosition& position);

    /// Whether the other colour can surely spoil every line of this one, by the theorem of Erdős and Selfridge.
    [[nodiscard]] bool areTooFewFor(Colour colour) const;

    /// Adds the empty cells, with the more priority the more and the fuller the lines through them are, those of the
    /// attacker above all. Where an extra stone can never hurt, it leaves out those that no line runs through.
    void addMoves(Colour attacker, Candidates& moves) const;

private:
    /// A bit for each of the position's cells().
    using Cells = std::uint64_t;

    [[nodiscard]] Cells cellsOf(Stone stone) const;
    /// Calls `visit` with the cells that each open line of the colour lacks.
    template <class Visit>
    void forEachLine(Colour colour, Visit visit) const;

    const SearchPosition& position_;
    /// For each colour, the cells that its lines lacked at the start.
    std::array<std::vector<Cells>, 2> lines_;
};

} // namespace steelyard::gomoku
