#include "core/analysis/output.h"
#include "core/analysis/search/dials.h"
#include "core/analysis/search/sensitivity.h"
#include "core/analysis/search/sweep.h"
#include "core/analysis/search/tune.h"
#include "core/support/numbers.h"
#include "tests/studies/small_pack.h"

using namespace steelyard;
using namespace steelyard::testing;

class ValueSearchTest : public QObject {
    Q_OBJECT

    const PackPtr pack_ = smallPackWith();

    [[nodiscard]] Tuning tuned(const Query& query, const std::vector<std::string>& ranges,
                               const std::vector<std::string>& goals, int threads = 0) const {
        TuneRequest request{query};
        std::ranges::transform(ranges, std::back_inserter(request.ranges), TuneRange::parse);
        std::ranges::transform(goals, std::back_inserter(request.goals), Goal::parse);
        return tune(*pack_, request, {threads});
    }

private Q_SLOTS:
    void aDialGivesWhatAnEditGives() {
        const PackPtr pack =
            smallPackWith("---\nupgrades:\n"
                          "  a: {max_level: 2, success: &s 0.5, cost: &c {gold: 3}, levels: {1: {success: *s}}}\n"
                          "  b: {max_level: 2, success: *s, cost: *c}\n");
        const std::vector<std::tuple<std::string, double, Query>> cases{
            {"affixes.sharp.weight", 7, axeOdds()},
            {"affixes.sharp.weight.any", 7, axeOdds()},
            {"affixes.sharp.weight.long", 7, {"odds"}},
            {"affixes.heavy.weight.any", 0, axeOdds()},
            {"affixes.heavy.weight", 2, {"odds"}},
            {"bases.pick.weight", 3, {"odds"}},
            {"upgrades.t.success", 0.3, {"upgrade", {{"track", "t"}}}},
            {"upgrades.t.pity", 2, {"upgrade", {{"track", "t"}}}},
            {"upgrades.a.success", 0.9, {"upgrade", {{"track", "a"}}}},
            {"upgrades.b.success", 0.9, {"upgrade", {{"track", "a"}}}},
            {"upgrades.b.cost.gold", 1, {"upgrade", {{"track", "a"}}}},
            {"upgrades.a.cost.gold", 1, {"upgrade", {{"track", "b"}}}},
            {"events.frost.rules.0.speed", 0.5, {"colony"}},
            {"gomoku_rules.small.size", 5, {"match", {{"games", "2"}}}}};
        for (const auto& [path, number, query] : cases) {
            const auto answer = [&asked = query](const Content& content) {
                return tableCsv(metricsTable(analyse(asked.analysis, content, asked.options)));
            };
            const Dials dials(*pack, {Dial::at(*pack, Path::parse(path))});
            QCOMPARE(path + answer(*dials.contentAt({&number, 1})),
                     path + answer(withAssignments(*pack, {{path, exactText(number)}})->content()));
        }
    }

    void aDialKeepsEveryRule() {
        const auto errorAt = [&](const char* path, double number) {
            return errorOf([&] {
                static_cast<void>(Dials(*pack_, {Dial::at(*pack_, Path::parse(path))}).contentAt({&number, 1}));
            });
        };
        VERIFY_CONTAINS(errorAt("affixes.sharp.weight", -1), "cannot be negative");
        VERIFY_CONTAINS(errorAt("upgrades.t.max_level", 1.5), "whole number");
        VERIFY_CONTAINS(errorAt("classes.miner.bit", 1), "bit");
        VERIFY_CONTAINS(errorAt("affixes.shrap.weight", 1), "sharp");
        VERIFY_CONTAINS(errorAt("affixes.sharp.type", 1), "cannot be varied");
    }

    void sweepsOnePathIntoALine() {
        const Result result = sweep(*pack_, {axeOdds(), {SweepAxis::parse("affixes.sharp.weight=0:90:30")}});
        const Series& line = result.chart("affix.sharp")->series.front();
        QCOMPARE(line.x, (std::vector<double>{0, 30, 60, 90}));
        QCOMPARE(line.y[0], 0);
        QCOMPARE(line.y[3], 0.75);
        QVERIFY(result.chart("count.1") == nullptr);
    }

