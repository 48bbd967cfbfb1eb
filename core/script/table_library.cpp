#include "core/script/library.h"

#include <lualib.h>

#include <limits>
#include <numeric>

namespace steelyard::script {
namespace {

/// A key as it sorts: numbers, strings, booleans, tables and functions by age, and last one key of any other kind.
struct SortKey {
    enum class Rank { Number, String, Boolean, Made, Other };

    Rank rank = Rank::Other;
    double number = 0;
    /// Also tells apart the integers that are too large for `number`.
    lua_Integer whole = 0;
    std::string_view text;
    bool isFloat = false;

    auto operator<=>(const SortKey&) const = default;
};

SortKey sortKeyAt(lua_State* lua, int index) {
    using enum SortKey::Rank;
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        return {Number, lua_tonumber(lua, index), lua_tointeger(lua, index), {}, lua_isinteger(lua, index) == 0};
    case LUA_TSTRING:
        return {.rank = String, .text = textAt(lua, index)};
    case LUA_TBOOLEAN:
        return {.rank = Boolean, .whole = lua_toboolean(lua, index)};
    default:
        const auto birth = static_cast<lua_Integer>(Sandbox::birthOf(lua, index));
        return {.rank = birth != 0 ? Made : Other, .whole = birth};
    }
}

/// Calls `visit` with each key, which is on top of the stack, in Lua's own order.
template <class Visit>
void visitKeys(lua_State* lua, int table, const Visit& visit) {
    int others = 0;
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_pop(lua, 1);
        const SortKey key = sortKeyAt(lua, -1);
        if (key.rank == SortKey::Rank::Other && ++others > 1) {
            throw Error(Core::tr("keys that are coroutines, built-in functions or Steelyard's objects have no fixed "
                                 "order; keep them in a list"));
        }
        Sandbox::of(lua).poll(lua);
        visit(key);
    }
}

/// Puts the first items of the list at `from` into the one at `to`, in the order of their positions.
void copyInOrder(lua_State* lua, int from, int to, const std::vector<int>& positions) {
    lua_Integer next = 0;
    for (const int position : positions) {
        lua_rawgeti(lua, from, position);
        lua_seti(lua, to, ++next);
    }
}

/// The positions from 1 to `count`, sorted. Unlike std::stable_sort, this is safe if `less` contradicts itself.
template <class Less>
std::vector<int> sortedPositions(int count, const Less& less) {
    std::vector<int> positions(count);
    std::iota(positions.begin(), positions.end(), 1);
    std::vector<int> merged(count);
    for (std::ptrdiff_t width = 1; width < count; width *= 2, positions.swap(merged)) {
        const auto at = [&](std::ptrdiff_t offset) {
            return positions.begin() + std::min<std::ptrdiff_t>(offset, count);
        };
        for (std::ptrdiff_t start = 0; start < count; start += 2 * width) {
            std::merge(at(start), at(start + width), at(start + width), at(start + 2 * width), merged.begin() + start,
                       less);
        }
    }
    return positions;
}

/// Pushes a list of the table's keys.
void pushSortedKeys(lua_State* lua, int table) {
    lua_createtable(lua, static_cast<int>(std::min<lua_Unsigned>(lua_rawlen(lua, table), 1024)), 0);
    const int unsorted = lua_gettop(lua);
    std::vector<SortKey> keys;
    visitKeys(lua, table, [&](const SortKey& key) {
        keys.push_back(key);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, unsorted, std::ssize(keys));
    });
    if (!std::ranges::is_sorted(keys)) {
        const auto count = static_cast<int>(keys.size());
        lua_createtable(lua, count, 0);
        copyInOrder(lua, unsorted, unsorted + 1, sortedPositions(count, [&](int left, int right) {
                        Sandbox::of(lua).poll(lua);
                        return keys[left - 1] < keys[right - 1];
                    }));
        lua_replace(lua, unsorted);
    }
}

/// Its upvalues are the table, its keys, and the position reached.
int nextPair(lua_State* lua) {
    lua_Integer position = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++position) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, position);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

int orderedPairs(lua_State* lua) {
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, 1);
    pushSortedKeys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, nextPair, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

int orderedNext(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    lua_pushnil(lua);
    const std::optional<SortKey> last = lua_isnil(lua, 2) ? std::nullopt : std::optional(sortKeyAt(lua, 2));
    std::optional<SortKey> least;
    visitKeys(lua, 1, [&](const SortKey& key) {
        if ((!last || *last < key) && (!least || key < *least)) {
            least = key;
            lua_copy(lua, -1, 3);
        }
    });
    lua_pushvalue(lua, 3);
    lua_rawget(lua, 1);
    return least ? 2 : 1;
}

