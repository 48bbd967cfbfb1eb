#include "core/gomoku/player.h"

#include "core/gomoku/engine.h"
#include "core/gomoku/script_player.h"

namespace steelyard::gomoku {

std::unique_ptr<Player> makePlayer(const PlayerProfile& profile, std::uint64_t seed, const ScriptReader& readScript) {
    if (profile.script.empty()) {
        return std::make_unique<Engine>(limitsOf(profile), seed, profile.mistakes);
    }
    if (!readScript) {
        throw Error(Core::tr("'%1' is a Lua player, and its script cannot be read here").arg(profile.id));
    }
    try {
        return makeScriptPlayer(profile.script, readScript(profile.script), seed);
    } catch (const Error& error) {
        throw Error(Core::tr("'%1' cannot play: %2").arg(profile.id, error.message()),
                    {"gomoku_players", profile.id, "script"});
    }
}

Action askPlayer(Player& player, const Game& game, const std::stop_token& stop) {
    const Action action = player.act(game, stop);
    if (stop.stop_requested()) {
        throw Cancelled();
    }
    if (const auto why = game.whyNot(action)) {
        throw Forfeit(Forfeit::Cause::IllegalMove, Core::tr("it played an illegal move: %1").arg(*why));
    }
    return action;
}

void playOut(Game& game, Player& first, Player& second, const std::stop_token& stop) {
    while (!game.isOver()) {
        game.play(askPlayer(game.seatToAct() == Seat::First ? first : second, game, stop));
    }
}

} // namespace steelyard::gomoku
