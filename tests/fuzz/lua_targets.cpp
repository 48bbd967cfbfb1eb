#include "core/script/sandbox.h"
#include "core/script/script.h"
#include "tests/fuzz/targets.h"

#include <lauxlib.h>
#include <lualib.h>

namespace steelyard::fuzz {
namespace {

std::string luaLiteral(std::string_view bytes) {
    std::string literal = "'";
    for (const unsigned char byte : bytes) {
        literal += "\\" + std::to_string(byte);
    }
    return literal + "'";
}

constexpr std::string_view patternUses = R"(
local parts = {}
local function note(...) parts[#parts + 1] = table.concat({...}, ',') end
note(string.find(subject, pattern))
note(string.match(subject, pattern, -3))
note(string.gsub(subject, pattern, replacement))
for first, second in string.gmatch(subject, pattern) do note(first, second) end
answer = table.concat(parts, '|')
)";

std::string answerIn(lua_State* lua) {
    lua_getglobal(lua, "answer");
    std::size_t size = 0;
    const char* text = luaL_tolstring(lua, -1, &size);
    return {text, size};
}

} // namespace

bool checkPattern(std::string_view input) {
    std::string code;
    for (const std::string name : {"pattern", "subject", "replacement"}) {
        code += "local " + name + " = " + luaLiteral(takeUntil(input, "\n")) + "\n";
    }
    code += patternUses;
    const auto ours = unlessRefused([&] {
        script::Sandbox sandbox({.stepLimit = 2000});
        sandbox.run(code);
        std::string answer;
        sandbox.protect([&](lua_State* lua) { answer = answerIn(lua); });
        return answer;
    });
    // Ours refuses a malformed pattern at once, where Lua's does so only if it gets that far.
    if (!ours) {
        return false;
    }
    const std::unique_ptr<lua_State, void (*)(lua_State*)> plain(luaL_newstate(), lua_close);
    luaL_openlibs(plain.get());
    if (luaL_dostring(plain.get(), code.c_str()) == LUA_OK) {
        const std::string theirs = answerIn(plain.get());
        require(ours == theirs, "a pattern matches as it does in Lua's own library", *ours + "\n" + theirs);
    }
    return true;
}

bool checkScript(std::string_view input) {
    const ScriptCall call{
        .file = "script.lua", .timeLimit = 3, .text = std::string(input), .memoryLimit = std::size_t{16} << 20U};
    const ScriptOutcome outcome = runScript(*smallPack(), call, {.threads = 1});
    require(outcome.passed || !outcome.message.empty(), "a script that fails has a cause");
    return outcome.passed;
}

} // namespace steelyard::fuzz
