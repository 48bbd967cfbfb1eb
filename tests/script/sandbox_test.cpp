#include "core/document/encoding.h"
#include "core/script/binding.h"
#include "core/script/deadline.h"
#include "tests/test_support.h"

#include <lualib.h>

using namespace steelyard;
using script::Sandbox;

namespace {

/// What the code prints, then "line: message" if it fails.
std::string outputOf(std::string_view code, Sandbox::Settings settings = {}) {
    std::string output;
    settings.print = [&](std::string_view text) { output += text; };
    try {
        Sandbox(settings).run(code);
    } catch (const script::Failure& failure) {
        output += std::to_string(failure.line) + ": " + failure.what();
    }
    return output;
}

/// Code that calls `note` gives the same notes with Lua's own library as in the sandbox.
void compareWithPlainLua(const std::string& code) {
    const std::string whole = R"(
        local notes, state = {}, 7
        local function pick(items)
          state = (state * 1103515245 + 12345) % 2147483648
          return items[state // 65536 % #items + 1]
        end
        local function note(...)
          local values = table.pack(...)
          for i = 1, values.n do values[i] = tostring(values[i]) end
          notes[#notes + 1] = table.concat(values, "|")
        end
    )" + code + "\nprint(table.concat(notes, '\\n'))";
    const std::unique_ptr<lua_State, void (*)(lua_State*)> plain(luaL_newstate(), lua_close);
    luaL_openlibs(plain.get());
    const int failed = luaL_dostring(
        plain.get(), ("local all; local function print(text) all = text end " + whole + " return all").c_str());
    QVERIFY2(failed == 0, lua_tostring(plain.get(), -1));
    const auto expected = split(std::string(script::textAt(plain.get(), -1)) + '\n', '\n');
    const auto found = split(outputOf(whole), '\n');
    for (std::size_t line = 0; line < std::min(found.size(), expected.size()); ++line) {
        QCOMPARE(found[line], expected[line]);
    }
    QCOMPARE(found.size(), expected.size());
}

void addCases(std::initializer_list<std::pair<const char*, const char*>> cases) {
    QTest::addColumn<QString>("code");
    for (const auto& [name, code] : cases) {
        QTest::newRow(name) << code;
    }
}

} // namespace

class SandboxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSlowPatternCountsTowardsTheStepLimit() {
        script::Sandbox sandbox({.stepLimit = 10'000});
        VERIFY_CONTAINS(testing::errorOf([&] { sandbox.run("string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')"); }),
                        "steps");
    }

    void errorsNameTheirLine() {
        QCOMPARE(outputOf("print(1)\nerror('no')"), "1\n2: no");
        QCOMPARE(outputOf("\n\nx = = 1"), "3: unexpected symbol near '='");
        QCOMPARE(outputOf("local function f()\nerror('no')\nend\nf()"), "2: no (called from line 4)");
        QCOMPARE(outputOf("local function f()\nerror('no', 2)\nend\nf()"), "4: no");
        QCOMPARE(outputOf("\nerror(setmetatable({}, {__tostring = function() return 'own' end}))"), "2: own");
        QCOMPARE(outputOf("error(setmetatable({}, {__tostring = error}))"), "1: an error that cannot be shown");
        QCOMPARE(outputOf("local f = coroutine.wrap(function()\nerror('in') end)\nf()"), "2: in (called from line 3)");
        VERIFY_CONTAINS(outputOf("local function f() return 1 + f() end f()"), "1: stack overflow");
        VERIFY_CONTAINS(outputOf("coroutine.yield()"), "1: attempt to yield");
    }

    void readsAScriptHoweverItWasSaved() {
        const std::string text = "#!/usr/bin/env lua\r\nprint([[é\r\nb]])\r\nerror('x')\r\n";
        for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf8WithMark, Encoding::Utf16Little}) {
            QCOMPARE(outputOf(encodeText(text, encoding)), "é\nb\n4: x");
        }
        VERIFY_CONTAINS(outputOf("\nprint('caf\xE9')"), "2: the text is not in UTF-8");
    }

    void reachesNothingOutside() {
        for (const std::string name : {"io", "os", "debug", "package", "require", "dofile", "loadfile"}) {
            VERIFY_CONTAINS(outputOf("print(" + name + ")"), "1: scripts have no '" + name);
        }
        QCOMPARE(outputOf("print(string.dump, unheard_of, load('return 1')())"), "nil\tnil\t1\n");
        VERIFY_CONTAINS(outputOf("print(load('\\27Lua', 'x', 'b'))"), "attempt to load a binary chunk");
        VERIFY_CONTAINS(outputOf("\x1bLuaT"), "compiled Lua");
        VERIFY_CONTAINS(outputOf("setmetatable({}, {__gc = print})"), "cannot use __gc");
        QCOMPARE(outputOf("local m = {} setmetatable({}, m) m.__gc = function() print('late') end"), "");
    }

