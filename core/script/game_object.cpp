// `new_game`: gomoku, a move at a time.

#include "core/analysis/gomoku/judge.h"
#include "core/analysis/output.h"
#include "core/gomoku/notation.h"
#include "core/gomoku/player.h"
#include "core/script/session.h"

namespace steelyard::script {
namespace {

using gomoku::Action;
using gomoku::Choice;
using gomoku::Point;

/// In the order of Choice.
constexpr std::array<std::string_view, 3> choiceKeywords{"take_black", "take_white", "place_two"};

struct PlayedGame {
    gomoku::Game game;
    Records<gomoku::PlayerProfile> players;
    std::uint64_t seed = 0;
};

int pushAction(lua_State* lua, const Action& action) {
    const auto* point = std::get_if<Point>(&action);
    return point != nullptr ? push(lua, pointText(*point))
                            : push(lua, choiceKeywords[static_cast<int>(std::get<Choice>(action))]);
}

int pushActions(lua_State* lua, const auto& actions) {
    return pushList(lua, actions, [&](const Action& action) { pushAction(lua, action); });
}

int pushColour(lua_State* lua, std::optional<gomoku::Colour> colour) {
    return colour ? push(lua, colour == gomoku::Colour::Black ? "black" : "white") : pushNil(lua);
}

Point pointAt(lua_State* lua) {
    const std::vector<Point> points = gomoku::parsePoints(textAt(lua, 2));
    if (points.size() != 1) {
        throw Error(Core::tr("expected one point, such as h8, not '%1'").arg(textAt(lua, 2)));
    }
    return points.front();
}

int playAction(lua_State* lua, PlayedGame& played) {
    const auto* const choice = std::ranges::find(choiceKeywords, textAt(lua, 2));
    played.game.play(choice != choiceKeywords.end() ? Action(static_cast<Choice>(choice - choiceKeywords.data()))
                                                    : Action(pointAt(lua)));
    return 0;
}

int stoneAtPoint(lua_State* lua, PlayedGame& played) {
    const Point point = pointAt(lua);
    if (!played.game.board().contains(point)) {
        throw Error(Core::tr("%1 is off the board").arg(pointText(point)));
    }
    return pushColour(lua, played.game.stoneAt(point));
}

std::unique_ptr<gomoku::Player> playerAt(lua_State* lua, int index, const PlayedGame& played) {
    return makePlayer(played.players[recordAt(lua, index, played.players, "gomoku_players")], played.seed);
}

int askPlayer(lua_State* lua, PlayedGame& played) {
    if (played.game.isOver()) {
        throw Error(Core::tr("the game is over"));
    }
    const Action action = playerAt(lua, 2, played)->act(played.game, Sandbox::of(lua).settings().stop);
    Sandbox::of(lua).poll(lua);
    return pushAction(lua, action);
}

int playToEnd(lua_State* lua, PlayedGame& played) {
    playOut(played.game, *playerAt(lua, 2, played), *playerAt(lua, 3, played), Sandbox::of(lua).settings().stop);
    return push(lua, keywordOf(played.game.outcome()));
}

int undoAction(lua_State* /*lua*/, PlayedGame& played) {
    if (played.game.actions().empty()) {
        throw Error(Core::tr("there is no move to take back"));
    }
    played.game.undo();
    return 0;
}

int pushFoul(lua_State* lua, PlayedGame& played) {
    return played.game.foul() ? push(lua, std::get<std::string>(keywordOf(played.game.foul()))) : pushNil(lua);
}

std::string gameText(const PlayedGame& played) {
    return tableText(boardTable(played.game)) + statusOf(played.game).str();
}

int newGame(lua_State* lua, Session& session) {
    const Options options = optionsAt(lua, optionsOf("judge", {"rules", "black", "white", "turn", "moves", "seed"}));
    const gomoku::Content& content = session.soundPack()->content().gomoku;
    return pushObject(lua,
                      PlayedGame{gameFromOptions(content, options), content.players,
                                 static_cast<std::uint64_t>(options.whole("seed"))},
                      sizeof(gomoku::PlayerProfile) * content.players.size());
}

} // namespace

void defineGame(lua_State* lua, Session& session) {
    using Self = PlayedGame&;
    declare<PlayedGame>(
        lua,
        {.name = "game",
         .properties =
             {{"turn", [](lua_State* state, Self self) { return pushColour(state, self.game.turn()); }},
              {"seat",
               [](lua_State* state, Self self) {
                   return push(state, self.game.seatToAct() == gomoku::Seat::First ? "first" : "second");
               }},
              {"over", [](lua_State* state, Self self) { return push(state, self.game.isOver()); }},
              {"outcome", [](lua_State* state, Self self) { return push(state, keywordOf(self.game.outcome())); }},
              {"foul", pushFoul},
              {"moves", [](lua_State* state, Self self) { return pushActions(state, self.game.moves()); }},
              {"choices", [](lua_State* state, Self self) { return pushActions(state, self.game.choices()); }},
              {"playable", [](lua_State* state, Self self) { return pushActions(state, self.game.playablePoints()); }},
              {"forbidden",
               [](lua_State* state, Self self) { return pushActions(state, self.game.forbiddenPoints()); }},
              {"line", [](lua_State* state, Self self) { return pushActions(state, self.game.winningLine()); }}},
         .methods = {{"play", playAction},
                     {"undo", undoAction},
                     {"at", stoneAtPoint},
                     {"ask", askPlayer},
                     {"play_out", playToEnd}},
         .text = gameText});
    define(lua, "new_game", [&session](lua_State* state) { return newGame(state, session); });
}

} // namespace steelyard::script
