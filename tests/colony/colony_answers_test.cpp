#include "tests/colony/colony_support.h"

using namespace steelyard;
using namespace steelyard::testing;

namespace {

/// The farm just feeds ten heads, and only while the sun shines.
std::string farmstead(const std::string& colony) {
    return R"(
resource_categories: {vital: {importance: 1}}
resources: {food: {category: vital, start: 50, scarcity: 2}, power: {max: 4}, ore: {}, unused: {}}
facilities:
  solar: {outputs: {power: 4}, priority: 1}
  drill: {inputs: {power: 4}, outputs: {ore: 1}, pollution: 0.5}
  farm: {inputs: {power: 4}, outputs: {food: 10}, workers: 6}
  hall: {cost: {ore: 500}}
events:
  night: {at: 10, duration: 30, rules: [{facility: solar, speed: 0}]}
  storm: {every: 150, duration: 4, rules: [{facility: solar, speed: 0}]}
  feast: {at: 0, duration: 99, rules: [{resource: food, need: 1.5}]}
colonies: {c: {duration: 100, population: {start: 10, needs: {food: 1}}, )" +
           colony + "}}";
}

Result flowsOf(const Options& options) {
    return analyse("flows", contentOf(R"(
resources: {ore: {}, bar: {}, slag: {}, gear: {}, fuel: {}, rocket: {}, egg: {}, hen: {}}
facilities:
  pit: {outputs: {ore: 1}}
  quarry: {outputs: {ore: 6}, cycle: 2}
  furnace: {inputs: {ore: 3}, outputs: {bar: 2, slag: 1}, cycle: 0.1, workers: 2}
  forge: {inputs: {ore: 4}, outputs: {bar: 1}, cycle: 3}
  lathe: {inputs: {bar: 2}, outputs: {gear: 1}}
  pad: {inputs: {gear: 1, fuel: 1}, outputs: {rocket: 1}}
  coop: {inputs: {hen: 2}, outputs: {egg: 1}}
  nest: {inputs: {egg: 1}, outputs: {hen: 1}}
techs: {oil: {rules: [{facility: lathe, speed: 2}]}}
colonies:
  all: {facilities: {pit: 1, quarry: 1, furnace: 1, forge: 1, lathe: 1, pad: 1, coop: 1, nest: 1}, techs: oil}
  small: {facilities: {pit: 4, forge: 6, lathe: 1}, population: {start: 2, needs: {gear: 0.1}}}
  bare: {}
)"),
                   options);
}

} // namespace

class ColonyAnswersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsTheChainOfCauses() {
        const Result result = colonyResult(farmstead("facilities: {solar: 1, farm: 1}, events: night"));
        VERIFY_CONTAINS(findingsOf(result), "Food ran out at 0:16: farm missed 100% of its batches for want of power; "
                                            "solar lost 100% of its batches to night.");
        QCOMPARE(rowsOf(result, "missed"), "solar | event | night | 30 | 30.00%\nfarm | input | power | 30 | 30.00%\n");
        VERIFY_CONTAINS(rowsOf(result, "supply"), "food | 1 | 2 | 25.00% | 0% | 0:15 | -\n");
    }

    void measuresHowLongThePlanWaitedForEachResource() {
        const Result result = analyse("colony", contentOf(R"(
resources: {clay: {start: 9}, gem: {}, ore: {}, tin: {}}
facilities: {dig: {outputs: {ore: 1}}, hut: {cost: {clay: 1, ore: 4}}, hall: {cost: {gem: 1, tin: 1}}}
colonies: {c: {duration: 20, facilities: {dig: 1}, plan: [{build: hut}, {build: hall, at: 10}]}}
)"),
                                      {});
        const std::string supply = rowsOf(result, "supply");
        VERIFY_CONTAINS(supply, "clay | 2 | - | 0% | 0% |");
        VERIFY_CONTAINS(supply, "ore | 2 | - | 0% | 20.00% |");
        VERIFY_CONTAINS(supply, "gem | 2 | - | 0% | 50.00% |");
        VERIFY_CONTAINS(supply, "tin | 2 | - | 0% | 50.00% |");
    }

    void saysWhenOnlyTheOrderOfIdsDecided() {
        const Result result = colonyResult(farmstead("facilities: {solar: 1, drill: 1, farm: 1}"));
        VERIFY_CONTAINS(findingsOf(result), "Only the order of IDs let drill take power before farm");
        QCOMPARE(rowsOf(result, "pollution"), "drill | 50\n");
        const std::string findings = findingsOf(result);
        QCOMPARE(findings.find("order of IDs"), findings.rfind("order of IDs"));
        const Result fed = colonyResult(farmstead("facilities: {solar: 1, drill: 1, farm: 1}, start: {food: 5000}"));
        VERIFY_CONTAINS(findingsOf(fed), "Nobody starved");
        VERIFY_CONTAINS(findingsOf(fed), "Only the order of IDs let drill take power before farm");
    }