    void cannotOutlastItsTime_data() {
        addCases(
            {{"loop", "spin()"},
             {"pcall", "while true do pcall(spin) end"},
             {"pcall at the end", "pcall(spin)"},
             {"handler", "xpcall(spin, spin)"},
             {"resume", "while true do coroutine.resume(coroutine.create(spin)) end"},
             {"close", "pcall(guarded)"},
             {"close in wrap", "coroutine.wrap(guarded)()"},
             {"close by hand", "local c = coroutine.create(guarded) coroutine.resume(c) coroutine.close(c)"},
             {"reader", "while true do load(spin) end"},
             {"pattern", "('a'):rep(99):find(('a*'):rep(30) .. 'b')"},
             {"gmatch", "for _ in ('a'):rep(99):gmatch(('.-'):rep(30) .. 'b') do end"},
             {"plain find", "('a'):rep(4e6):find(('a'):rep(2e6) .. 'b', 1, true)"},
             {"move", "table.move({}, 1, 1e18, 2)"},
             {"insert", "while true do table.insert(setmetatable({}, {__len = function() return 2e9 end}), 1, 1) end"},
             {"concat", "table.concat(setmetatable({}, {__index = table.concat}), '', 1, 1e18)"},
             {"rep", "while true do (''):rep(1e18) end"}});
    }

    void cannotOutlastItsTime() {
        QFETCH(const QString, code);
        const script::Deadline deadline(0.1, {});
        QCOMPARE(outputOf("local function spin() while true do end end "
                          "local function guarded() local x <close> = setmetatable({}, {__close = spin}) spin() end; " +
                              code.toStdString(),
                          {.stop = deadline.token()}),
                 "1: stopped");
    }

    void cannotOutgrowItsMemory_data() {
        addCases({{"table", "local t = {} for i = 1, 1e9 do t[i] = i end"},
                  {"small tables", "local t while true do t = {t} end"},
                  {"doubling", "local s = 'x' while true do s = s .. s end"},
                  {"caught", "pcall(string.rep, 'x', 1e9) print('went on')"},
                  {"in a coroutine", "coroutine.resume(coroutine.create(string.rep), 'x', 1e9) print('went on')"},
                  {"gsub", "('x'):rep(1e4):gsub('.', ('y'):rep(1e4))"}});
    }

    void cannotOutgrowItsMemory() {
        QFETCH(const QString, code);
        QCOMPARE(outputOf("\n" + code.toStdString(), {.memoryLimit = 2 << 20}),
                 "2: the script needs more than its 2 MB of memory");
    }

    void garbageDoesNotCountAgainstTheLimit() {
        QCOMPARE(outputOf("local kept = {} for i = 1, 2e4 do kept[i] = {} end for i = 1, 2e5 do local t = {i} end "
                          "print(#kept)",
                          {.memoryLimit = 2 << 20}),
                 "20000\n");
    }

    void goesOnAfterAnErrorInAFunctionThatTheHostCalled() {
        Sandbox sandbox({});
        sandbox.run("function half(n) return n // 2 end");
        lua_Integer answer = 0;
        const auto callWith = [&](const char* argument) {
            sandbox.protect([&](lua_State* lua) {
                lua_getglobal(lua, "half");
                lua_pushstring(lua, argument);
                lua_call(lua, 1, 1);
                answer = lua_tointeger(lua, -1);
            });
        };
        VERIFY_CONTAINS(testing::errorOf([&] { callWith("x"); }), "attempt to");
        callWith("8");
        QCOMPARE(answer, 4);
    }

    void keysComeInAFixedOrder() {
        const std::string table = "local a, b = {'A'}, {'B'} local t = {z = 7, [b] = 10, [true] = 8, [a] = 9, B = 5, "
                                  "a = 6, [2.5] = 3, [10] = 4, [-1] = 1, 2} local s = '' ";
        QCOMPARE(outputOf(table + "for _, v in pairs(t) do s = s .. v end print(s)"), "12345678910\n");
        QCOMPARE(outputOf(table + "for k, v in next, t do s = s .. v t[k] = nil end print(s, next(t))"),
                 "12345678910\tnil\n");
        QCOMPARE(outputOf(table + "for _, v in pairs(t) do s = s .. v t.z = nil end print(s)"), "1234568910\n");
        VERIFY_CONTAINS(outputOf("pairs{[type] = 1, [error] = 2}"), "no fixed order");
    }