    void sweepsTwoPathsIntoAHeatMapWithGaps() {
        const Result result = sweep(*pack_, {{"upgrade"},
                                             {SweepAxis::parse("upgrades.t.params.rate=0:0.3:0.1"),
                                              SweepAxis::parse("upgrades.t.params.price=3:6:3")},
                                             {"cost.*.mean"}});
        const Chart& map = result.charts.front();
        QCOMPARE(map.x.categories.back(), "0.3");
        QCOMPARE(map.cells[1][3], 2 * 6 / 0.3);
        QVERIFY(std::isnan(map.cells[0][0]));
        QCOMPARE(result.number("gaps"), 2);
    }

    void refusesASweepThatMakesNoSense() {
        for (const char* axis : {"affixes.sharp.weight=1:2:0", "affixes.sharp.weight=1:1:0", "affixes.sharp.weight=1:2",
                                 "affixes.sharp.weight=0:1e9:1e-9"}) {
            QVERIFY_THROWS_EXCEPTION(UsageError, sweep(*pack_, {axeOdds(), {SweepAxis::parse(axis)}}));
        }
        VERIFY_CONTAINS(errorOf([&] {
                            sweep(*pack_,
                                  {axeOdds(), {SweepAxis::parse("affixes.sharp.weight=1:2:1")}, {"affix.shrap"}});
                        }),
                        "affix.sharp");
    }

    void ranksValuesByTheirSwing() {
        const Result result = sensitivity(*pack_, {{"upgrade"}, "cost.gold.mean"});
        QCOMPARE(result.charts.front().x.categories,
                 (std::vector<Message>{"upgrades.t.max_level", "upgrades.t.params.rate", "upgrades.t.params.price"}));
        QCOMPARE(result.number("upgrades.t.params.price"), 8);
    }

    void tunesToTheShortestNumber() {
        const Tuning tuning = tuned(axeOdds(), {"affixes.sharp.weight=1:500"}, {"affix.sharp=60%"});
        QVERIFY(tuning.reached);
        QCOMPARE(tuning.edits, (Assignments{{"affixes.sharp.weight", "45"}}));
        QCOMPARE(tuned({"upgrade"}, {"upgrades.t.params.rate=0.1:1"}, {"attempts.mean=3"}).edits.front().second,
                 "66.6667%");
        QVERIFY(tuned(axeOdds(), {"affixes.sharp.weight=1:500"}, {"affix.sharp=0.25"}).edits.empty());
    }

    void tunesSeveralGoalsAndKeepsWholeNumbersWhole() {
        const Tuning tuning =
            tuned({"upgrade", {{"percentiles", "no"}}}, {"upgrades.t.max_level=1:20", "upgrades.t.params.price=1:100"},
                  {"attempts.mean=14", "cost.gold.mean=175"});
        QVERIFY(tuning.reached);
        QCOMPARE(tuning.edits, (Assignments{{"upgrades.t.max_level", "7"}, {"upgrades.t.params.price", "12.5"}}));
    }

    void givesTheNearestResultOfAGoalOutOfReach() {
        const Tuning tuning = tuned(axeOdds(), {"affixes.sharp.weight=1:20"}, {"affix.sharp=0.9"});
        QVERIFY(!tuning.reached);
        QCOMPARE(tuning.result.number("affixes.sharp.weight"), 20);
        VERIFY_CONTAINS(resultText(tuning.result), "the nearest affix.sharp is 40.00%");
        const Tuning between = tuned({"upgrade"}, {"upgrades.t.max_level=1:9"}, {"attempts.mean=8.5"});
        QVERIFY(!between.reached);
        QCOMPARE(between.result.number("upgrades.t.max_level"), 4);
    }

    void tunesASampledBoundAlikeOnAnyThreads() {
        const Query query{"colony", {{"runs", "200"}}};
        const Tuning tuning = tuned(query, {"resources.food.start=0:100"}, {"starved.chance<=5%"}, 1);
        QVERIFY(tuning.reached);
        QCOMPARE(tuned(query, {"resources.food.start=0:100"}, {"starved.chance<=5%"}, 2).edits, tuning.edits);
        const double chance =
            analyse("colony", withAssignments(*pack_, tuning.edits)->content(), query.options).number("starved.chance");
        QVERIFY(chance > 0 && chance <= 0.05);
    }
};

QTEST_GUILESS_MAIN(ValueSearchTest)
#include "value_search_test.moc"
