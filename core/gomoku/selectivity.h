#pragma once

namespace steelyard::gomoku {

/// The search counts depth in these parts of a move.
constexpr int plyDepth = 32;

/// What the search skips and shortens. Margins are in points of score, costs and reductions in parts of a move, and
/// lags in how far a move's priority is behind the best. The tuner prints new values.
struct Selectivity {
    // A position this far above the window is taken to hold.
    int futilityMargin = 17;
    int futilityPerPly = 55;
    int futilityIfThreatened = 290;
    // One this far below it gets only a search of fours.
    int razorMargin = 135;
    int razorPerPly = 165;
    // How many moves are tried, in tenths, and how far they may lag.
    int breadth = 20;
    int breadthPerPly = 22;
    int mostLag = 72;
    int mostLagPerPly = 40;
    /// How many moves are tried while all lose, before the position is taken as good as lost.
    int breadthIfLosing = 10;
    // What a move takes from the depth, if it is no reply to a four, which is free, nor a quiet move.
    int defenceCost = 12;
    int fourCost = 13;
    int threeCost = 11;
    // Reductions.
    int byLateness = 22;
    int byLag = 16;
    int ifCutExpected = 19;
    int lessOnMainLine = 19;
    int ifUnknown = 19;
    // What a move gains in priority for having refuted the last position at its ply, and at most for its record.
    int killerBonus = 55;
    int historyBonus = 80;
    /// How many fours a leaf may try.
    int leafFours = 9;
    /// Half the width of the window around the last round's score.
    int aspiration = 19;
    /// The most that a position's score is off by chance. A little makes games differ by the seed. It is not tuned.
    int misjudgement = 4;
};

} // namespace steelyard::gomoku