    void sortingKeepsEqualItemsInOrder() {
        QCOMPARE(outputOf("local t = {} for i = 1, 999 do t[i] = i end "
                          "table.sort(t, function(a, b) return a % 2 < b % 2 end) print(t[1], t[499], t[500], t[999]) "
                          "table.sort(t, function() return math.random() < 0.5 end) table.sort(t) print(t[1], t[999])"),
                 "2\t998\t1\t999\n1\t999\n");
    }

    void showsNoAddress() {
        QCOMPARE(outputOf("local t = {} print(t, type, tostring(t), ('%% %d %9s'):format(1, t), 0 / 0)"),
                 "table: #1\tfunction: #2\ttable: #1\t% 1 table: #1\tnan\n");
        VERIFY_CONTAINS(outputOf("print(('%-5p'):format('x'))"), "cannot format an address");
    }

    void randomNumbersFollowTheSeed() {
        const std::string code = "print(math.random(1000), math.random(-5, 5))";
        QCOMPARE(outputOf(code), "742\t-5\n");
        QVERIFY(outputOf(code, {.seed = 2}) != outputOf(code));
        QCOMPARE(outputOf("math.randomseed(2) " + code), outputOf(code, {.seed = 2}));
        QCOMPARE(outputOf("math.random() math.randomseed() " + code), outputOf(code));
        VERIFY_CONTAINS(outputOf("math.random(2, 1)"), "interval is empty");
    }

    void patternsMatchAsLuasOwnDo() {
        compareWithPlainLua(R"(
            local sets = {'a', 'b', '.', '%a', '%d', '%S', '%p', '%W', '%u', '%x', '%c', '%g', '%l', '%(', '[ab]', '%z', '%Z',
                          '[^a]', '[]a]', '[a-c1]', '[%d-]', '[^%s%]]', ' ', '\0'}
            local others = {'()', '%b()', '%baa', '%f[%w]', '%f[^a]', 'a$', 'a^'}
            local function part()
              return pick{1, 1, 1, 1, 2} == 1 and pick(sets) .. pick{'', '', '*', '+', '-', '?'} or pick(others)
            end
            for _ = 1, 4000 do
              local text = ''
              for _ = 1, pick{0, 3, 8, 14} do text = text .. pick{'a', 'a', 'b', 'B', '1', ' ', '(', ')', ']', '-', '\0', '\200'} end
              local pattern = pick{'', '', '^'} .. pick{part(), '(' .. part() .. ')', '(' .. part() .. ')%1'} ..
                              pick{'', part(), '(' .. part() .. '(' .. part() .. '))'} .. pick{'', '', '$'}
              local start = pick{1, 1, 0, 3, -2, -99, 15}
              note(text, pattern, start, text:find(pattern, start))
              note(text:find(pick{'', 'a', 'a ', '('}, start, true))
              note(text:match(pattern, start))
              note(text:gsub(pattern, pick{'<%0%%>', '%1', 5, {a = 'A', b = false}, function(x, y) return y end}, pick{99, 1, 0}))
              for x, y in text:gmatch(pattern, start) do note(x, y) end
            end
            for _, bad in ipairs{'%', '[a', '[%', '[^]', '(a', '.)', '%b(', '%fa', '%1', '(%1)', '%0'} do
              note(bad, (pcall(string.match, 'a', bad)))
            end
            note((pcall(string.gsub, 'a', 'a', '%2')), (pcall(string.gsub, 'a', 'a', '%')), (pcall(string.gsub, 'a', 'a', {a = {}})))
        )");
    }

    void listsAndCoroutinesBehaveAsLuasOwnDo() {
        compareWithPlainLua(R"(
            local places = {-1, 0, 1, 2, 3, 4, 5}
            for _ = 1, 1000 do
              local t = {table.unpack({'a', 'b', 'c'}, 1, pick{0, 1, 3})}
              local ok, value = pick{
                function() return pcall(table.insert, t, pick(places), 'x') end,
                function() return pcall(table.insert, t, 'x') end,
                function() return pcall(table.remove, t, pick(places)) end,
                function() return pcall(table.remove, t) end,
                function() return (pcall(table.move, t, pick(places), pick(places), pick(places))) end}()
              note(ok, ok and value, table.unpack(t, -1, 9))
            end
            local f = coroutine.wrap(function(a, b)
              local x <close> = setmetatable({}, {__close = function() note('closed') end})
              note(xpcall(coroutine.yield, note, a + b, nil))
              error('out', 0)
            end)
            note(f(1, 2)) note(pcall(f, 'in')) note((pcall(f)))
            note(xpcall(error, function(e) return e .. '!' end, 'why'))
        )");
    }
};

QTEST_APPLESS_MAIN(SandboxTest)
#include "sandbox_test.moc"
