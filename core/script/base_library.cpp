#include "core/script/library.h"
#include "core/support/ids.h"
#include "core/support/random.h"

#include <lualib.h>

#include <bit>

namespace steelyard::script {
namespace {

constexpr std::array withheldNames{"collectgarbage", "debug",   "dofile", "io", "loadfile", "os",
                                   "package",        "require", "warn"};

int explainWithheld(lua_State* lua) {
    if (lua_type(lua, 2) == LUA_TSTRING && std::ranges::count(withheldNames, textAt(lua, 2)) > 0) {
        throw Error(Core::tr("scripts have no '%1': they cannot reach files, programs, the clock or Lua's insides")
                        .arg(textAt(lua, 2)));
    }
    return pushNil(lua);
}

int printValues(lua_State* lua) {
    const auto& print = Sandbox::of(lua).settings().print;
    std::string line;
    for (int index = 1; index <= lua_gettop(lua); ++index) {
        line.append(index > 1 ? "\t" : "").append(displayed(lua, index));
        if (line.size() > Sandbox::of(lua).settings().memoryLimit) {
            throw std::bad_alloc();
        }
    }
    if (print) {
        print(line += '\n');
    }
    return 0;
}

/// Lua runs finalizers without hooks, so one could not be stopped, and both show when the collector runs.
void refuseCollectorFields(lua_State* lua) {
    for (const char* field : {"__gc", "__mode"}) {
        if (lua_istable(lua, 2)) {
            lua_pushstring(lua, field);
            if (lua_rawget(lua, 2) != LUA_TNIL) {
                throw Error(Core::tr("scripts cannot use %1 in a metatable").arg(field));
            }
            lua_pop(lua, 1);
        }
    }
}

void allowOnlyText(lua_State* lua) {
    // A fourth argument means something even if it is nil.
    lua_settop(lua, std::max(lua_gettop(lua), 3));
    lua_pushliteral(lua, "t");
    lua_replace(lua, 3);
}

/// The handler of an error from a hook runs without hooks, so a halt must not reach it.
void shieldHandler(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    const auto handle = [](lua_State* state) {
        if (!Sandbox::of(state).mustHalt()) {
            lua_pushvalue(state, lua_upvalueindex(1));
            lua_insert(state, 1);
            lua_call(state, lua_gettop(state) - 1, 1);
        }
        return 1;
    };
    lua_pushcclosure(lua, handle, 1);
    lua_replace(lua, 2);
}

/// Its upvalues are `resume`, `close` and the coroutine. Lua's own would close a halted coroutine without hooks.
int resumeWrapped(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, lua_upvalueindex(3));
    lua_rotate(lua, 1, 2);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    if (lua_toboolean(lua, 1) != 0) {
        return lua_gettop(lua) - 1;
    }
    if (lua_status(lua_tothread(lua, lua_upvalueindex(3))) > LUA_YIELD) {
        lua_pushvalue(lua, lua_upvalueindex(2));
        lua_pushvalue(lua, lua_upvalueindex(3));
        lua_call(lua, 1, 2);
        lua_settop(lua, lua_isnil(lua, -1) ? 2 : 4);
    }
    return lua_error(lua);
}

void openCoroutines(lua_State* lua) {
    luaL_requiref(lua, LUA_COLIBNAME, luaopen_coroutine, 1);
    lua_getfield(lua, -1, "resume");
    lua_getfield(lua, -2, "close");
    const auto wrap = [](lua_State* state) {
        luaL_checktype(state, 1, LUA_TFUNCTION);
        lua_pushvalue(state, lua_upvalueindex(1));
        lua_pushvalue(state, lua_upvalueindex(2));
        lua_State* thread = lua_newthread(state);
        lua_pushvalue(state, 1);
        lua_xmove(state, thread, 1);
        lua_pushcclosure(state, resumeWrapped, 3);
        return 1;
    };
    lua_pushcclosure(lua, wrap, 2);
    lua_setfield(lua, -2, "wrap");
}

int drawNumber(lua_State* lua, Random& random) {
    const int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, random.uniform());
        return 1;
    }
    luaL_argcheck(lua, count <= 2, 3, "wrong number of arguments");
    const lua_Integer low = count == 2 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, count);
    // math.random(0) is any integer.
    luaL_argcheck(lua, low <= high || (count == 1 && high == 0), count, "interval is empty");
    const std::uint64_t choices = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    const std::uint64_t offset = choices == 0 ? random.next() : random.below(choices);
    return push(lua, static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + offset));
}

void openMath(lua_State* lua) {
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
    const std::uint64_t seed = Sandbox::of(lua).settings().seed;
    const auto random = std::make_shared<Random>(seed, stableHash("math.random"));
    define(lua, "random", [random](lua_State* state) { return drawNumber(state, *random); });
    define(lua, "randomseed", [random, seed](lua_State* state) {
        const std::uint64_t start = luaL_optinteger(state, 1, std::bit_cast<lua_Integer>(seed));
        *random = Random(start, stableHash("math.random"), luaL_optinteger(state, 2, 0));
        return 0;
    });
}

} // namespace

void precede(lua_State* lua, const char* name, void (*prepare)(lua_State*)) {
    lua_getfield(lua, -1, name);
    const lua_CFunction original = lua_tocfunction(lua, -1);
    lua_pop(lua, 1);
    define(lua, name, [prepare, original](lua_State* state) {
        prepare(state);
        return original(state);
    });
}

void openBaseLibrary(lua_State* lua) {
    luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
    for (const char* name : withheldNames) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, name);
    }
    lua_newtable(lua);
    define(lua, "__index", explainWithheld);
    lua_setmetatable(lua, -2);

    define(lua, "print", printValues);
    define(lua, "tostring", [](lua_State* state) {
        luaL_checkany(state, 1);
        return push(state, displayed(state, 1));
    });
    precede(lua, "setmetatable", refuseCollectorFields);
    precede(lua, "load", allowOnlyText);
    precede(lua, "xpcall", shieldHandler);
    openCoroutines(lua);
    openMath(lua);
    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, 1);
    lua_settop(lua, 0);
}

} // namespace steelyard::script
