#pragma once

// The moves that are worth searching. None of these functions looks for fouls.

#include "core/gomoku/search_position.h"

namespace steelyard::gomoku {

struct Candidate {
    Cell cell = 0;
    /// Higher is tried sooner.
    int priority = 0;
};

/// A search keeps the candidates of all its plies in one of these, each ply's after its parent's.
using Candidates = std::vector<Candidate>;

/// Adds the empty cells; unless `all`, only those that share a line with a stone.
void addQuietMoves(const SearchPosition& position, bool all, Candidates& moves);

/// Adds the moves that may stop the opponent from completing a line at `five`.
void addBlocks(const SearchPosition& position, Cell five, Candidates& moves);

/// Adds the moves that may answer the opponent's unstoppable threat at `threat`: those in its way, and our own fours.
void addDefences(const SearchPosition& position, Cell threat, Candidates& moves);

/// Adds the fours that leave something to go on with: those in line with `after`, or all if that is 0.
void addFours(const SearchPosition& position, Cell after, Candidates& moves);

/// Brings the best of the candidates from `index` on to `index`. A cut-off usually comes before a sort would pay.
Cell pickBest(Candidates& moves, std::size_t index);

} // namespace steelyard::gomoku
