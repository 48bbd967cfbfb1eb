#include "core/script/script.h"

#include "core/document/files.h"
#include "core/support/error.h"

#include <lauxlib.h>
#include <lualib.h>

#include <chrono>
#include <memory>

namespace steelyard {
namespace {

struct Running {
    const ScriptCall& call;
    const Run& run;
    ScriptOutcome outcome;
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

Running& runningIn(lua_State* lua) {
    return **static_cast<Running**>(lua_getextraspace(lua));
}

void checkLimits(lua_State* lua, lua_Debug* /*event*/) {
    const Running& running = runningIn(lua);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - running.start;
    if (running.run.stop.stop_requested() || taken.count() > running.call.timeLimit) {
        luaL_error(lua, "the script passed its time limit");
    }
}

int printLine(lua_State* lua) {
    Running& running = runningIn(lua);
    std::string line;
    for (int index = 1, count = lua_gettop(lua); index <= count; ++index) {
        line.append(index > 1 ? "\t" : "").append(luaL_tolstring(lua, index, nullptr));
        lua_pop(lua, 1);
    }
    if (running.call.print) {
        running.call.print(line + '\n');
    } else {
        running.outcome.output += line + '\n';
    }
    return 0;
}

int assertTrue(lua_State* lua) {
    ++runningIn(lua).outcome.assertions;
    return lua_toboolean(lua, 1) != 0 ? lua_gettop(lua) : luaL_error(lua, "%s", luaL_optstring(lua, 2, "not true"));
}

int noteLine(lua_State* lua) {
    lua_Debug frame{};
    int& line = runningIn(lua).outcome.line;
    for (int level = 0; line == 0 && lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "l", &frame);
        line = std::max(frame.currentline, 0);
    }
    luaL_tolstring(lua, 1, nullptr);
    return 1;
}

} // namespace

ScriptOutcome runScript(const Pack& /*pack*/, const ScriptCall& call, const Run& run) {
    Running running{call, run, {.file = call.file.generic_string()}};
    std::string text;
    try {
        text = call.text ? *call.text : readFile(call.file);
    } catch (const Error& error) {
        running.outcome.message = error.message();
        return running.outcome;
    }
    const std::unique_ptr<lua_State, void (*)(lua_State*)> state(luaL_newstate(), lua_close);
    lua_State* lua = state.get();
    *static_cast<Running**>(lua_getextraspace(lua)) = &running;
    lua_register(lua, "print", printLine);
    lua_register(lua, "assert", assertTrue);
    lua_sethook(lua, checkLimits, LUA_MASKCOUNT, 1000);
    lua_pushcfunction(lua, noteLine);
    running.outcome.passed =
        luaL_loadbufferx(lua, text.data(), text.size(), "=script", "t") == LUA_OK && lua_pcall(lua, 0, 0, 1) == LUA_OK;
    run.checkStop();
    running.outcome.message = running.outcome.passed ? "" : lua_tostring(lua, -1);
    return running.outcome;
}

} // namespace steelyard
