#include "core/gomoku/human_player.h"

#include <utility>

namespace steelyard::gomoku {

Action HumanPlayer::act(const Game& game, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    // An act() that was stopped leaves the answer for the one that follows it.
    while (answered_.wait(lock, stop, [this] { return answer_.has_value(); }) && !stop.stop_requested()) {
        if (const Action action = *std::exchange(answer_, std::nullopt); !game.whyNot(action)) {
            return action;
        }
    }
    throw Cancelled();
}

void HumanPlayer::handIn(const Action& action) {
    const std::scoped_lock lock(mutex_);
    answer_ = action;
    answered_.notify_all();
}

void HumanPlayer::withdraw() {
    const std::scoped_lock lock(mutex_);
    answer_.reset();
}

} // namespace steelyard::gomoku
