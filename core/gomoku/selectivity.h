#pragma once

namespace steelyard::gomoku {

/// The search counts depth in these parts of a move.
constexpr int plyDepth = 32;

/// What the search skips and shortens. Margins are in points of score, costs and reductions in parts of a move, and
/// lags in how far a move's priority is behind the best. The tuner prints new values.
struct Selectivity {
    // A position this far above the window is taken to hold.
    int futilityMargin = 23;
    int futilityPerPly = 39;
    int futilityIfThreatened = 158;
    // One this far below it gets only a search of fours.
    int razorMargin = 98;
    int razorPerPly = 143;
    // How many moves are tried, in tenths, and how far they may lag.
    int breadth = 27;
    int breadthPerPly = 20;
    int mostLag = 80;
    int mostLagPerPly = 43;
    /// How many moves are tried while all lose, before the position is taken as good as lost.
    int breadthIfLosing = 11;
    // What a move takes from the depth, if it is no reply to a four, which is free, nor a quiet move.
    int defenceCost = 10;
    int fourCost = 17;
    int threeCost = 16;
    // Reductions.
    int byLateness = 26;
    int byLag = 13;
    int ifCutExpected = 16;
    int lessOnMainLine = 15;
    int ifUnknown = 19;
    /// How many fours a leaf may try.
    int leafFours = 10;
    /// Half the width of the window around the last round's score.
    int aspiration = 26;
    /// The most that a position's score is off by chance. A little makes games differ by the seed. It is not tuned.
    int misjudgement = 4;
};

} // namespace steelyard::gomoku
