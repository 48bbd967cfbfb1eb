#pragma once

// Between C++ and Lua: values, functions and objects. All of it needs a state of a Sandbox.

#include "core/script/sandbox.h"

#include <lauxlib.h>

#include <new>
#include <typeinfo>

namespace steelyard::script {

/// Gives the number of its results. An Error that it throws is raised in Lua, at the line of the call.
using Function = std::function<int(lua_State*)>;

int raisingErrors(lua_State* lua, const Function& function);
void pushFunction(lua_State* lua, Function function);
/// Sets a field of the table on top of the stack.
void define(lua_State* lua, const char* name, Function function);

// Each pushes one value and gives 1, to be returned from a Function.
int push(lua_State* lua, std::string_view text);
/// A whole number becomes an integer, unless it is so large that the product of two could wrap.
int push(lua_State* lua, double number);
int push(lua_State* lua, std::int64_t number);
int push(lua_State* lua, std::same_as<bool> auto flag) {
    lua_pushboolean(lua, flag ? 1 : 0);
    return 1;
}
int pushNil(lua_State* lua);

/// Pushes a list, for which `pushItem` pushes one value for each item.
template <class Items, class PushItem>
int pushList(lua_State* lua, const Items& items, const PushItem& pushItem) {
    lua_createtable(lua, static_cast<int>(std::size(items)), 0);
    lua_Integer position = 0;
    for (const auto& item : items) {
        pushItem(item);
        lua_rawseti(lua, -2, ++position);
    }
    return 1;
}

/// Sets a field of the table on top of the stack.
template <class Item>
void setField(lua_State* lua, const char* name, const Item& value) {
    push(lua, value);
    lua_setfield(lua, -2, name);
}

/// Pushes a metatable for tables that have only these keys, some of which may be nil. Reading another is an error
/// that fills `complaint` with the key, and names the nearest.
void pushKeyCheck(lua_State* lua, Message complaint, std::vector<std::string> keys);
/// Gives the table on top of the stack such a metatable, for the keys that it has now.
void checkKeys(lua_State* lua, Message complaint);

/// An argument that must be a string. It lasts while the value is on the stack.
std::string_view textAt(lua_State* lua, int index);
/// As `tostring` gives it, with a count in place of an address.
std::string displayed(lua_State* lua, int index);
/// As std::string_view::find, but it can be stopped.
std::optional<std::size_t> findPlain(lua_State* lua, std::string_view text, std::string_view part,
                                     std::size_t from = 0);
/// Calls `visit` with each key at -2 and its value at -1, in the order of `pairs`, ignoring metatables.
void forEachField(lua_State* lua, int index, const std::function<void()>& visit);

/// What Lua may do with a C++ object. Each function finds the object at index 1 too.
template <class Object>
struct Class {
    using Members = std::vector<std::pair<const char*, int (*)(lua_State*, Object&)>>;

    const char* name = nullptr;
    /// Read as `object.name`.
    Members properties;
    /// Called as `object:name(...)`.
    Members methods;
    /// For `print`; may be null.
    std::string (*text)(const Object&) = nullptr;
};

namespace erased {

using Members = std::vector<std::pair<const char*, std::function<int(lua_State*, void*)>>>;
void declare(lua_State* lua, const std::type_info& type, const char* name, const Members& properties,
             const Members& methods, lua_CFunction destroy, const std::function<std::string(const void*)>& text);

} // namespace erased

/// Once for each sandbox, before the first pushObject of that type.
template <class Object>
void declare(lua_State* lua, const Class<Object>& type) {
    const auto erase = [](const auto& members) {
        erased::Members result;
        for (const auto& member : members) {
            result.emplace_back(member.first, [call = member.second](lua_State* state, void* object) {
                return call(state, *static_cast<Object*>(object));
            });
        }
        return result;
    };
    const auto destroy = [](lua_State* state) {
        static_cast<Object*>(lua_touserdata(state, 1))->~Object();
        lua_pushnil(state);
        lua_setmetatable(state, 1);
        return 0;
    };
    std::function<std::string(const void*)> text;
    if (type.text != nullptr) {
        text = [show = type.text](const void* object) { return show(*static_cast<const Object*>(object)); };
    }
    erased::declare(lua, typeid(Object), type.name, erase(type.properties), erase(type.methods), destroy, text);
}

/// `weight` is about how many bytes the object owns. Lua reserves as many, so that they count towards the limit and
/// hurry the collector. The object has one user value.
template <class Object>
int pushObject(lua_State* lua, Object object, std::size_t weight = 0) {
    static_assert(alignof(Object) <= alignof(double));
    new (lua_newuserdatauv(lua, sizeof(Object) + weight, 1)) Object(std::move(object));
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &typeid(Object));
    lua_setmetatable(lua, -2);
    return 1;
}

} // namespace steelyard::script
