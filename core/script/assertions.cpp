// `assert` and `expect`. Each of `expect` takes a label as its last argument, which its failure begins with.

#include "core/script/session.h"
#include "core/support/numbers.h"

#include <cmath>

namespace steelyard::script {
namespace {

/// Nothing if the assertion holds.
using Complaint = std::optional<Message>;

/// Short, and with enough digits to tell two numbers apart.
std::string quotedAt(lua_State* lua, int index) {
    constexpr std::size_t longest = 200;
    const int type = lua_type(lua, index);
    if (type == LUA_TTABLE) {
        return Core::tr("a table").str();
    }
    const bool finite = type == LUA_TNUMBER && std::isfinite(lua_tonumber(lua, index));
    std::string text = finite ? scalarAt(lua, index) : displayed(lua, index);
    if (text.size() > longest) {
        text.resize(longest);
        text += "...";
    }
    return type == LUA_TSTRING ? '"' + text + '"' : text;
}

/// Between the two values on top of the stack: the one found, then the one expected.
Complaint differenceAt(lua_State* lua, const std::string& place, int depth) {
    constexpr int deepest = 50;
    const int wanted = lua_gettop(lua);
    const int found = wanted - 1;
    if (lua_compare(lua, found, wanted, LUA_OPEQ) != 0) {
        return std::nullopt;
    }
    if (!lua_istable(lua, found) || !lua_istable(lua, wanted)) {
        const Message complaint = Core::tr("expected %1, but got %2").arg(quotedAt(lua, wanted), quotedAt(lua, found));
        return place.empty() ? complaint : Core::tr("at %1: %2").arg(place, complaint);
    }
    if (depth > deepest) {
        throw Error(Core::tr("the tables are too deep to compare, or hold themselves"));
    }
    Complaint complaint;
    for (const int table : {wanted, found}) {
        forEachField(lua, table, [&] {
            const int key = lua_gettop(lua) - 1;
            for (const int side : {found, wanted}) {
                lua_pushvalue(lua, key);
                lua_rawget(lua, side);
            }
            // The second turn is for the keys that were not expected.
            if (!complaint && (table == wanted || lua_isnil(lua, -1))) {
                complaint = differenceAt(lua, place + '[' + quotedAt(lua, key) + ']', depth + 1);
            }
        });
    }
    return complaint;
}

double boundAt(lua_State* lua, int index) {
    const double bound = luaL_checknumber(lua, index);
    luaL_argcheck(lua, !std::isnan(bound), index, "not a number");
    return bound;
}

/// Of the first argument, which fails too if it is no number.
Complaint unlessWithin(lua_State* lua, double low, double high, const Message& wish) {
    const double value = lua_tonumber(lua, 1);
    if (lua_type(lua, 1) == LUA_TNUMBER && value >= low && value <= high) {
        return std::nullopt;
    }
    return Core::tr("expected %1, but got %2").arg(wish, quotedAt(lua, 1));
}

Complaint expectEqual(lua_State* lua) {
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    return differenceAt(lua, "", 0);
}

Complaint expectNear(lua_State* lua) {
    const double wanted = boundAt(lua, 2);
    std::optional<double> margin;
    if (lua_type(lua, 3) == LUA_TNUMBER) {
        margin = lua_tonumber(lua, 3);
    } else if (const std::string_view text = textAt(lua, 3); text.ends_with('%') && parseShare(text)) {
        margin = *parseShare(text) * std::abs(wanted);
    }
    if (!margin || !(*margin >= 0)) {
        throw Error(
            Core::tr("the margin is a number of 0 or more, or a share such as \"5%\", not %1").arg(quotedAt(lua, 3)));
    }
    return unlessWithin(lua, wanted - *margin, wanted + *margin,
                        Core::tr("%1 give or take %2").arg(wanted, displayed(lua, 3)));
}

Complaint expectBetween(lua_State* lua) {
    const double low = boundAt(lua, 2);
    const double high = boundAt(lua, 3);
    return unlessWithin(lua, low, high, Core::tr("from %1 to %2").arg(low, high));
}

Complaint expectAtLeast(lua_State* lua) {
    return unlessWithin(lua, boundAt(lua, 2), HUGE_VAL, Core::tr("at least %1").arg(boundAt(lua, 2)));
}

Complaint expectAtMost(lua_State* lua) {
    return unlessWithin(lua, -HUGE_VAL, boundAt(lua, 2), Core::tr("at most %1").arg(boundAt(lua, 2)));
}

Complaint expectContains(lua_State* lua) {
    if (!lua_istable(lua, 1)) {
        const bool found = lua_type(lua, 1) == LUA_TSTRING && findPlain(lua, textAt(lua, 1), textAt(lua, 2));
        return found ? Complaint() : Core::tr("expected %1 in %2").arg(quotedAt(lua, 2), quotedAt(lua, 1));
    }
    bool found = false;
    std::vector<std::string> others;
    forEachField(lua, 1, [&] {
        others.push_back(quotedAt(lua, -1));
        lua_pushvalue(lua, 2);
        found = found || !differenceAt(lua, "", 0);
    });
    return found ? Complaint() : Core::tr("expected %1 in {%2}").arg(quotedAt(lua, 2), listOf(others));
}

Complaint expectFails(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    const std::string_view wanted = textAt(lua, 2);
    lua_pushvalue(lua, 1);
    if (lua_pcall(lua, 0, 0, 0) == LUA_OK) {
        return Core::tr("expected an error with %1, but there was none").arg(quotedAt(lua, 2));
    }
    Sandbox::of(lua).poll(lua);
    if (findPlain(lua, displayed(lua, -1), wanted)) {
        return std::nullopt;
    }
    return Core::tr("expected an error with %1, but got %2").arg(quotedAt(lua, 2), quotedAt(lua, -1));
}

struct Assertion {
    const char* name;
    /// Without the label.
    int arguments;
    Complaint (*check)(lua_State*);
};

int judgeAssertion(lua_State* lua, const Assertion& assertion) {
    if (lua_gettop(lua) < assertion.arguments) {
        throw Error(Core::tr("expect.%1 needs %2 arguments").arg(assertion.name, assertion.arguments));
    }
    const int label = assertion.arguments + 1;
    lua_settop(lua, label);
    if (const Complaint complaint = assertion.check(lua)) {
        throw Error(lua_isnil(lua, label) ? *complaint : Core::tr("%1: %2").arg(displayed(lua, label), *complaint));
    }
    return 0;
}

} // namespace

void defineAssertions(lua_State* lua, std::int64_t& count) {
    define(lua, "assert", [&count](lua_State* state) {
        ++count;
        luaL_checkany(state, 1);
        if (lua_toboolean(state, 1) != 0) {
            return lua_gettop(state);
        }
        if (lua_isnoneornil(state, 2)) {
            throw Error(Core::tr("the assertion failed"));
        }
        lua_settop(state, 2);
        return lua_error(state);
    });
    lua_newtable(lua);
    for (const Assertion& assertion :
         {Assertion{"equal", 2, expectEqual}, Assertion{"near", 3, expectNear}, Assertion{"between", 3, expectBetween},
          Assertion{"at_least", 2, expectAtLeast}, Assertion{"at_most", 2, expectAtMost},
          Assertion{"contains", 2, expectContains}, Assertion{"fails", 2, expectFails}}) {
        define(lua, assertion.name, [&count, assertion](lua_State* state) {
            ++count;
            return judgeAssertion(state, assertion);
        });
    }
    checkKeys(lua, Core::tr("there is no expect.%1"));
    lua_setfield(lua, -2, "expect");
}

} // namespace steelyard::script
