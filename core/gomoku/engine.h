#pragma once

#include "core/gomoku/player.h"
#include "core/gomoku/search.h"

namespace steelyard::gomoku {

class Thinker;

/// The profile's limits, or a modest number of nodes if it has none.
Limits limitsOf(const PlayerProfile& profile);

/// The built-in player. It costs nothing to make and suits any game. Without a time limit it keeps nothing between
/// moves, and always gives the same answer for a seed and a position.
class Engine : public Player {
public:
    /// `mistakes` is the chance, at each move, that it overlooks the opponent's most dangerous line, and
    /// again that it overlooks its own best.
    explicit Engine(Limits limits, std::uint64_t seed = 1, double mistakes = 0);
    ~Engine() override;

    Action act(const Game& game, const std::stop_token& stop) override;

    /// The best stone for the colour to move, whoever is to act: for hints and evaluation graphs. Throws Error if
    /// the game is over.
    [[nodiscard]] Thought think(const Game& game, const std::stop_token& stop = {}) const;
    /// For a board that may be no legal game. `allowed` holds at least one point, and only empty ones.
    [[nodiscard]] Thought think(const Rules& rules, const Board& board, Colour turn, std::span<const Point> allowed,
                                const std::stop_token& stop = {}) const;

private:
    [[nodiscard]] Choice choose(const Game& game, const std::stop_token& stop) const;
    [[nodiscard]] Point offer(const Game& game, const std::stop_token& stop) const;

    Limits limits_;
    std::uint64_t seed_;
    double mistakes_;
    std::unique_ptr<Thinker> memory_;
};

} // namespace steelyard::gomoku
