#include "core/analysis/output.h"
#include "core/analysis/registry.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;

namespace {

/// An hour of `flood` gives every base for certain.
std::string world(const std::string& bases) {
    return R"(
stats: {dps: {}, strength: {}, health: {}}
classes: {a: {bit: 0, stats: {dps: 10}}, b: {bit: 1, stats: {dps: 10}}}
slots: {hand: {}, ring: {count: 2}}
rarities: {plain: {affix_count: {0: 1}}}
sets: {pair: {bonuses: {2: {modifiers: [{stat: dps, value: 100}]}}}}
upgrades: {forge: {max_level: 2, success: 1, bonus: 50 * level}}
drop_tables: {any: {entries: {item: {}}}}
activities:
  flood: {level: 5, drops: {any: 200}}
  trickle: {level: 5, drops: {any: 0.5}}
  rest: {level: 1}
progressions:
  story: {stages: [{activity: flood}, {activity: rest, level: 20}, {activity: rest, quests: vault}]}
bases:
)" + bases;
}

std::string base(const std::string& id, const std::string& fields, int dps) {
    return "  " + id + ": {" + fields + ", modifiers: [{stat: dps, value: " + std::to_string(dps) + "}]}\n";
}

Result flooded(const std::string& bases, Options options = {}) {
    options.add("activity", "flood");
    options.add("hours", "1");
    options.add("players", "5");
    return analyse("parity", contentOf(world(bases)), options);
}

} // namespace

class ParityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachClassEndsInTheBestThatItCanWear() {
        const Result result = flooded(base("club", "slot: hand", 5) + base("axe", "slot: hand, classes: a", 25) +
                                      base("band", "slot: ring", 1) + base("opal", "slot: ring", 3));
        QCOMPARE(result.number("class.a.p5"), 41.0);
        QCOMPARE(result.number("class.b.p95"), 21.0);
        QCOMPARE(result.number("gap.end"), 20.0 / 41);
        QVERIFY(result.metric("weakest")->value == Datum("b"));
        VERIFY_CONTAINS(tableCsv(*result.table("worn")), "a,hand,axe,1\n");
    }

    void playersGiveUpBetterItemsForASetBonus() {
        const Result result = flooded(base("opal", "slot: ring", 9) + base("sun", "slot: ring, set: pair", 1) +
                                      base("moon", "slot: ring, set: pair", 1));
        QCOMPARE(result.number("class.a.p5"), 112.0);
    }

    void playersWearAWorseItemToMeetARequirement() {
        const Result result = flooded(base("opal", "slot: ring", 9) + base("club", "slot: hand", 1) +
                                      base("maul", "slot: hand, requires: {stats: {strength: 5}}", 50) +
                                      "  might: {slot: ring, modifiers: [{stat: strength, value: 5}]}\n");
        QCOMPARE(result.number("class.a.p5"), 69.0);
        QCOMPARE(result.number("class.a.p95"), 69.0);
    }

    void playersCanDressForOneStatAndBeJudgedByAnother() {
        const std::string bases = base("axe", "slot: hand, upgrade: forge", 20) + base("opal", "slot: ring", 1) +
                                  "  shield: {slot: hand, modifiers: [{stat: health, value: 5}]}\n";
        QCOMPARE(flooded(bases, {{"by", "health"}}).number("class.a.p50"), 12.0);
        QCOMPARE(flooded(bases, {{"upgrade", "9"}}).number("class.a.p50"), 52.0);
    }

    void findsAreKeptUntilTheLevelOrTheQuestComes() {
        const Content content =
            contentOf(world(base("club", "slot: hand", 1) + base("axe", "slot: hand, level: 20, drop_level: 1", 5) +
                            base("relic", "slot: hand, requires: {quests: vault}", 9)));
        const Result result = analyse("parity", content, {{"players", "3"}});
        const Series& line = result.chart("parity")->series.front();
        for (const auto& [hour, dps] : std::map<double, double>{{0, 10}, {1, 11}, {2, 15}, {3, 19}}) {
            QCOMPARE(line.y.at(std::ranges::find(line.x, hour) - line.x.begin()), dps);
        }
    }

    void theMeanFollowsThePoissonChanceOfAFind() {
        const Content content = contentOf(world(base("axe", "slot: hand", 100)));
        const Options options{{"activity", "trickle"}, {"hours", "2"}, {"players", "2000"}};
        const Result result = analyse("parity", content, options, {.threads = 1});
        const Interval bounds = *result.metric("class.a.mean")->interval;
        QVERIFY(std::abs(result.number("class.a.mean") - (110 - 100 * std::exp(-1))) < bounds.high - bounds.low);
        QCOMPARE(result.number("gap.widest"), 0.0);
        QCOMPARE(tableCsv(metricsTable(analyse("parity", content, options, {.threads = 4}))),
                 tableCsv(metricsTable(result)));
    }

    void saysWhatIsMissingOrAtOdds() {
        VERIFY_CONTAINS(errorOf([] { analyse("parity", contentOf(""), {}); }), "needs `classes`");
        const Content content = contentOf(world(base("axe", "slot: hand", 1)));
        VERIFY_CONTAINS(errorOf([&] { analyse("parity", content, {{"hours", "3"}}); }), "go with --activity");
    }
};

QTEST_APPLESS_MAIN(ParityTest)
#include "parity_test.moc"
