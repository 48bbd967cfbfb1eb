#pragma once

#include "core/gomoku/game.h"
#include "core/support/error.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace steelyard::gomoku {

/// A player has broken down or broken the rules, and so loses the game. The message is a clause about "it".
class Forfeit : public Error {
public:
    enum class Cause {
        /// No answer in time.
        Time,
        Died,
        /// Words that are no answer.
        Chatter,
        /// It said that it cannot do as asked.
        Refusal,
        IllegalMove,
        ScriptError
    };

    Forfeit(Cause cause, Message reason) : Error(std::move(reason)), cause_(cause) {}

    [[nodiscard]] Cause cause() const { return cause_; }

private:
    Cause cause_;
};

/// Whoever sits at the board: the engine, a script, another program, or a person behind a user interface. One may
/// keep what it likes between moves, so each seat of each game has its own.
class Player {
public:
    virtual ~Player() = default;

    /// The move or choice of the seat to act, in a game that is not over. After a stop it answers at once, or throws
    /// Cancelled. It may throw Forfeit.
    virtual Action act(const Game& game, const std::stop_token& stop) = 0;
};

/// Gives the bytes of one of the pack's Lua files, as Content::readScript does.
using ScriptReader = std::function<std::string(const std::string& name)>;

/// The player that a profile describes. Throws Error for a script that cannot be read or loaded.
std::unique_ptr<Player> makePlayer(const PlayerProfile& profile, std::uint64_t seed,
                                   const ScriptReader& readScript = {});

/// What the player does next, which the rules allow. Throws Forfeit if they do not, and Cancelled when stopped.
Action askPlayer(Player& player, const Game& game, const std::stop_token& stop = {});

/// Lets the two act until the game is over. Throws as askPlayer does, and leaves the seat at fault to act.
void playOut(Game& game, Player& first, Player& second, const std::stop_token& stop = {});

} // namespace steelyard::gomoku
