#pragma once

// Ways to start games so that they differ.

#include "core/gomoku/game.h"

#include <stop_token>

namespace steelyard {
class Random;
} // namespace steelyard

namespace steelyard::gomoku {

/// A playable point near the centre, or as near as there is one. A stone must be due.
Point randomOpeningPoint(const Game& game, Random& random);

/// Deals the openings of a match: those that the rules list, in turn, or else random ones.
class OpeningDealer {
public:
    /// `stones` asks for random openings of that length. Left out, the length suits the board, and is 0 under swap
    /// and swap2, where the players make their own.
    OpeningDealer(Rules rules, std::optional<int> stones, std::uint64_t seed, std::stop_token stop = {});

    /// A game with its opening played. A random opening never changes who wins, as far as a short search can see.
    [[nodiscard]] Game deal(std::int64_t round) const;

private:
    [[nodiscard]] Outcome foreseenWinner(const Game& game) const;

    Rules rules_;
    bool listed_;
    int stones_;
    std::uint64_t seed_;
    std::stop_token stop_;
    Outcome winnerAtStart_ = Outcome::Open;
};

} // namespace steelyard::gomoku