lua_Integer lengthOfList(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer length = luaL_len(lua, 1);
    luaL_argcheck(lua, length >= 0 && length < std::numeric_limits<int>::max(), 1, "array too big");
    return length;
}

/// Lua's own picks its pivots by the clock, so equal items would land differently on each run.
int sortStably(lua_State* lua) {
    const auto count = static_cast<int>(lengthOfList(lua));
    const bool plain = lua_isnoneornil(lua, 2);
    luaL_argexpected(lua, plain || lua_isfunction(lua, 2), 2, "function");
    lua_settop(lua, 2);
    lua_createtable(lua, count, 0);
    for (int position = 1; position <= count; ++position) {
        lua_geti(lua, 1, position);
        lua_rawseti(lua, 3, position);
    }
    const auto less = [&](int left, int right) {
        Sandbox::of(lua).poll(lua);
        lua_pushvalue(lua, 2);
        lua_rawgeti(lua, 3, left);
        lua_rawgeti(lua, 3, right);
        if (!plain) {
            lua_call(lua, 2, 1);
        }
        const int answer = plain ? lua_compare(lua, -2, -1, LUA_OPLT) : lua_toboolean(lua, -1);
        lua_settop(lua, 3);
        return answer != 0;
    };
    copyInOrder(lua, 3, 1, sortedPositions(count, less));
    return 0;
}

// Lua's own insert, remove and move cannot be stopped, and a range can be far longer than its table is large.

/// From the table at index 1.
void moveItems(lua_State* lua, lua_Integer first, lua_Integer count, int table, lua_Integer target) {
    const bool backwards = target > first && lua_rawequal(lua, 1, table) != 0;
    for (lua_Integer done = 0; done < count; ++done) {
        Sandbox::of(lua).poll(lua);
        const lua_Integer offset = backwards ? count - 1 - done : done;
        lua_geti(lua, 1, first + offset);
        lua_seti(lua, table, target + offset);
    }
}

int insertInList(lua_State* lua) {
    const lua_Integer end = lengthOfList(lua) + 1;
    if (lua_gettop(lua) != 2 && lua_gettop(lua) != 3) {
        return luaL_error(lua, "wrong number of arguments to 'insert'");
    }
    const lua_Integer position = lua_gettop(lua) == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, position >= 1 && position <= end, 2, "position out of bounds");
    moveItems(lua, position, end - position, 1, position + 1);
    lua_seti(lua, 1, position);
    return 0;
}

int removeFromList(lua_State* lua) {
    const lua_Integer length = lengthOfList(lua);
    const lua_Integer position = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, position == length || (position >= 1 && position <= length + 1), 2, "position out of bounds");
    lua_geti(lua, 1, position);
    moveItems(lua, position + 1, length - position, 1, position);
    lua_pushnil(lua);
    lua_seti(lua, 1, std::max(position, length));
    return 1;
}

int moveInList(lua_State* lua) {
    const lua_Integer first = luaL_checkinteger(lua, 2);
    const lua_Integer last = luaL_checkinteger(lua, 3);
    const lua_Integer target = luaL_checkinteger(lua, 4);
    const int table = lua_isnoneornil(lua, 5) ? 1 : 5;
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checktype(lua, table, LUA_TTABLE);
    if (last >= first) {
        luaL_argcheck(lua, first > 0 || last < LUA_MAXINTEGER + first, 3, "too many elements to move");
        luaL_argcheck(lua, target <= LUA_MAXINTEGER - (last - first), 4, "destination wrap around");
        moveItems(lua, first, last - first + 1, table, target);
    }
    lua_pushvalue(lua, table);
    return 1;
}

} // namespace

void forEachField(lua_State* lua, int index, const std::function<void()>& visit) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    pushSortedKeys(lua, index);
    const int keys = lua_gettop(lua);
    for (lua_Integer position = 1; lua_rawgeti(lua, keys, position) != LUA_TNIL; ++position) {
        lua_pushvalue(lua, -1);
        lua_rawget(lua, index);
        visit();
        lua_settop(lua, keys);
    }
    lua_settop(lua, keys - 1);
}

void openTableLibrary(lua_State* lua) {
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, 1);
    define(lua, "sort", sortStably);
    define(lua, "insert", insertInList);
    define(lua, "remove", removeFromList);
    define(lua, "move", moveInList);
    lua_pushglobaltable(lua);
    define(lua, "pairs", orderedPairs);
    define(lua, "next", orderedNext);
    lua_pop(lua, 2);
}

} // namespace steelyard::script