    void namesOtherCauses() {
        const auto findings = [](const std::string& colony) { return findingsOf(colonyResult(farmstead(colony))); };
        VERIFY_CONTAINS(findings("facilities: {}"), "Food ran out at 0:06: nothing produced food.");
        VERIFY_CONTAINS(findings("facilities: {solar: 1, farm: 1}, events: feast"),
                        "the colony made 10 food a second and needed 15; feast raised the need for food.");
        VERIFY_CONTAINS(findings("facilities: {solar: 2, farm: 2}, events: feast"),
                        "farm missed 50% of its batches for want of workers");
    }

    void saysWhatThePlanWaitsFor() {
        const Result result =
            colonyResult(farmstead("facilities: {solar: 1, drill: 1}, plan: [{build: solar, at: 7}, {build: hall}]"));
        VERIFY_CONTAINS(findingsOf(result),
                        "The plan stopped at step 2 of 2, building hall: it costs 500 ore, and there is 100.");
        QCOMPARE(rowsOf(result, "decisions"), "0:07 | build | solar | step 1 of the plan\n");
    }

    void keepsALedgerBySourceAndSink() {
        const Result result = colonyResult(farmstead("facilities: {solar: 2, farm: 1}"));
        QCOMPARE(rowsOf(result, "ledger"), "food | produced | facility | farm | 1,000\n"
                                           "food | consumed | population | - | 1,000\n"
                                           "power | wasted | cap | - | 396\n"
                                           "power | produced | facility | solar | 800\n"
                                           "power | consumed | facility | farm | 400\n");
        QCOMPARE(result.number("resource.unused.end"), 0.0);
    }

    void theGovernorRelievesTheMostImportantShortageFirst() {
        const Result result = colonyResult(R"(
resources: {air: {start: 90, importance: 1}, art: {start: 20, importance: 3}, ore: {start: 30}, power: {start: 40}}
facilities:
  easel: {outputs: {art: 9}, cost: {ore: 10}}
  fan: {inputs: {power: 1}, outputs: {air: 4}, cost: {ore: 10}}
  fern: {outputs: {air: 1}, cost: {ore: 5}}
  solar: {outputs: {power: 2}, cost: {ore: 10}}
colonies: {c: {duration: 600, governor: true, population: {start: 3, needs: {air: 1, art: 1}}}})");
        QCOMPARE(rowsOf(result, "decisions"),
                 "0:00 | build | fan | the governor: air was short by 3 a second, with 90 left\n"
                 "0:01 | build | solar | the governor: power was short by 1 a second, with 39 left\n"
                 "0:02 | build | easel | the governor: art was short by 3 a second, with 14 left\n");
        QCOMPARE(result.number("starved.ticks"), 0.0);
    }

    void chartsStayBoundedAndKeepTheExtremes() {
        const Result result = colonyResult(R"(
resource_categories: {a: {}, idle: {}}
resources: {ice: {category: a}, ore: {start: 1}, gem: {category: idle}}
events: {up: {at: 77777, grant: {ice: 9}}, down: {at: 77778, grant: {ice: -9}}}
colonies: {c: {duration: 1000000, events: [up, down]}})");
        const Series& ice = result.chart("stocks.a")->series.front();
        QVERIFY(ice.x.size() <= 601 && ice.x.back() == 1e6);
        QCOMPARE(std::ranges::max(ice.high), 9.0);
        QCOMPARE(result.chart("stocks")->series.size(), 2U);
        QCOMPARE(result.chart("population")->markers.size(), 2U);
        QVERIFY(result.chart("stocks.other") && !result.chart("stocks.idle"));
    }

