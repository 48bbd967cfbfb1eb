#pragma once

#include "core/gomoku/player.h"

#include <condition_variable>
#include <mutex>

namespace steelyard::gomoku {

/// A person. act() waits until a user interface, on another thread, hands in what they do.
class HumanPlayer : public Player {
public:
    Action act(const Game& game, const std::stop_token& stop) override;

    /// Answers the act() that waits, or else the next. It is dropped if the rules do not allow it there, since a person
    /// may try again.
    void handIn(const Action& action);
    /// Drops an answer that act() has not taken.
    void withdraw();

private:
    std::mutex mutex_;
    std::condition_variable_any answered_;
    std::optional<Action> answer_;
};

} // namespace steelyard::gomoku
