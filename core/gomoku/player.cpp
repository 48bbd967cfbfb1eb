#include "core/gomoku/player.h"

#include "core/gomoku/engine.h"
#include "core/support/error.h"

namespace steelyard::gomoku {

std::unique_ptr<Player> makePlayer(const PlayerProfile& profile, std::uint64_t seed) {
    if (!profile.script.empty()) {
        throw Error(Core::tr("'%1' is a Lua player, and this version cannot play those").arg(profile.id),
                    {"gomoku_players", profile.id, "script"});
    }
    return std::make_unique<Engine>(limitsOf(profile), seed, profile.mistakes);
}

void playOut(Game& game, Player& first, Player& second, const std::stop_token& stop) {
    while (!game.isOver()) {
        const Action action = (game.seatToAct() == Seat::First ? first : second).act(game, stop);
        if (stop.stop_requested()) {
            throw Cancelled();
        }
        game.play(action);
    }
}

} // namespace steelyard::gomoku