    void manyRunsAreTheSingleRunsTogether() {
        const Content content = contentOf(farmstead("facilities: {solar: 1, farm: 1}, events: storm"));
        const Result many = analyse("colony", content, {{"runs", "70"}});
        std::vector<double> starved;
        for (int run = 1; run <= 70; ++run) {
            starved.push_back(analyse("colony", content, {{"run", std::to_string(run)}}).number("starved.ticks"));
        }
        const double worst = starved.at(static_cast<std::size_t>(many.number("worst.run")) - 1);
        std::ranges::sort(starved);
        QVERIFY(starved.front() == 0 && worst > 0 && worst == starved.back());
        QCOMPARE(many.number("starved.ticks"), std::accumulate(starved.begin(), starved.end(), 0.0) / 70);
        QCOMPARE(many.number("starved.ticks.p95"), starved[66]);
        QCOMPARE(many.number("starved.chance"), 1 - static_cast<double>(std::ranges::count(starved, 0.0)) / 70);
        QVERIFY(many.number("starved.first.p5") > 0 && many.metric("starved.first")->interval);
        QCOMPARE(many.chart("stocks.vital")->series.front().low.back(), many.number("resource.food.end.p5"));
        VERIFY_CONTAINS(findingsOf(many), "of its batches to storm");
    }

    void runsWithoutChanceAreExact() {
        const Result result = colonyResult(farmstead("facilities: {}"), {{"runs", "1000000"}});
        QVERIFY(result.method == Method::Exact);
        QCOMPARE(result.number("starved.first.p95"), 6.0);
        QCOMPARE(result.number("starved.chance"), 1.0);
    }

    void refusesWhatItCannotFinish() {
        VERIFY_CONTAINS(errorOf([] { colonyResult("colonies: {c: {}}"); }), "give one with --duration");
        VERIFY_CONTAINS(errorOf([] { colonyResult("colonies: {c: {tick: 0.001, duration: 9e9}}"); }),
                        "at most 1,000,000,000 ticks");
        VERIFY_CONTAINS(errorOf([] { colonyResult(farmstead("events: storm"), {{"runs", "1e7"}}); }),
                        "would not fit in memory");
    }

    void stopsWhenAsked() {
        const std::stop_source source;
        const Run run{.stop = source.get_token(), .progress = [&](double) { source.request_stop(); }};
        QCOMPARE(errorOf([&] { analyse("colony", contentOf(farmstead("events: storm")), {}, run); }), "stopped");
    }

    void flowsTakesTheLeastSurplusThenTheFewestCopies() {
        const Result result = flowsOf({{"colony", "all"}, {"target", "gear=1"}});
        QCOMPARE(result.number("facility.lathe.copies"), 0.5);
        QCOMPARE(result.number("facility.forge.copies"), 6.0);
        QCOMPARE(result.number("facility.furnace.copies"), 0.0);
        QCOMPARE(result.number("facility.quarry.copies"), 8.0 / 3);
        QCOMPARE(result.number("facility.pit.copies"), 0.0);
        const Result both = flowsOf({{"colony", "all"}, {"target", "gear=1"}, {"target", "slag=1"}});
        QCOMPARE(both.number("facility.furnace.copies"), 0.1);
        QCOMPARE(both.number("workers"), 2.0);
    }

    void flowsNamesWhatHasNoSource() {
        const auto errorFor = [](const char* colony, const char* target) {
            return errorOf([&] { flowsOf({{"colony", colony}, {"target", target}}); });
        };
        VERIFY_CONTAINS(errorFor("all", "rocket=1"),
                        "'rocket' cannot be made: no facility of the colony 'all' makes 'fuel'");
        VERIFY_CONTAINS(errorFor("bare", "ore=1"), "no facility of the colony 'bare' makes 'ore'");
        VERIFY_CONTAINS(errorFor("all", "egg=1"), "a loop of facilities");
        VERIFY_CONTAINS(errorFor("all", "gear"), "RESOURCE=RATE");
        VERIFY_CONTAINS(errorFor("all", "geer=1"), "gear");
    }

    void flowsFindsTheBottleneckAndThePopulation() {
        const Result result = flowsOf({{"colony", "small"}});
        QCOMPARE(result.number("resource.ore.net"), -4.0);
        QCOMPARE(std::get<std::string>(result.metric("bottleneck")->value), "ore");
        QCOMPARE(result.number("population.sustained"), 5.0);
        VERIFY_CONTAINS(findingsOf(result), "more of pit would raise that most");
        VERIFY_CONTAINS(findingsOf(flowsOf({{"colony", "bare"}})), "no resource runs short");
    }

    void aPriceCanOutgrowAllNumbers() {
        const Result result = colonyResult(R"(
resources: {ore: {start: 9}}
facilities: {mine: {outputs: {ore: 1}, cost: {ore: 4}, cost_growth: 1.5}}
colonies: {c: {duration: 3, facilities: {mine: 2000}, plan: [{build: mine}]}}
)");
        VERIFY_CONTAINS(findingsOf(result), "it costs \u221E ore, and there is");
    }
};

QTEST_APPLESS_MAIN(ColonyAnswersTest)
#include "colony_answers_test.moc"
