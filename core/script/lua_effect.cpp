#include "core/script/lua_effect.h"

#include "core/equipment/values.h"
#include "core/script/binding.h"
#include "core/support/limits.h"

#include <cmath>
#include <set>

namespace steelyard::script {
namespace {

constexpr std::array hookNames{"on_equip", "on_attack", "on_hit", "on_tick", "on_kill"};

Ref<equipment::Stat> effectStatAt(lua_State* lua, const equipment::Content& content) {
    const std::string_view id = textAt(lua, 1);
    if (const auto stat = content.stats.find(id)) {
        return stat;
    }
    throw Error(withNearest(Core::tr("there is no '%1' in %2").arg(id, "stats"), id, content.stats.ids()));
}

int targetAt(lua_State* lua, int index, const equipment::Arena& arena) {
    const lua_Integer target = luaL_optinteger(lua, index, 1);
    if (target < 1 || target > arena.enemies()) {
        throw Error(Core::tr("there is no enemy number %1; enemies() is %2").arg(target, arena.enemies()));
    }
    return static_cast<int>(target - 1);
}

double numberFrom(lua_State* lua, int index, double least) {
    const double number = luaL_checknumber(lua, index);
    if (std::isnan(number) || number < least || number > equipment::largestValue) {
        throw Error(Core::tr("argument %1 is %2, but must be from %3 to %4")
                        .arg(index, displayed(lua, index), least, equipment::largestValue));
    }
    return number;
}

equipment::Operation operationAt(lua_State* lua, int index) {
    using enum equipment::Operation;
    const std::string_view word = textAt(lua, index);
    for (const equipment::Operation op : {Add, Percent, More}) {
        if (sameId(word, keywordOf(op))) {
            return op;
        }
    }
    throw Error(Core::tr("'%1' is not one of add, percent and more").arg(word));
}

} // namespace

LuaEffect::LuaEffect(const equipment::Content& content, Ref<equipment::Effect> effect, std::string_view bytes,
                     equipment::Arena& arena, std::uint64_t seed, std::stop_token stop,
                     std::function<void(std::string_view)> print)
    : content_(content), effect_(content.effects[effect]), arena_(arena),
      sandbox_({seed, limits::effectBytes, std::move(stop), std::move(print), limits::effectSteps}) {
    try {
        sandbox_.protect([this](lua_State* lua) { defineFunctions(lua); });
        sandbox_.run(bytes);
        sandbox_.protect([this](lua_State* lua) { findHooks(lua); });
    } catch (const Failure& failure) {
        blame(failure);
    }
}

void LuaEffect::defineFunctions(lua_State* lua) {
    lua_pushglobaltable(lua);
    lua_newtable(lua);
    for (const auto& [name, value] : effect_.params) {
        setField(lua, name.c_str(), value);
    }
    checkKeys(lua, Core::tr("the effect has no parameter '%1'"));
    lua_setfield(lua, -2, "params");

    define(lua, "time", [this](lua_State* state) { return push(state, arena_.time()); });
    define(lua, "enemies", [this](lua_State* state) { return push(state, std::int64_t{arena_.enemies()}); });
    define(lua, "stat", [this](lua_State* state) { return push(state, arena_.stat(effectStatAt(state, content_))); });
    define(lua, "enemy_stat",
           [this](lua_State* state) { return push(state, arena_.enemyStat(effectStatAt(state, content_))); });
    define(lua, "enemy_health", [this](lua_State* state) {
        const auto [left, full] = arena_.health(targetAt(state, 1, arena_));
        push(state, left);
        push(state, full);
        return 2;
    });
    define(lua, "deal", [this](lua_State* state) {
        const double amount = numberFrom(state, 1, 0);
        const std::string_view type = lua_isnoneornil(state, 2) ? std::string_view() : textAt(state, 2);
        arena_.deal(amount, type, targetAt(state, 3, arena_));
        return 0;
    });
    define(lua, "modify", [this](lua_State* state) {
        const auto stat = effectStatAt(state, content_);
        const equipment::Operation op = operationAt(state, 2);
        const double value = numberFrom(state, 3, -equipment::largestValue);
        arena_.modify(stat, op, value, lua_isnoneornil(state, 4) ? HUGE_VAL : numberFrom(state, 4, 0));
        return 0;
    });
    define(lua, "trigger", [this](lua_State* /*state*/) {
        arena_.trigger();
        return 0;
    });
}

// A hook that is misspelt or local would otherwise do nothing, and say nothing.
void LuaEffect::findHooks(lua_State* lua) {
    const std::vector<std::string> known(hookNames.begin(), hookNames.end());
    std::set<std::string> strays;
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING || !lua_isfunction(lua, -1) || !textAt(lua, -2).starts_with("on_")) {
            continue;
        }
        if (const auto hook = std::ranges::find(known, textAt(lua, -2)); hook != known.end()) {
            lua_pushvalue(lua, -1);
            hooks_[hook - known.begin()] = luaL_ref(lua, LUA_REGISTRYINDEX);
        } else {
            strays.emplace(textAt(lua, -2));
        }
    }
    if (!strays.empty()) {
        throw Error(withNearest(Core::tr("there is no hook '%1'").arg(*strays.begin()), *strays.begin(), known));
    }
    if (std::ranges::count(hooks_, 0) == HookCount) {
        throw Error(Core::tr("an effect's script needs at least one of these global functions: %1").arg(listOf(known)));
    }
}

void LuaEffect::call(Hook hook, double number, bool flag) {
    if (hooks_[hook] == 0) {
        return;
    }
    const auto invoke = [&](lua_State* lua) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, hooks_[hook]);
        if (hook == Hit || hook == Tick) {
            push(lua, number);
        }
        if (hook == Hit) {
            push(lua, flag);
        }
        lua_call(lua, lua_gettop(lua) - 1, 0);
    };
    try {
        // A reference fits in a std::function without taking memory.
        sandbox_.protect(std::cref(invoke));
    } catch (const Failure& failure) {
        blame(failure);
    }
}

void LuaEffect::blame(const Failure& failure) const {
    if (failure.stopped) {
        throw Cancelled();
    }
    const std::string place = effect_.script + (failure.line > 0 ? ":" + std::to_string(failure.line) : "");
    throw Error(Core::tr("%1: %2").arg(place, failure.message()), {"effects", effect_.id, "script"});
}

void LuaEffect::onEquip() {
    call(Equip);
}

void LuaEffect::onAttack() {
    call(Attack);
}

void LuaEffect::onHit(double damage, bool critical) {
    call(Hit, damage, critical);
}

void LuaEffect::onTick(double seconds) {
    call(Tick, seconds);
}

void LuaEffect::onKill() {
    call(Kill);
}

} // namespace steelyard::script
