#include "core/gomoku/script_game.h"

#include "core/gomoku/engine.h"
#include "core/gomoku/keywords.h"
#include "core/gomoku/notation.h"

namespace steelyard::gomoku {
namespace {

using script::push;
using script::pushNil;
using script::setField;
using script::textAt;

int pushActions(lua_State* lua, const auto& actions) {
    return script::pushList(lua, actions, [&](const Action& action) { push(lua, keywordOf(action)); });
}

template <class Thing>
int pushKeyword(lua_State* lua, const std::optional<Thing>& thing) {
    return thing ? push(lua, keywordOf(*thing)) : pushNil(lua);
}

int pushRules(lua_State* lua, ScriptGame& self) {
    const Rules& rules = self.game.rules();
    lua_newtable(lua);
    setField(lua, "width", std::int64_t{rules.size.width});
    setField(lua, "height", std::int64_t{rules.size.height});
    setField(lua, "win_length", std::int64_t{rules.winLength});
    setField(lua, "exact", rules.exact);
    setField(lua, "renju", rules.renju);
    setField(lua, "caro", rules.caro);
    script::checkKeys(lua, Core::tr("the rules have no '%1'"));
    return 1;
}

/// `"h8"`, or a column and a row from 1.
Point pointInCall(lua_State* lua) {
    if (lua_gettop(lua) < 3) {
        return parsePoint(textAt(lua, 2));
    }
    const auto line = [lua](int index) {
        return static_cast<int>(std::clamp<lua_Integer>(luaL_checkinteger(lua, index), 0, BoardSize::largest + 1)) - 1;
    };
    return {line(2), line(3)};
}

int stoneAtPoint(lua_State* lua, ScriptGame& self) {
    const Point point = pointInCall(lua);
    if (!self.game.board().contains(point)) {
        throw Error(Core::tr("%1 is off the board").arg(pointText(point)));
    }
    return pushKeyword(lua, self.game.stoneAt(point));
}

int namePoint(lua_State* lua, ScriptGame& self) {
    const Point point = pointInCall(lua);
    return self.game.board().contains(point) ? push(lua, pointText(point)) : pushNil(lua);
}

int locatePoint(lua_State* lua, ScriptGame& /*self*/) {
    const Point point = pointInCall(lua);
    return push(lua, std::int64_t{point.column} + 1) + push(lua, std::int64_t{point.row} + 1);
}

int playAction(lua_State* lua, ScriptGame& self) {
    self.game.play(parseAction(textAt(lua, 2)));
    return 0;
}

int undoAction(lua_State* /*lua*/, ScriptGame& self) {
    if (self.game.actions().empty()) {
        throw Error(Core::tr("there is no move to take back"));
    }
    self.game.undo();
    return 0;
}

int searchPosition(lua_State* lua, ScriptGame& self) {
    const lua_Integer nodes = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, nodes >= 1, 2, "at least one node is needed");
    script::Sandbox& sandbox = script::Sandbox::of(lua);
    const Thought thought = Engine({.nodes = nodes}, self.seed).think(self.game, sandbox.settings().stop);
    sandbox.poll(lua);
    return push(lua, pointText(thought.move)) + push(lua, std::int64_t{thought.score});
}

} // namespace

script::Class<ScriptGame> scriptGameClass() {
    using Self = ScriptGame&;
    return {
        .name = "game",
        .properties =
            {{"rules", pushRules},
             {"turn", [](lua_State* lua, Self self) { return push(lua, keywordOf(self.game.turn())); }},
             {"seat", [](lua_State* lua,
                         Self self) { return push(lua, self.game.seatToAct() == Seat::First ? "first" : "second"); }},
             {"over", [](lua_State* lua, Self self) { return push(lua, self.game.isOver()); }},
             {"outcome", [](lua_State* lua, Self self) { return push(lua, keywordOf(self.game.outcome())); }},
             {"foul", [](lua_State* lua, Self self) { return pushKeyword(lua, self.game.foul()); }},
             {"moves", [](lua_State* lua, Self self) { return pushActions(lua, self.game.moves()); }},
             {"choices", [](lua_State* lua, Self self) { return pushActions(lua, self.game.choices()); }},
             {"playable", [](lua_State* lua, Self self) { return pushActions(lua, self.game.playablePoints()); }},
             {"forbidden", [](lua_State* lua, Self self) { return pushActions(lua, self.game.forbiddenPoints()); }},
             {"line", [](lua_State* lua, Self self) { return pushActions(lua, self.game.winningLine()); }}},
        .methods = {{"play", playAction},
                    {"undo", undoAction},
                    {"at", stoneAtPoint},
                    {"point", namePoint},
                    {"locate", locatePoint},
                    {"search", searchPosition}}};
}

} // namespace steelyard::gomoku
