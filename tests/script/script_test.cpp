#include "core/pack/pack_files.h"
#include "core/script/script.h"
#include "tests/test_support.h"

#include <QTemporaryDir>

using namespace steelyard;

namespace {

constexpr std::string_view scriptedPack = R"(
stats: {edge: {}}
slots: {hand: {}}
bases: {axe: {slot: hand, tags: "010", x-art: {size: 2, code: "2"}}}
affix_types: {k: {}}
rarities: {magic: {affix_count: {1: 1}}}
affixes:
  sharp: {type: k, weight: 10, tiers: {low: {modifiers: {stat: edge, value: 1}}, high: {modifiers: {stat: edge, value: 5}}}}
  heavy: {type: k, weight: 30, tiers: {t: {}}}
resources: {food: {start: 10, category: vital}, ore: {}}
resource_categories: {vital: {}}
facilities: {farm: {outputs: {food: 2}, cost: {ore: 3}, build_time: 2, requires: seeds}}
techs: {seeds: {cost: {ore: 1}}}
events: {frost: {every: 1, duration: 2, rules: [{facility: farm, speed: 0}]}}
colonies: {camp: {duration: 20, population: {start: 1, needs: {food: 1}}}}
gomoku_rules: {tiny: {size: 3, win_length: 3}, swap: {opening: swap}}
gomoku_players: {keen: {nodes: 2000, mistakes: 0%}}
variants: {even: {set: {affixes.sharp.weight: 30}}}
)";

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

    PackPtr pack_ = testing::packOf(scriptedPack);

    /// What the code prints, then "line: message" if it fails.
    [[nodiscard]] std::string said(const std::string& code, ScriptCall call = {}) const {
        call.text = code;
        const ScriptOutcome outcome = runScript(*pack_, call);
        return outcome.output + (outcome.passed ? "" : std::to_string(outcome.line) + ": " + outcome.message.str());
    }

