#pragma once

#include "core/gomoku/game.h"

#include <memory>
#include <stop_token>

namespace steelyard::gomoku {

/// Whoever sits at the board: the engine, a script, another program, or a person behind a user interface.
class Player {
public:
    virtual ~Player() = default;

    /// The move or choice of the seat to act, in a game that is not over. A stop asks for an answer at once.
    virtual Action act(const Game& game, const std::stop_token& stop) = 0;
};

/// The player that a profile describes. Throws Error for a Lua player.
std::unique_ptr<Player> makePlayer(const PlayerProfile& profile, std::uint64_t seed);

/// Lets the two act until the game is over. Throws Cancelled when stopped, and Error for an action not allowed.
void playOut(Game& game, Player& first, Player& second, const std::stop_token& stop = {});

} // namespace steelyard::gomoku
