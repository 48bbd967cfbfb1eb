#pragma once

namespace steelyard::gomoku {

/// The search counts depth in these parts of a move.
constexpr int plyDepth = 32;

/// What the search skips and shortens. Margins are in points of score, costs and reductions in parts of a move, and
/// lags in how far a move's priority is behind the best. The tuner prints new values.
struct Selectivity {
    // A position this far above the window is taken to hold.
    int futilityMargin = 21;
    int futilityPerPly = 52;
    int futilityIfThreatened = 200;
    // One this far below it gets only a search of fours.
    int razorMargin = 108;
    int razorPerPly = 140;
    // How many moves are tried, in tenths, and how far they may lag.
    int breadth = 26;
    int breadthPerPly = 22;
    int mostLag = 92;
    int mostLagPerPly = 38;
    /// How many moves are tried while all lose, before the position is taken as good as lost.
    int breadthIfLosing = 11;
    // What a move takes from the depth, if it is no reply to a four, which is free, nor a quiet move.
    int defenceCost = 11;
    int fourCost = 15;
    int threeCost = 12;
    // Reductions.
    int byLateness = 23;
    int byLag = 14;
    int ifCutExpected = 23;
    int lessOnMainLine = 17;
    int ifUnknown = 18;
    // What a move gains in priority for having refuted the last position at its ply, and at most for its record.
    int killerBonus = 64;
    int historyBonus = 64;
    /// How many fours a leaf may try.
    int leafFours = 11;
    /// Half the width of the window around the last round's score.
    int aspiration = 24;
    /// The most that a position's score is off by chance. A little makes games differ by the seed. It is not tuned.
    int misjudgement = 4;
};

} // namespace steelyard::gomoku
