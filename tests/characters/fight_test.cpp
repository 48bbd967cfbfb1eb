#include "core/analysis/output.h"
#include "core/analysis/registry.h"
#include "core/analysis/search/dials.h"
#include "core/analysis/validation.h"
#include "core/pack/mentions.h"
#include "core/pack/rename.h"
#include "core/script/deadline.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;

namespace {

const std::string hero = R"(
stats: {attack: {}, speed: {decimals: 2}, armour: {}}
classes: {c: {bit: 0, stats: {attack: 10, speed: 1}}}
slots: {ring: {count: 2}}
)";

struct Setting {
    std::string script = "function on_equip() end";
    std::string rules = "damage: attack, interval: 1 / speed, damage_types: {soft: 1 / (1 + enemy.armour)}";
    std::string enemy = "health: 1000, stats: {armour: 3}";
    std::string items = "{base: ring}";
};

PackPtr packFor(const Setting& setting) {
    Sources sources =
        packOf(hero + "effects: {e: {script: e.lua, params: {every: 3}}, idle: {script: e.lua}}\n" +
               "bases: {ring: {slot: ring, effects: e}}\ncombat_rules: {r: {" + setting.rules + "}}\nenemies: {rat: {" +
               setting.enemy + "}}\nloadouts: {bare: {class: c}, l: {class: c, items: [" + setting.items + "]}}")
            ->sources();
    sources.put({"e.lua", documentOf("e.lua", setting.script)});
    PackPtr pack = Pack::read(sources);
    if (!pack->errors().empty()) {
        throw Error(linesOf(pack->errors()));
    }
    return pack;
}

Result fight(const Setting& setting, const char* seconds = "60", const char* runs = "2", const Run& run = {}) {
    return analyse("fight", packFor(setting)->content(), {{"loadout", "l"}, {"seconds", seconds}, {"runs", runs}}, run);
}

} // namespace

class FightTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void attacksLandAtTheEndOfEachInterval() {
        const Result result = fight(
            {.rules = "damage: attack - enemy.armour, interval: 2 / 3", .enemy = "health: 50, stats: {armour: 3}"});
        QCOMPARE(result.number("attacks"), 90.0);
        QCOMPARE(result.number("dps"), 10.5);
        QCOMPARE(result.number("time_to_kill.mean"), 8 * 2.0 / 3);
        QCOMPARE(result.number("kills"), 11.0);
    }

    void chanceAgreesWithTheFormulas() {
        const Result result =
            fight({.rules = "damage: attack, hit_chance: 80%, crit_chance: 25%, crit_multiplier: 3, spread: 50%",
                   .items = ""},
                  "100", "400");
        const Interval bounds = *result.metric("dps")->interval;
        QVERIFY(std::abs(result.number("dps") - 12) < bounds.high - bounds.low);
        QVERIFY(bounds.high - bounds.low < 0.3);
        QVERIFY(std::abs(result.number("crits") - 20) < 1);
        QCOMPARE(result.number("dps.hits") + result.number("dps.crits"), result.number("dps"));
    }

    void aFightThatEndsFirstHasNoTimeToKill() {
        const Result result = fight({});
        QCOMPARE(result.number("killed.chance"), 0.0);
        QVERIFY(result.metric("time_to_kill.mean")->value == Datum());
        QVERIFY(result.metric("time_to_kill.p50")->value == Datum());
    }

    void everyThirdAttackCastsOnEachEnemy() {
        const Result result = fight({.script = R"(
            local n = 0
            function on_attack()
              n = n + 1
              if n % params.every == 0 then
                for target = 1, enemies() do deal(stat("attack") * 2, "soft", target) end
              end
            end)",
                                     .enemy = "health: 1000, count: 3, stats: {armour: 3}"});
        QCOMPARE(result.number("effect.e.triggers"), 20.0);
        QCOMPARE(result.number("effect.e.damage"), 300.0);
        QCOMPARE(result.number("effect.idle.triggers"), 0.0);
        QCOMPARE(result.number("dps"), 15.0);
    }

    void hooksComeInOrderWithTheirArguments() {
        const Result result = fight({.script = R"(
            function on_equip() print("equip", enemy_stat("armour")) end
            function on_tick(seconds) print("tick", seconds) end
            function on_attack() print("attack", enemy_health()) end
            function on_hit(damage, critical) print("hit", damage, critical) end
            function on_kill() print("kill", time(), enemies()) end)",
                                     .rules = "damage: attack, crit_chance: 1, tick: 0.5",
                                     .enemy = "health: 15, count: 2, stats: {armour: 3}"},
                                    "1");
        std::string lines;
        for (const std::vector<Datum>& row : result.table("printed")->rows) {
            lines += *textOf(row[0]) + '\n';
        }
        QCOMPARE(lines, "0 s, e: equip\t3\n0.5 s, e: tick\t0.5\n1 s, e: tick\t0.5\n1 s, e: attack\t15\t15\n"
                        "1 s, e: hit\t20\ttrue\n1 s, e: kill\t1\t1\n");
    }

    void aModifierLastsItsTimeAndReplacesItself() {
        QCOMPARE(fight({"function on_equip() modify('attack', 'more', 100, 10) end"}).number("dps"), 700.0 / 60);
        QCOMPARE(fight({"function on_attack() modify('attack', 'add', 5) end"}).number("dps"), 15.0);
        QCOMPARE(fight({"function on_equip() modify('speed', 'percent', 100) end"}).number("attacks"), 120.0);
    }

    void eachItemHasItsOwnCopyOfAnEffect() {
        const Result result = fight({.script = "function on_hit() n = (n or 0) + 1; if n == 1 then deal(7) end end",
                                     .items = "{base: ring}, {base: ring}"});
        QCOMPARE(result.number("effect.e.triggers"), 2.0);
        QCOMPARE(result.number("effect.e.damage"), 14.0);
    }

    void killsThatCauseKillsTakeTime() {
        QCOMPARE(fight({.script = "function on_kill() deal(99) end", .enemy = "health: 1"}, "5").number("kills"), 5.0);
    }

    void nothingPassesFromOneRunToTheNext() {
        const Setting leaky{R"(
            math.seen = (math.seen or 0) + 1
            function on_hit()
              deal(math.seen * math.random())
              modify("attack", "add", math.random(9))
            end)"};
        const auto textOn = [&](int threads) {
            return tableCsv(metricsTable(fight(leaky, "10", "200", {.threads = threads})));
        };
        QCOMPARE(textOn(1), textOn(4));
        QVERIFY(std::abs(fight(leaky, "10", "200").number("effect.e.damage") - 5) < 0.3);
        QCOMPARE(fight({"function on_hit() modify('attack', 'add', 90) end"}, "1", "50").number("dps"), 10.0);
    }

    void aScriptsFaultNamesItsFileAndLine_data() {
        QTest::addColumn<std::string>("script");
        QTest::addColumn<std::string>("said");
        const auto add = [](const char* script, const char* said) {
            QTest::newRow(said) << std::string(script) << std::string(said);
        };
        add("\nfunction on_hit(", "e.lua:2: ");
        add("function on_hit()\n\n local x = nil + 1 end", "e.lua:3: attempt to perform arithmetic");
        add("function on_hit()\n while true do end\n end", "e.lua:2: the script was still running");
        add("while true do pcall(function() while true do end end) end", "e.lua:1: the script was still running");
        add("function on_hit() local t = {} for i = 1, 99 do t[i] = ('x'):rep(1e6) .. i end end", "MB of memory");
        add("function on_hit() stat('atack') end", "e.lua:1: there is no 'atack' in stats");
        add("function on_hit() deal(1, 'sof') end", "no 'sof' among their damage_types");
        add("function on_hit() deal(0 / 0) end", "argument 1 is nan");
        add("function on_hit() deal(-1) end", "argument 1 is -1");
        add("function on_hit() deal(1, nil, 2) end", "no enemy number 2");
        add("function on_hit() deal(params.evry) end", "no parameter 'evry'");
        add("function on_hit() modify('attack', 'less', 1) end", "'less' is not one of");
        add("function on_hit() os.exit() end", "no 'os'");
        add("function on_atack() end", "e.lua: there is no hook 'on_atack'");
        add("local function on_hit() end", "at least one of these global functions");
    }

    void aScriptsFaultNamesItsFileAndLine() {
        QFETCH(const std::string, script);
        QFETCH(const std::string, said);
        VERIFY_CONTAINS(errorOf([&] { fight({script}); }), said);
    }

    void aFormulaOutOfRangeNamesItsInputs() {
        VERIFY_CONTAINS(errorOf([] { fight({.rules = "damage: 1, crit_chance: attack"}); }),
                        "crit_chance is 10 when attack = 10, but must be at most 1");
        VERIFY_CONTAINS(errorOf([] { fight({.rules = "damage: 1, interval: armour"}); }), "must be at least 0.001");
    }

    void aLongFightCanBeStopped() {
        const script::Deadline soon(0.05, {});
        QCOMPARE(errorOf([&] { fight({.rules = "damage: 1, interval: 0.001"}, "1e6", "1", {.stop = soon.token()}); }),
                 "stopped");
    }

    void twoLoadoutsMeetTheSameLuck() {
        const PackPtr pack = packFor(
            {.script = "function on_attack() deal(math.random()) end", .rules = "damage: attack, crit_chance: 50%"});
        const Result result = analyse("fight", pack->content(), {{"loadout", "l"}, {"versus", "bare"}, {"runs", "5"}});
        QCOMPARE(result.number("dps") - result.number("effect.e.dps"), result.number("versus.dps"));
        QCOMPARE(result.number("versus.effect.e.damage"), 0.0);
    }

    void anEffectsParameterCanBeSwept() {
        const PackPtr pack = packFor({"function on_equip() deal(params.every) end"});
        const Dials dials(*pack, {Dial::at(*pack, Path::parse("effects.e.params.every"))});
        const auto turned = dials.contentAt(std::array{8.0});
        QCOMPARE(analyse("fight", *turned, {{"loadout", "l"}, {"runs", "1"}}).number("effect.e.damage"), 8.0);
    }

    void withoutRulesItUsesTheStatDpsOrSaysWhatToAdd() {
        const std::string rest = "classes: {c: {bit: 0}}\nloadouts: {l: {class: c}}\n";
        const Result result = analyse("fight", contentOf(rest + "stats: {dps: {formula: 7}}"), {});
        QCOMPARE(result.number("dps"), 7.0);
        VERIFY_CONTAINS(resultText(result), "no `combat_rules`");
        VERIFY_CONTAINS(errorOf([&] { analyse("fight", contentOf(rest), {}); }), "add a section such as");
    }

    void withoutRulesABadDamageIsBlamedOnTheStatDps() {
        Sources sources = packOf("stats: {dps: {formula: 7}}\nclasses: {c: {bit: 0}}\nslots: {ring: {}}\n"
                                 "effects: {e: {script: e.lua}}\nbases: {ring: {slot: ring, effects: e}}\n"
                                 "loadouts: {l: {class: c, items: {base: ring}}}\n")
                              ->sources();
        sources.put({"e.lua", documentOf("e.lua", "function on_hit() modify('dps', 'add', -9) end")});
        Path blamed;
        try {
            analyse("fight", Pack::read(sources)->content(), {});
        } catch (const Error& error) {
            blamed = error.path();
        }
        QCOMPARE(blamed.str(), "stats.dps");
    }

    void renamingAStatFollowsItIntoCombatFormulas() {
        const PackPtr pack = packFor({.rules = "damage: armour + enemy.armour + enemy.level"});
        const PackPtr renamed = Pack::read(renameId(*pack, allMentions(*pack), {"stats", "armour"}, "plate"));
        QCOMPARE(renamed->content().equipment.combatRules.items[0].damage.text(), "plate + enemy.plate + enemy.level");
    }
};

QTEST_APPLESS_MAIN(FightTest)
#include "fight_test.moc"
