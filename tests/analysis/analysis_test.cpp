#include "core/analysis/ghosts.h"
#include "core/analysis/output.h"
#include "core/analysis/statistics.h"
#include "core/support/random.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void trialsJoinUpAlikeOnAnyNumberOfThreads() {
        const auto play = [](TrialBlock block) {
            return Tally{{block.count, static_cast<std::int64_t>(Random(1, block.first).below(1000))},
                         {static_cast<double>(block.first)}};
        };
        const Tally one = Run{.threads = 1}.trials(1005, 10, play);
        const Tally all = Run{}.trials(1005, 10, play);
        QCOMPARE(one.sums[0], 1005);
        QCOMPARE(all.sums, one.sums);
        QCOMPARE(all.rows, one.rows);
        QVERIFY(std::ranges::is_sorted(all.rows));
    }

    void aStopEndsTheTrials() {
        std::stop_source stop;
        const Run run{.stop = stop.get_token(), .progress = [&](double /*share*/) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 std::ignore = run.trials(1'000'000'000'000, 1, [](TrialBlock) { return Tally{}; }));
    }

    void intervalsMatchTheTextbook() {
        const Interval chance = chanceInterval(81, 263);
        QVERIFY(std::abs(chance.low - 0.2553) < 1e-4 && std::abs(chance.high - 0.3662) < 1e-4);
        QCOMPARE(chanceInterval(0, 10).low, 0.0);
        // Student's t for nine degrees of freedom is 2.262.
        QVERIFY(std::abs(meanInterval(0, 10, 10).high - 2.262) < 1e-3);
        const std::array sorted{1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0};
        QCOMPARE(percentileOf(sorted, 90), 9.0);
        QCOMPARE(percentileOf(sorted, 91), 10.0);
    }

    void tablesLineUpAroundWideLetters() {
        const Table table{
            "t", "Odds", {{"id", "Affix"}, {"p", "Chance", Unit::Chance}}, {{"锋利", 0.25}, {"heavy\x1b", {}}}};
        QCOMPARE(tableText(table), "Odds\n  Affix   Chance\n  锋利    25.00%\n  heavy        -\n");
    }

    void csvKeepsTextAsTextAndNumbersWhole() {
        const Table table{"t", "", {{"name"}, {"p"}}, {{"=SUM(A1)", -1.0 / 3}, {"a \"b\", c", {}}}};
        QCOMPARE(tableCsv(table), "name,p\n'=SUM(A1),-0.3333333333333333\n\"a \"\"b\"\", c\",\n");
    }

    void ghostsFollowTheirBarsAndShowOnlyWhatMoved() {
        const Chart before{.x = {.categories = {"a", "b", "c"}}, .series = {{.x = {0, 1, 2}, .y = {30, 20, 10}}}};
        Chart same = before;
        QVERIFY(!addGhosts(same, before));
        Chart after{.x = {.categories = {"c", "new", "a"}}, .series = {{.x = {0, 1, 2}, .y = {50, 40, 30}}}};
        QVERIFY(addGhosts(after, before));
        QVERIFY(after.series.at(1).ghost);
        QCOMPARE(after.series[1].x, (std::vector{0.0, 2.0}));
        QCOMPARE(after.series[1].y, (std::vector{10.0, 30.0}));
    }

    void theCaretStandsUnderThePlace() {
        const PackPtr pack = packOf("slots: {战士: {count: x}}");
        QCOMPARE(diagnosticText(pack->errors().at(0), pack->sources()),
                 "p.yaml:1:21: error: 'x' is not a number [slots.战士.count]\n"
                 "    1 | slots: {战士: {count: x}}\n"
                 "      |                       ^\n");
    }

    void aMetricBeyondAllNumbersIsNull() {
        const Content content = contentOf(R"(
slots: {hand: {}}
bases: {axe: {slot: hand}}
rarities: {magic: {affix_count: {0: 1, 1: 1e-310}}}
affix_types: {p: {}}
affixes: {faint: {type: p, tiers: {t: {}}}}
)");
        const Result result = analyse("odds", content, {{"has", "faint"}});
        QVERIFY(result.number("match") > 0);
        QVERIFY(std::holds_alternative<std::monostate>(result.metric("items_needed.p50")->value));
    }
};

QTEST_APPLESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
