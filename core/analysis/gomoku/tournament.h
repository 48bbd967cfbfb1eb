#pragma once

// Playing a round robin. What it shows is for match.h.

#include "core/analysis/run.h"
#include "core/gomoku/player.h"
#include "core/gomoku/record.h"

namespace steelyard::gomoku {

struct Entrant {
    std::string id;
    std::string label;
    /// A new player for one game. Any thread may call it.
    std::function<std::unique_ptr<Player>(std::uint64_t seed)> make;
};

struct Tournament {
    Rules rules;
    /// Each once, by ID.
    std::vector<Entrant> players;
    /// Places in `players`; the same twice for a player that meets itself.
    std::vector<std::pair<int, int>> pairings;
    std::int64_t gamesPerPairing = 0;
    /// As OpeningDealer takes it.
    std::optional<int> openingStones;
    std::uint64_t seed = 1;

    [[nodiscard]] std::int64_t gameCount() const { return gamesPerPairing * std::ssize(pairings); }
};

struct PlayedGame {
    /// The two games of a round have one opening and the same players, who change seats.
    std::int64_t round = 0;
    /// 0 or 1, in its round.
    int leg = 0;
    int black = 0;
    int white = 0;
    /// The seat that ended up with black.
    Seat blackSeat = Seat::First;
    Outcome outcome = Outcome::Open;
    std::optional<Foul> foul;
    /// The loser's.
    std::optional<Forfeit> forfeit;
    std::vector<Point> moves;

    [[nodiscard]] double blackScore() const { return blackScoreOf(outcome); }
    /// For a player of this game that is not its own opponent.
    [[nodiscard]] double scoreOf(int player) const { return player == black ? blackScore() : 1 - blackScore(); }
    [[nodiscard]] bool isBetween(int one, int other) const {
        return std::minmax(black, white) == std::minmax(one, other);
    }
    /// For a game that was not drawn.
    [[nodiscard]] int loser() const { return outcome == Outcome::Black ? white : black; }
};

using PlayedGames = std::vector<PlayedGame>;

/// The games, round by round. `onGame` hears of each as it ends, from any thread but from one at a time.
PlayedGames playTournament(const Tournament& tournament, const Run& run,
                           const std::function<void(const PlayedGame&)>& onGame = {});

/// A sentence on who forfeited and why.
Message forfeitText(const Tournament& tournament, const PlayedGame& game);
GameRecord recordOf(const Tournament& tournament, const PlayedGame& game);
/// All of them, as one file of SGF.
std::string writeRecords(const Tournament& tournament, const PlayedGames& games);

} // namespace steelyard::gomoku