private Q_SLOTS:
    void theSampleScriptsPass() {
        const PackPtr sample = Pack::open(STEELYARD_SAMPLE);
        const auto names = packFilesUnder(STEELYARD_SAMPLE "/scripts");
        QVERIFY(names.size() >= 3);
        for (const std::string& name : names) {
            const ScriptOutcome outcome = runScript(*sample, {.file = STEELYARD_SAMPLE "/scripts/" + name});
            QVERIFY2(outcome.passed && outcome.assertions > 0, (name + ": " + outcome.message.str()).c_str());
        }
    }

    void aColonyLeftAloneEndsAsInTheAnalysis() {
        const ScriptOutcome outcome = runScript(*Pack::open(STEELYARD_SAMPLE), {.text = R"(
            for _, id in ipairs(pack.ids("colonies")) do
              for run = 1, 5 do
                local stepped, metrics = new_colony{colony = id, run = run}, colony{colony = id, run = run}.metrics
                stepped:finish()
                for _, resource in ipairs(pack.ids("resources")) do
                  expect.equal(stepped:amount(resource), metrics["resource." .. resource .. ".end"], id)
                end
              end
            end)"});
        QCOMPARE(outcome.message.str(), "");
        QVERIFY(outcome.assertions > 100);
    }

    void tellsWhereItFailedAndWhatCameBefore() {
        const ScriptOutcome outcome = runScript(*pack_, {.file = "t.lua", .text = "print(1) assert(1)\nassert(false)"});
        QVERIFY(!outcome.passed);
        QCOMPARE(outcome.file, "t.lua");
        QCOMPARE(outcome.line, 2);
        QCOMPARE(outcome.assertions, 2);
        QCOMPARE(outcome.output, "1\n");
        QCOMPARE(said(" \n"), "0: the script is empty");
        VERIFY_CONTAINS(said("return 1 == 2"), "the script returned false");
        const QTemporaryDir empty;
        VERIFY_CONTAINS(runScript(*pack_, {.file = empty.filePath("no.lua").toStdString()}).message.str(), "no.lua");
    }

    void assertionsSayWhatWasFound() {
        QCOMPARE(said("expect.equal(0.1 + 0.2, 0.3, 'sum')"), "1: sum: expected 0.3, but got 0.30000000000000004");
        QCOMPARE(said("expect.equal({a = {1, '2'}}, {a = {1, 2}})"), "1: at [\"a\"][2]: expected 2, but got \"2\"");
        QCOMPARE(said("expect.equal({1, 2}, {1})"), "1: at [2]: expected nil, but got 2");
        QCOMPARE(said("expect.near(104, 100, '5%') expect.near(106, 100, '5%')"),
                 "1: expected 100 give or take 5%, but got 106");
        QCOMPARE(said("expect.between(1, 1, 2) expect.between(0 / 0, 1, 2)"), "1: expected from 1 to 2, but got nan");
        QCOMPARE(said("expect.at_most(nil, 2)"), "1: expected at most 2, but got nil");
        QCOMPARE(said("expect.at_least(1, 2)"), "1: expected at least 2, but got 1");
        QCOMPARE(said("expect.contains('abc', 'bc') expect.contains({1, 2}, 3)"), "1: expected 3 in {1, 2}");
        VERIFY_CONTAINS(said("expect.fails(function() end, 'x')"), "there was none");
        VERIFY_CONTAINS(said("expect.fails(function() error('y') end, 'x')"), "but got");
        VERIFY_CONTAINS(said("expect.equal(nil)"), "needs 2 arguments");
        VERIFY_CONTAINS(said("expect.equals(1, 1)"), "did you mean 'equal'?");
        VERIFY_CONTAINS(said("local a, b = {}, {} a[1], b[1] = a, b expect.equal(a, b)"), "hold themselves");
    }

    void analysesAreFunctions() {
        QCOMPARE(said("local r = odds{base = 'axe', has = {'sharp'}, at_least = {edge = 2}} "
                      "print(r.metrics['affix.SHARP'], r.metrics.match, r.intervals.match, r.method, #r.findings > 0)"),
                 "0.25\t0.125\tnil\texact\ttrue\n");
        QCOMPARE(said("local r = roll{count = 1e4} expect.between(0.25, r.intervals['affix.sharp'].low, "
                      "r.intervals['affix.sharp'].high) print(r.method)"),
                 "sampled\n");
        QCOMPARE(said("local r = judge{rules = 'tiny', moves = 'a3'} print(r.metrics.foul, r.tables.board[1].a)"),
                 "nil\tX\n");
    }

    void misspellingsAreErrorsThatNameTheNearest() {
        QCOMPARE(said("local m = odds().metrics\nprint(m['affix.shrap'])"),
                 "2: there is no metric 'affix.shrap'; did you mean 'affix.sharp'?");
        VERIFY_CONTAINS(said("print(odds().metric)"), "did you mean 'metrics'?");
        VERIFY_CONTAINS(said("print(judge{rules = 'tiny'}.tables.board[1].rwo)"), "did you mean 'row'?");
        VERIFY_CONTAINS(said("odds{bsae = 'axe'}"), "did you mean 'base'?");
        VERIFY_CONTAINS(said("odds('axe')"), "options go in one table");
        VERIFY_CONTAINS(said("pack.set('affixes.shrap.weight', 1)"), "did you mean 'sharp'?");
        VERIFY_CONTAINS(said("new_roller():roll():has('shrap')"), "did you mean 'sharp'?");
        VERIFY_CONTAINS(said("new_colony():amount('fod')"), "did you mean 'food'?");
        VERIFY_CONTAINS(said("new_colony().step(1)"), "as in colony:step(...)");
    }

    void anAnalysisCannotBeGivenAFile() {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(said("roll{items = [[" + folder.filePath("x.csv").toStdString() + "]]}"), "cannot name a file");
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void theSeedReachesEverything() {
        for (const std::string code : {"print(roll{count = 999}.metrics['affix.sharp'])",
                                       "local r = new_roller() for _ = 1, 30 do print(r:roll()) end"}) {
            QCOMPARE(said(code), said(code));
            QVERIFY(said(code) != said(code, {.seed = 2}));
        }
        QCOMPARE(said("print(roll{seed = 1})", {.seed = 2}), said("print(roll())"));
    }

    void readsValuesWithTheSchemasTypes() {
        QCOMPARE(
            said(
                R"(expect.equal(pack.get("bases.axe"), {slot = "hand", tags = {"010"}, ["x-art"] = {size = 2, code = "2"}})
            expect.equal(pack.ids("affixes"), {"heavy", "sharp"})
            expect.equal(pack.ids("affixes.sharp.tiers"), {"low", "high"})
            expect.equal(pack.ids("upgrades"), {})
            print(pack.get("gomoku_players.keen.mistakes"), pack.get("gomoku_rules.tiny.exact"), pack.get("resources.ore.max"),
                  pack.has("bases.axe"), pack.has("bases.bow")))"),
            "0\tfalse\tnil\ttrue\tfalse\n");
    }

    void editsInMemory() {
        QCOMPARE(said(R"(local function show() print(odds().metrics["affix.sharp"]) end
            local early = new_roller()
            pack.set("affixes.sharp.weight", 90) show()
            pack.variant("even") show()
            pack.set("affixes.odd", {type = "k", weight = 60, name = "a: b, c", tiers = {t = {}}}) show()
            pack.remove("affixes.odd") pack.remove("affixes.heavy") show()
            early:roll():has("heavy")
            pack.reset() show())"),
                 "0.75\n0.5\n0.25\n1\n0.25\n");
        VERIFY_CONTAINS(said("pack.set('affixes.sharp.weight', -1) print(pack.problems()[1].path)\nodds()"),
                        "affixes.sharp.weight\n2: the script's edits gave the pack an error");
        VERIFY_CONTAINS(said("pack.set('affixes.sharp', pack.get('affixes.sharp'))"), "order of tiers");
        VERIFY_CONTAINS(said("local t = {} t[1] = t pack.set('x-loop', t)"), "holds itself");
    }

    void rollsItems() {
        QCOMPARE(said(R"(local roller, sharp = new_roller{rarity = "magic", level = 3}, 0
            for _ = 1, 2000 do
              local item = roller:roll()
              expect.equal({item.base, item.rarity, item.level, #item.affixes}, {"axe", "magic", 3, 1})
              expect.equal(item:stat("edge"), item:has("sharp:high") and 5 or item:has("sharp:low+") and 1 or 0)
              if item:has("sharp") then
                sharp = sharp + 1
                expect.equal(item.affixes[1].modifiers, {{stat = "edge", op = "add", value = item:stat("edge")}})
              end
            end
            expect.near(sharp, 500, 80))"),
                 "");
    }

    void stepsAColony() {
        QCOMPARE(said(R"(local c = new_colony()
            c:produce("ore", 4)
            print(c:build("farm"), c:research("seeds"), c:build("farm"), c:build("farm"))
            c:step(2) print(c:copies("farm"), c:amount("food"))
            c:step() print(c:copies("farm"), c:amount("food"))
            c:fire("frost") c:step(2) print(c:active("frost"), c:amount("food"))
            print(c:consume{food = 1, ore = 1}, c:consume("food", 1))
            c:set_max("food", 8) c:finish()
            print(c.tick, c.finished, c:active("frost"), c:amount("food"), c:cap("food"), c:wasted("food")))"),
                 "false\ttrue\ttrue\tfalse\n0\t8\n1\t9\ntrue\t7\nfalse\ttrue\n20\ttrue\tfalse\t8\t8\t13\n");
    }

    void aColonyCallsItsListeners() {
        QCOMPARE(said(R"(local c = new_colony()
            local once once = c:subscribe("food", function(change) print(change.before, change.after) c:cancel(once) end)
            c:add_producer("ore", 1)
            c:add_consumer("ore", 2, function() print("short", c.tick) end)
            c:step(2)
            c:subscribe_category("vital", function(changes) print(#changes, changes[1].resource) end)
            c:subscribe(function(change) print(change.resource) end)
            coroutine.wrap(function() c:step() end)())"),
                 "short\t0\n10\t9\nshort\t2\nfood\nore\n1\tfood\n");
        VERIFY_CONTAINS(said("local c = new_colony() c:subscribe(function()\nc:step() end)\nc:step()"),
                        "2: a colony cannot be stepped");
    }

    void playsAGame() {
        QCOMPARE(said(R"(local g = new_game{rules = "tiny", moves = "a1b2"}
            g:play("b1") print(g.turn, g:at("b1"), g:at("c3"), g:ask("keen"), #g.playable)
            print(g:play_out("keen", "keen"), g.over)
            g:undo() print(g.outcome, #g.moves)
            g = new_game{rules = "swap", moves = "h8h9h10"}
            print(g.seat, table.concat(g.choices, " ")) g:play("take_black") print(g.seat))"),
                 "white\tblack\tnil\tc1\t6\ndraw\ttrue\nopen\t8\nsecond\ttake_black take_white\nfirst\n");
        VERIFY_CONTAINS(said("new_game{rules = 'tiny'}:at('d1')"), "d1 is off the board");
    }

    void longWorkEndsAtTheTimeLimit() {
        for (const std::string work : {"roll{count = 1e11}", "new_colony():step(1e18)", "colony{duration = 1e9}",
                                       "pack.set('gomoku_players.keen.nodes', 1e12) new_game{rules = 'swap', black = "
                                       "'h8', white = 'h9'}:ask('keen')"}) {
            QCOMPARE(said("\nexpect.fails(function() " + work + " end, '')", {.timeLimit = 0.2}),
                     "2: the script was still running at its time limit of 0.2 s");
        }
    }

    void whatLuaHoldsOutsideItselfCountsAsItsMemory() {
        for (const std::string work : {"t[#t + 1] = odds()", "t[#t + 1] = new_colony()", "print(('x'):rep(999))"}) {
            const ScriptOutcome outcome =
                runScript(*pack_, {.text = "t = {} for _ = 1, 2000 do " + work + " end", .memoryLimit = 1 << 20});
            VERIFY_CONTAINS(outcome.message.str(), "more than its 1 MB");
        }
    }

    void aStopIsNoFailure() {
        std::stop_source source;
        const ScriptCall call{.print = [&](std::string_view /*text*/) { source.request_stop(); },
                              .text = "print() while true do end"};
        QVERIFY_THROWS_EXCEPTION(Cancelled, runScript(*pack_, call, {.stop = source.get_token()}));
    }
};

QTEST_APPLESS_MAIN(ScriptTest)
#include "script_test.moc"
