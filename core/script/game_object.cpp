// `new_game`: gomoku, a move at a time.

#include "core/analysis/gomoku/judge.h"
#include "core/analysis/output.h"
#include "core/gomoku/keywords.h"
#include "core/gomoku/player.h"
#include "core/gomoku/script_game.h"
#include "core/script/session.h"

namespace steelyard::script {
namespace {

using gomoku::ScriptGame;

int askForAction(lua_State* lua, ScriptGame& played) {
    if (played.game.isOver()) {
        throw Error(Core::tr("the game is over"));
    }
    const std::stop_token& stop = Sandbox::of(lua).settings().stop;
    return push(lua, gomoku::keywordOf(askPlayer(*played.playerAt(lua, 2), played.game, stop)));
}

int playToEnd(lua_State* lua, ScriptGame& played) {
    playOut(played.game, *played.playerAt(lua, 2), *played.playerAt(lua, 3), Sandbox::of(lua).settings().stop);
    return push(lua, keywordOf(played.game.outcome()));
}

std::string gameText(const ScriptGame& played) {
    return tableText(boardTable(played.game)) + statusOf(played.game).str();
}

int newGame(lua_State* lua, Session& session) {
    const Options options = optionsAt(lua, optionsOf("judge", {"rules", "black", "white", "turn", "moves", "seed"}));
    const PackPtr& pack = session.soundPack();
    const auto seed = static_cast<std::uint64_t>(options.whole("seed"));
    const auto playerAt = [pack, seed](lua_State* state, int index) {
        const auto& players = pack->content().gomoku.players;
        return makePlayer(players[recordAt(state, index, players, "gomoku_players")], seed, pack->content().readScript);
    };
    return pushObject(lua, ScriptGame{gameFromOptions(pack->content().gomoku, options), seed, playerAt},
                      session.weight());
}

} // namespace

void defineGame(lua_State* lua, Session& session) {
    Class<ScriptGame> game = gomoku::scriptGameClass();
    game.methods.insert(game.methods.end(), {{"ask", askForAction}, {"play_out", playToEnd}});
    game.text = gameText;
    declare(lua, game);
    define(lua, "new_game", [&session](lua_State* state) { return newGame(state, session); });
}

} // namespace steelyard::script
