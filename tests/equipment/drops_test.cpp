#include "core/analysis/compare/probes.h"
#include "core/analysis/output.h"
#include "core/analysis/query.h"
#include "core/analysis/registry.h"
#include "core/document/files.h"
#include "core/equipment/conditions.h"
#include "core/equipment/drop_tree.h"
#include "core/equipment/dropper.h"
#include "core/script/script.h"
#include "tests/equipment/near.h"

#include <QTemporaryDir>

using namespace steelyard;
using namespace steelyard::testing;

namespace {

// At level 10 a drawn base is the axe three times in four. With 100 magic find, half of all rarities are magic, and
// a magic item has fire one time in four.
constexpr std::string_view armoury = R"(
stats: {heat: {}}
slots: {hand: {}}
affix_types: {k: {}}
affixes:
  fire: {type: k, weight: 1, tiers: {low: {modifiers: {stat: heat, min: 1, max: 4}}, high: {level: 50}}}
  ice: {type: k, weight: 3, tiers: {t: {}}}
rarities:
  plain: {weight: 2}
  magic: {weight: 1 + magic_find / 100, affix_count: {1: 1}}
  unique: {weight: 0}
bases:
  axe: {slot: hand, weight: 3, max_drop_level: 20}
  bow: {slot: hand, level: 5, max_drop_level: 60}
  sun: {slot: hand, weight: 0, level: 70, rarity: unique, affixes: {fire: low, ice: t}}
resources: {gold: {}, ore: {}, dust: {}}
upgrades:
  forge:
    max_level: 3
    success: 0.5
    cost: {gold: 100, ore: 1}
    levels: {2: {cost: {gold: 100, dust: 1}}}
)";

constexpr std::string_view usualTables = R"(
drop_tables:
  rat: {entries: {none: {weight: 3, nothing: true}, any: {}}}
  boss: {rolls: 2, entries: {sun: {base: sun, rarity: plain}, rats: {weight: 3, table: rat}}}
activities:
  cave: {level: 10, magic_find: 100, drops: {rat: 40, boss: 2}, income: {gold: 50, ore: 4}}
  lane: {level: 1, drops: {rat: 8, boss: 0}}
)";

std::string packWith(std::string_view tables) {
    return std::string(armoury) + std::string(tables);
}

Result ask(const char* analysis, Options options, std::string_view tables = usualTables, const Run& run = {}) {
    if (!options.has("activity")) {
        options.add("activity", "cave");
    }
    return analyse(analysis, contentOf(packWith(tables)), options, run);
}

std::string said(const Options& options, std::string_view tables = usualTables) {
    return resultText(ask("odds", options, tables));
}

/// `count` tables that each open the next twice, and a last one that gives an axe.
std::string ladderOfTables(int count, int rolls) {
    std::string yaml = "activities: {cave: {drops: {t0: 1}}}\ndrop_tables:\n";
    for (int index = 0; index < count; ++index) {
        const std::string next = "{table: t" + std::to_string(index + 1) + '}';
        yaml.append("  t").append(std::to_string(index)).append(": {rolls: ").append(std::to_string(rolls));
        yaml.append(", entries: {a: ").append(next).append(", b: ").append(next).append("}}\n");
    }
    return yaml + "  t" + std::to_string(count) + ": {entries: {axe: {base: axe}}}\n";
}

/// Four tables that open later ones, with entries of every kind.
std::string randomTables(Random& random) {
    const auto number = [&](int low, int high) { return std::to_string(low + random.below(high - low + 1)); };
    std::string yaml = "drop_tables:\n";
    for (int table = 0; table < 4; ++table) {
        yaml += "  t" + std::to_string(table) + ": {rolls: " + number(1, 3) + ", entries: {";
        const std::array<std::string, 7> kinds{"nothing: true",
                                               "",
                                               "base: bow",
                                               "rarity: magic",
                                               "base: sun",
                                               "base: axe, rarity: magic",
                                               table < 3 ? "table: t" + number(table + 1, 3) : "nothing: true"};
        for (int entry = 0; entry < 4; ++entry) {
            yaml += 'e' + std::to_string(entry) + ": {weight: " + number(entry == 0 ? 1 : 0, 5) + ", ";
            yaml += kinds[entry == 3 ? 6 : random.below(kinds.size())] + "}, ";
        }
        yaml += "}}\n";
    }
    yaml += "activities: {cave: {level: " + number(1, 70);
    yaml += ", magic_find: " + number(0, 200);
    yaml += ", drops: {t0: " + number(1, 4);
    return yaml + ", t2: " + number(0, 9) + "}}}\n";
}

} // namespace

class DropsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anHourAddsUpNestedTables() {
        const Result odds = ask("odds", {});
        QCOMPARE(odds.method, Method::Exact);
        // Rats give 10; the boss's 4 rolls give one sun, and 3 rats.
        QCOMPARE(odds.number("items_per_hour"), 11.75);
        QCOMPARE(odds.number("base.sun.per_hour"), 1.0);
        QCOMPARE(odds.number("base.bow.per_hour"), 10.75 / 4);
        QCOMPARE(odds.number("rarity.magic.per_hour"), 10.75 / 2);
        QCOMPARE(odds.number("affix.fire"), (10.75 / 8 + 1) / 11.75);
        VERIFY_CONTAINS(tableCsv(*odds.table("tree")), "boss.rats.any,Any base,0.25,0.75,0.75,0.75\n");
    }

    void hoursGoByOpeningsThatHaveAMatchAndNotByMatches() {
        const Result odds = ask("odds", {{"base", "sun"}, {"within", "2"}});
        const double lucky = 2 * (1 - 0.75 * 0.75);
        QCOMPARE(odds.number("matches_per_hour"), 1.0);
        QCOMPARE(odds.number("hours.mean"), 1 / lucky);
        QCOMPARE(odds.number("hours.p50"), std::log(2) / lucky);
        QCOMPARE(odds.number("hours.p99"), std::log(100) / lucky);
        QCOMPARE(odds.number("found_within"), 1 - std::exp(-2 * lucky));
        QCOMPARE(odds.number("match"), 1 / 11.75);
        const Series& curve = odds.charts.front().series.front();
        QCOMPARE(curve.y[50], 1 - std::exp(-curve.x[50] * lucky));
    }

    void aUniqueKeepsItsRarityAndAffixesUnderConditions() {
        const auto rate = [](const Options& options) { return ask("odds", options).number("matches_per_hour"); };
        QCOMPARE(rate({{"rarity", "unique"}}), 1.0);
        QCOMPARE(rate({{"base", "sun"}, {"rarity", "plain"}}), 0.0);
        QCOMPARE(rate({{"has", "fire"}, {"has", "ice"}}), 1.0);
        QCOMPARE(rate({{"base", "sun"}, {"at-least", "heat=4"}}), 0.25);
        QCOMPARE(rate({{"base", "axe"}, {"rarity", "magic"}, {"lacks", "ice"}}), 10.75 * 0.75 / 8);
    }

    void floorsOnStatsThatNoAffixSharesStayExact() {
        const Result odds = ask("odds", {{"at-least", "a=301"}, {"at-least", "b=401"}, {"at-least", "c=501"}}, R"(
---
stats: {a: {}, b: {}, c: {}}
affixes:
  a: {type: k, tiers: {t: {modifiers: {stat: a, min: 1, max: 1000}}}}
  b: {type: k, tiers: {t: {modifiers: {stat: b, min: 1, max: 1000}}}}
  c: {type: k, tiers: {t: {modifiers: {stat: c, min: 1, max: 1000}}}}
bases: {orb: {slot: hand, affixes: {a: t, b: t, c: t}}}
drop_tables: {t: {entries: {orb: {base: orb}}}}
activities: {cave: {drops: {t: 1}}})");
        QCOMPARE(odds.method, Method::Exact);
        QCOMPARE(odds.number("matches_per_hour"), 0.7 * 0.6 * 0.5);
    }

    void tooMuchWorkIsPlayedInsteadAndSaysSo() {
        const Result odds = ask("odds", {{"at-least", "a=5e8"}}, R"(
---
stats: {a: {}}
affixes: {a: {type: k, tiers: {t: {modifiers: {stat: a, min: 1, max: 1e9}}}}}
bases: {orb: {slot: hand, affixes: {a: t}}}
drop_tables: {t: {rolls: 2, entries: {orb: {base: orb}}}}
activities: {cave: {drops: {t: 1}}})");
        QCOMPARE(odds.method, Method::Sampled);
        VERIFY_CONTAINS(odds.findings.front().str(), "sampled");
        const auto [low, high] = odds.metric("hours.mean")->interval.value();
        VERIFY_NEAR(odds.number("hours.mean"), 1 / 0.75, high - low, "");
    }

    void aLevelThatIsGivenReplacesTheActivitys() {
        QCOMPARE(ask("odds", {{"level", "30"}}).number("base.bow.per_hour"), 10.75);
    }

    void aTinyChanceKeepsItsDigits() {
        const Result odds = ask("odds", {}, R"(
drop_tables: {t: {rolls: 3, entries: {a: {weight: 1e18, nothing: true}, b: {}}}}
activities: {cave: {drops: {t: 1}}})");
        QCOMPARE(odds.number("hours.mean"), 1e18 / 3);
    }

    void saysWhyNothingCanMatch() {
        const Result never = ask("odds", {{"activity", "lane"}, {"base", "sun"}});
        QCOMPARE(never.number("matches_per_hour"), 0.0);
        QVERIFY(never.metric("hours.p90")->value == Datum());
        VERIFY_CONTAINS(resultText(never),
                        "its weight is 0, and no entry that is picked here names it.\nIt drops in: cave.");
        VERIFY_CONTAINS(said({{"activity", "lane"}, {"base", "bow"}}), "it drops from item level 5");
        VERIFY_CONTAINS(said({{"level", "30"}, {"base", "axe"}}), "it drops up to item level 20");
        VERIFY_CONTAINS(said({{"base", "sun"}, {"rarity", "plain"}}), "sun is always unique");
        VERIFY_CONTAINS(said({{"base", "axe"}, {"rarity", "unique"}}), "the rarity's weight is 0 at item level 10");
        VERIFY_CONTAINS(said({{"has", "fire:high"}}), "it needs item level 50");
        VERIFY_CONTAINS(said({{"rarity", "plain"}, {"has", "fire"}}), "plain items have no affixes");
        VERIFY_CONTAINS(said({{"base", "axe"}, {"has", "fire"}, {"has", "ice"}}), "number of affixes is at most 1");
        VERIFY_CONTAINS(said({{"base", "sun"}, {"lacks", "ice"}}), "Every item has ice");
        VERIFY_CONTAINS(tableCsv(*ask("odds", {{"rarity", "plain"}}).table("blocked")),
                        "ice,plain items have no affixes");
    }

    void anEntryWithNoBaseInRangeGivesNothingAndSaysSo() {
        const Result odds = ask("odds", {{"level", "99"}});
        QCOMPARE(odds.number("items_per_hour"), 1.0);
        VERIFY_CONTAINS(resultText(odds), "the entry any of rat gives nothing, because no base drops at item level 99");
    }

    void anActivityThatDropsNothingSaysWhy() {
        for (const auto& [table, drops, why] :
             {std::tuple("{entries: {a: {}}}", "{t: 0}", "open no table"),
              std::tuple("{entries: {a: {}}}", "{}", "open no table"),
              std::tuple("{rolls: 0, entries: {a: {}}}", "{t: 5}", "no roll"), std::tuple("{}", "{t: 5}", "no roll"),
              std::tuple("{entries: {a: {weight: 0}}}", "{t: 5}", "no roll")}) {
            const std::string yaml =
                std::string("drop_tables: {t: ") + table + "}\nactivities: {cave: {drops: " + drops + "}}";
            const Result odds = ask("odds", {{"has", "fire"}}, yaml);
            QCOMPARE(odds.number("matches_per_hour"), 0.0);
            QCOMPARE(odds.number("affix.fire"), 0.0);
            VERIFY_CONTAINS(resultText(odds), why);
            VERIFY_CONTAINS(errorOf([&] { ask("roll", {}, yaml); }), why);
        }
    }

    void deepAndSharedTablesAreNoTrouble() {
        const std::string deep = ladderOfTables(1500, 1);
        QCOMPARE(ask("odds", {}, deep).number("hours.mean"), 1.0);
        QCOMPARE(ask("roll", {{"count", "5"}}, deep).number("match"), 1.0);
        QCOMPARE(ask("odds", {}, ladderOfTables(40, 2)).number("items_per_hour"), 0x1p40);
        VERIFY_CONTAINS(errorOf([] { ask("roll", {}, ladderOfTables(40, 2)); }), "too many to play");
        VERIFY_CONTAINS(errorOf([] { ask("odds", {}, ladderOfTables(40, 1'000'000)); }), "too often to count");
        VERIFY_CONTAINS(errorOf([] { ask("roll", {{"hours", "1e14"}}); }), "can be played");
    }

    void theTreeOfTablesInALoopEnds() {
        const PackPtr pack = packOf("drop_tables: {a: {entries: {e: {table: a}, f: {table: gone}}}}\n"
                                    "activities: {x: {drops: {a: 2, lost: 1}}}");
        const equipment::Content& content = pack->content().equipment;
        const std::vector<equipment::DropNode> tree = dropTree(content, content.activities.items.at(0));
        QCOMPARE(tree.size(), 1U);
        QCOMPARE(tree[0].children.at(0).perHour, 1.0);
        QVERIFY(tree[0].children[0].children.empty());
    }

    void playedActivitiesAgreeWithTheExactHours() {
        constexpr int players = 600;
        int played = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed, 0);
            const std::string tables = randomTables(random);
            const Content pack = contentOf(packWith(tables));
            const equipment::Content& content = pack.equipment;
            Options options{{"activity", "cave"}, {"has", "fire:low"}};
            equipment::Conditions wanted{.has = {{content.affixes.find("fire"), 0, 0}}};
            if (seed % 2 == 0) {
                options.add("rarity", "magic");
                wanted.rarity = content.rarities.find("magic");
            }
            const Result exact = analyse("odds", pack, options);
            if (exact.number("matches_per_hour") == 0) {
                continue;
            }
            ++played;
            const equipment::Dropper dropper(content, content.activities.items[0]);
            std::vector<double> firsts(players, 1e300);
            for (double& first : firsts) {
                dropper.play(exact.number("hours.p90"), random, [&](double hour, const equipment::Item& item) {
                    first = wanted.holdFor(content, item) ? std::min(first, hour) : first;
                });
            }
            for (const auto& [name, share] : {std::pair("hours.p50", 0.5), std::pair("hours.p90", 0.9)}) {
                const double hours = exact.number(name);
                const double found = std::ranges::count_if(firsts, [&](double first) { return first <= hours; });
                VERIFY_NEAR(found / players, share, 4 * std::sqrt(share * (1 - share) / players), tables);
            }
            options.add("count", "20000");
            options.add("seed", std::to_string(seed));
            const Result rolled = analyse("roll", pack, options);
            for (const char* name : {"matches_per_hour", "hours.mean", "items_per_hour", "base.bow.per_hour"}) {
                const auto [low, high] = rolled.metric(name)->interval.value();
                VERIFY_NEAR(rolled.number(name), exact.number(name), high - low, name + tables);
            }
        }
        QVERIFY(played >= 30);
    }

    void aSeedPlaysAlikeOnAnyThreads() {
        const auto play = [](const char* seed, int threads) {
            const Options options{{"hours", "20000"}, {"has", "fire"}, {"seed", seed}};
            return tableCsv(metricsTable(ask("roll", options, usualTables, {.threads = threads})));
        };
        QCOMPARE(play("7", 1), play("7", 2));
        QVERIFY(play("7", 1) != play("8", 1));
    }

    void rollWritesWhatItFoundInOrderOfTime() {
        const QTemporaryDir folder;
        const std::string file = folder.filePath("loot.csv").toStdString();
        const Result rolled = ask("roll", {{"hours", "10"}, {"items", file}});
        const std::vector<std::string> lines = split(trimmed(readFile(file)), '\n');
        QVERIFY(lines[0].ends_with(",hour,code"));
        QCOMPARE(lines.size() - 1.0, rolled.number("items_per_hour") * 10);
        double before = 0;
        for (const std::string& line : std::span(lines).subspan(1)) {
            const std::vector<std::string> cells = split(line, ',');
            const double hour = parseNumber(cells.rbegin()[1]).value();
            QVERIFY(hour >= std::exchange(before, hour) && hour < 10);
            const Result decoded = analyse("decode", contentOf(packWith(usualTables)), {{"code", cells.back()}});
            QVERIFY(decoded.metric("base")->value == Datum(cells[0]));
        }
    }

    void aMomentOfPlayMayFindNothing() {
        const Result rolled = ask("roll", {{"hours", "1e-5"}, {"has", "fire"}});
        QCOMPARE(rolled.method, Method::Sampled);
        QCOMPARE(rolled.number("items_per_hour"), 0.0);
        QVERIFY(rolled.metric("matches_per_hour")->interval->high > 1000);
    }

    void refusesOptionsThatDoNotGoTogether() {
        const Content pack = contentOf(packWith(usualTables));
        VERIFY_CONTAINS(errorOf([&] { analyse("roll", pack, {{"hours", "1"}}); }), "--hours needs --activity");
        VERIFY_CONTAINS(errorOf([&] { analyse("odds", pack, {{"within", "1"}}); }), "--within needs --activity");
        VERIFY_CONTAINS(errorOf([] { ask("roll", {{"hours", "1"}, {"count", "5"}}); }), "choose one");
        VERIFY_CONTAINS(errorOf([] { ask("odds", {{"by-level", "9"}}); }), "sweep");
        VERIFY_CONTAINS(errorOf([] { ask("odds", {{"activity", "cove"}}); }), "'cave'");
    }

    void aGameOpensAnyTable() {
        const equipment::Content content = contentOf(packWith(usualTables)).equipment;
        const equipment::Dropper dropper(content, 10);
        Random random(1, 0);
        std::array<double, 3> bySuns{};
        for (int opening = 0; opening < 8000; ++opening) {
            const std::vector<equipment::Item> items = dropper.open(content.dropTables.find("boss"), random);
            bySuns.at(std::ranges::count(items, content.bases.find("sun"), &equipment::Item::base)) += 1.0 / 8000;
        }
        VERIFY_NEAR(bySuns[0], 9.0 / 16, 0.02, "no sun");
        VERIFY_NEAR(bySuns[2], 1.0 / 16, 0.01, "two suns");
        VERIFY_CONTAINS(errorOf([&] { static_cast<void>(dropper.open({}, random)); }), "no such drop table");
    }

    void anUpgradeTakesAsLongAsItsSlowestCurrency() {
        const Result climb = ask("upgrade", {{"to", "2"}});
        QCOMPARE(climb.number("hours.mean"), 400.0 / 50);
        QCOMPARE(climb.number("hours.p90"), climb.number("cost.gold.p90") / 50);
        const Series& curve = climb.chart("by_hours")->series.at(0);
        // Two attempts, which take four hours, are enough for one player in four.
        const auto afterFive = std::ranges::lower_bound(curve.x, 5.0) - curve.x.begin();
        VERIFY_NEAR(curve.y.at(afterFive), 0.25, 0.01, "");
        const Result quick = ask("upgrade", {{"to", "2"}, {"percentiles", "no"}},
                                 "activities: {cave: {income: {gold: 1000, ore: 0.5}}}");
        QCOMPARE(quick.number("hours.mean"), 8.0);
        QCOMPARE(ask("upgrade", {{"to", "0"}, {"activity", "lane"}}).number("hours.p99"), 0.0);
    }

    void aCurrencyWithoutIncomeIsNamed() {
        VERIFY_CONTAINS(errorOf([] { ask("upgrade", {}); }), "cave has no income of dust, which");
        VERIFY_CONTAINS(errorOf([] { ask("upgrade", {}, "activities: {cave: {income: {gold: 0, dust: 1}}}"); }),
                        "no income of gold, ore,");
    }

    void warnsOfWhatNothingDrops() {
        QCOMPARE(problemsOf(packWith("")), "");
        QCOMPARE(problemsOf(packWith(usualTables)), "");
        const std::string tables = "drop_tables: {t: {entries: {a: {}, s: {base: sun, weight: 0}}}, hollow: {}}\n";
        const std::string unplayed = problemsOf(packWith(tables));
        VERIFY_CONTAINS(unplayed, "nothing drops sun: its weight is 0");
        VERIFY_CONTAINS(unplayed, "hollow drops nothing");
        QVERIFY(unplayed.find("bow") == std::string::npos);
        const std::string played =
            problemsOf(packWith(tables + "activities: {low: {drops: {t: 1}}, high: {level: 99, drops: {t: 1}}}"));
        VERIFY_CONTAINS(played, "nothing drops bow: no activity draws a base within its drop levels");
        VERIFY_CONTAINS(played, "in high, the entry a of t gives nothing: no base drops at item level 99");
        QVERIFY(played.find("axe") == std::string::npos);
    }

    void warnsOfAnActivityThatCannotDrawARarity() {
        const std::string tables = "drop_tables: {t: {entries: {a: {}, s: {base: sun}}}}\n"
                                   "activities: {cave: {level: 9, magic_find: -300, drops: {t: 1}}}";
        VERIFY_CONTAINS(problemsOf(packWith(tables)), "cave cannot draw a rarity: a weight must be from 0");
        VERIFY_CONTAINS(errorOf([&] { ask("odds", {}, tables); }), "magic_find");
    }

    void aDiffAsksTheActivitiesThatAChangeBearsOn() {
        const PackPtr pack = packOf(packWith(usualTables));
        const auto asked = [&](const char* path) {
            std::string calls;
            for (const Probe& probe : probesFor(*pack, *pack, {{Path::parse(path)}})) {
                calls += probe.query.text() + ';';
            }
            return calls;
        };
        QCOMPARE(asked("drop_tables.boss.rolls"), "odds --activity cave;");
        QCOMPARE(asked("drop_tables.rat.entries.any.weight"), "odds --activity cave;odds --activity lane;");
        VERIFY_CONTAINS(asked("activities.lane.level"), "odds --activity lane;");
    }

    void aScriptOpensTablesAndPlays() {
        const ScriptOutcome outcome = runScript(*packOf(packWith(usualTables)), {.text = R"(
            local found = new_dropper{activity = "cave"}:play(200)
            expect.near(#found, 200 * odds{activity = "cave"}.metrics.items_per_hour, "10%")
            expect.between(found[#found].hour, 195, 200)
            local again = decode_item(found[1].code:lower())
            expect.equal(tostring(again), tostring(found[1]))
            expect.equal(again.hour, nil)
            local dropper = new_dropper{level = 30}
            for _ = 1, 50 do
              for _, item in ipairs(dropper:open("rat")) do expect.equal(item.base, "bow") end
            end
            expect.fails(function() dropper:open("rot") end, "'rat'")
            expect.fails(function() dropper:play(1) end, "no activity")
            expect.fails(function() new_dropper{activity = "cave"}:play(0 / 0) end, "0 or more")
            expect.fails(function() new_dropper{activity = "lane"}:open("boss") end, "never opens boss")
            expect.fails(function() decode_item(again.code:sub(1, -3)) end, "cut short")
        )"});
        QVERIFY2(outcome.passed, outcome.message.str().c_str());
    }
};

QTEST_APPLESS_MAIN(DropsTest)
#include "drops_test.moc"
