#pragma once

// Playing a round robin. What it shows is for match.h.

#include "core/analysis/run.h"
#include "core/gomoku/game.h"

namespace steelyard::gomoku {

struct Tournament {
    Rules rules;
    /// Each once, by ID.
    std::vector<PlayerProfile> players;
    /// Places in `players`; the same twice for a player that meets itself.
    std::vector<std::pair<int, int>> pairings;
    std::int64_t gamesPerPairing = 0;
    /// As OpeningDealer takes it.
    std::optional<int> openingStones;
    std::uint64_t seed = 1;
};

struct PlayedGame {
    /// The two games of a round have one opening and the same players, who change seats.
    std::int64_t round = 0;
    int black = 0;
    int white = 0;
    /// The seat that ended up with black.
    Seat blackSeat = Seat::First;
    Outcome outcome = Outcome::Open;
    std::optional<Foul> foul;
    std::vector<Point> moves;

    /// 1 for a win, and a half for a draw.
    [[nodiscard]] double blackScore() const {
        return outcome == Outcome::Draw ? 0.5 : (outcome == Outcome::Black ? 1 : 0);
    }
};

/// The games, round by round.
std::vector<PlayedGame> playTournament(const Tournament& tournament, const Run& run);

} // namespace steelyard::gomoku
