#include "core/script/library.h"
#include "core/support/ids.h"

#include <cmath>
#include <utility>

namespace steelyard::script {
namespace {

/// In the registry: the number of each table or function that has been shown, and the last number under 0.
constexpr const char* shownValues = "steelyard.shown";

int callBoxed(lua_State* lua) {
    return raisingErrors(lua, *static_cast<Function*>(lua_touserdata(lua, lua_upvalueindex(1))));
}

lua_Integer shownNumberOf(lua_State* lua, int index) {
    lua_getfield(lua, LUA_REGISTRYINDEX, shownValues);
    lua_pushvalue(lua, index);
    lua_rawget(lua, -2);
    lua_Integer number = lua_tointeger(lua, -1);
    if (number == 0) {
        lua_rawgeti(lua, -2, 0);
        number = lua_tointeger(lua, -1) + 1;
        lua_pop(lua, 1);
        lua_pushinteger(lua, number);
        lua_rawseti(lua, -3, 0);
        lua_pushvalue(lua, index);
        lua_pushinteger(lua, number);
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 2);
    return number;
}

Function methodOf(const std::type_info& type, const char* name, const erased::Members::value_type& method) {
    return [&type, name, method](lua_State* lua) {
        const int arguments = lua_gettop(lua);
        lua_rawgetp(lua, LUA_REGISTRYINDEX, &type);
        if (lua_type(lua, 1) != LUA_TUSERDATA || lua_getmetatable(lua, 1) == 0 || lua_rawequal(lua, -1, -2) == 0) {
            throw Error(Core::tr("call this with a colon, as in %1:%2(...)").arg(name, method.first));
        }
        lua_settop(lua, arguments);
        return method.second(lua, lua_touserdata(lua, 1));
    };
}

} // namespace

void openBindings(lua_State* lua) {
    lua_newtable(lua);
    lua_pushcfunction(lua, [](lua_State* state) {
        *static_cast<Function*>(lua_touserdata(state, 1)) = nullptr;
        return 0;
    });
    lua_setfield(lua, -2, "__gc");
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &typeid(Function));

    lua_newtable(lua);
    lua_newtable(lua);
    setField(lua, "__mode", "k");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, LUA_REGISTRYINDEX, shownValues);
}

int raisingErrors(lua_State* lua, const Function& function) {
    std::string words;
    try {
        return function(lua);
    } catch (const Error& error) {
        words = error.what() + (error.path().empty() ? "" : " [" + error.path().str() + "]");
    } catch (const std::bad_alloc&) {
        Sandbox::of(lua).exhaust(lua);
    } catch (const std::exception& error) {
        words = error.what();
    }
    Sandbox::of(lua).poll(lua);
    lua_settop(lua, 0);
    luaL_where(lua, 1);
    push(lua, words);
    lua_concat(lua, 2);
    return lua_error(lua);
}

void pushFunction(lua_State* lua, Function function) {
    pushObject(lua, std::move(function));
    lua_pushcclosure(lua, callBoxed, 1);
}

void define(lua_State* lua, const char* name, Function function) {
    pushFunction(lua, std::move(function));
    lua_setfield(lua, -2, name);
}

int push(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
    return 1;
}

int push(lua_State* lua, double number) {
    if (std::abs(number) < 0x1p31 && number == std::floor(number)) {
        return push(lua, static_cast<std::int64_t>(number));
    }
    lua_pushnumber(lua, number);
    return 1;
}

int push(lua_State* lua, std::int64_t number) {
    lua_pushinteger(lua, number);
    return 1;
}

int pushNil(lua_State* lua) {
    lua_pushnil(lua);
    return 1;
}

void pushKeyCheck(lua_State* lua, Message complaint, std::vector<std::string> keys) {
    lua_createtable(lua, 0, 1);
    // Stands for the memory of the keys.
    lua_newuserdatauv(lua, keys.size() * 2 * sizeof(std::string), 0);
    lua_setfield(lua, -2, "weight");
    define(lua, "__index", [complaint = std::move(complaint), keys = std::move(keys)](lua_State* state) {
        luaL_checktype(state, 1, LUA_TTABLE);
        const std::string key = displayed(state, 2);
        const auto known = std::ranges::find_if(keys, [&](const std::string& other) { return sameId(key, other); });
        if (known == keys.end()) {
            throw Error(withNearest(Message(complaint).arg(key), key, keys));
        }
        push(state, *known);
        lua_rawget(state, 1);
        return 1;
    });
}

void checkKeys(lua_State* lua, Message complaint) {
    std::vector<std::string> keys;
    forEachField(lua, -1, [&] { keys.push_back(displayed(lua, -2)); });
    pushKeyCheck(lua, std::move(complaint), std::move(keys));
    lua_setmetatable(lua, -2);
}

std::string_view textAt(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

std::string displayed(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    const int top = lua_gettop(lua);
    std::string text;
    if (lua_type(lua, index) == LUA_TNUMBER && std::isnan(lua_tonumber(lua, index))) {
        // Its sign differs between processors.
        text = "nan";
    } else if (lua_type(lua, index) < LUA_TTABLE || luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
        luaL_tolstring(lua, index, nullptr);
        text = textAt(lua, -1);
    } else {
        const bool named = luaL_getmetafield(lua, index, "__name") == LUA_TSTRING;
        text = named ? lua_tostring(lua, -1) : luaL_typename(lua, index);
        text += ": #" + std::to_string(shownNumberOf(lua, index));
    }
    lua_settop(lua, top);
    return text;
}

void erased::declare(lua_State* lua, const std::type_info& type, const char* name, const Members& properties,
                     const Members& methods, lua_CFunction destroy,
                     const std::function<std::string(const void*)>& text) {
    std::unordered_map<std::string_view, std::function<int(lua_State*, void*)>> members(properties.begin(),
                                                                                        properties.end());
    for (const auto& method : methods) {
        pushFunction(lua, methodOf(type, name, method));
        members[method.first] = [slot = luaL_ref(lua, LUA_REGISTRYINDEX)](lua_State* state, void* /*object*/) {
            lua_rawgeti(state, LUA_REGISTRYINDEX, slot);
            return 1;
        };
    }
    lua_newtable(lua);
    setField(lua, "__name", name);
    // Hides this table, so that its functions get no other values than these objects.
    setField(lua, "__metatable", name);
    lua_pushcfunction(lua, destroy);
    lua_setfield(lua, -2, "__gc");
    define(lua, "__index", [name, members = std::move(members)](lua_State* state) {
        const auto member = lua_type(state, 2) == LUA_TSTRING ? members.find(textAt(state, 2)) : members.end();
        if (member != members.end()) {
            return member->second(state, lua_touserdata(state, 1));
        }
        std::vector<std::string> known;
        for (const auto& other : members) {
            known.emplace_back(other.first);
        }
        std::ranges::sort(known);
        const std::string key = displayed(state, 2);
        throw Error(withNearest(Core::tr("the %1 has no '%2'").arg(name, key), key, known));
    });
    if (text) {
        define(lua, "__tostring", [text](lua_State* state) { return push(state, text(lua_touserdata(state, 1))); });
    }
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &type);
}

} // namespace steelyard::script
