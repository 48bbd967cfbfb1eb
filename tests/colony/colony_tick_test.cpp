#include "core/support/numbers.h"
#include "tests/colony/colony_support.h"

using namespace steelyard;
using namespace steelyard::testing;

class ColonyTickTest : public QObject {
    Q_OBJECT

    /// `expected` is metrics with their exact values: "plan.done=11 starved.first=-".
    static void addCase(const char* name, const char* yaml, const char* expected) {
        QTest::newRow(name) << QByteArray(yaml) << QByteArray(expected);
    }

private Q_SLOTS:
    void followsTheRules_data() {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QByteArray>("expected");
        addCase("tenths add up exactly", R"(
resources: {ice: {}}
facilities: {drill: {outputs: {ice: 0.1}}, dome: {cost: {ice: 3}}}
colonies: {c: {duration: 40, facilities: {drill: 1}, plan: [{build: dome}]}})",
                "plan.done=31 resource.ice.end=1 resource.ice.max=3 facility.dome.copies=1");
        addCase("a product rounds to the nearest millionth, halves up", R"(
resources: {dust: {}}
facilities: {sieve: {outputs: {dust: 0.00005}}}
techs: {mesh: {rules: [{resource: dust, output: 1.15}]}}
colonies: {c: {duration: 1, facilities: {sieve: 1}, techs: [mesh]}})",
                "resource.dust.end=0.000058");
        addCase("the largest amounts keep their millionths", R"(
resources: {ice: {start: 4000000000.000001}}
facilities: {drill: {outputs: {ice: 0.000001}}}
colonies: {c: {duration: 3, facilities: {drill: 1}}})",
                "resource.ice.end=4000000000.000004");
        addCase("a starved facility is ready but saves up no burst", R"(
resources: {ore: {}, bar: {}}
facilities: {forge: {inputs: {ore: 1}, outputs: {bar: 1}, cycle: 4}}
events: {cart: {at: 20, grant: {ore: 100}}}
colonies: {c: {duration: 21, facilities: {forge: 1}, events: [cart]}})",
                "resource.bar.end=1");
        addCase("priority comes before ID", R"(
resources: {ore: {start: 1}, a: {}, z: {}}
facilities: {a: {inputs: {ore: 1}, outputs: {a: 1}}, z: {inputs: {ore: 1}, outputs: {z: 1}, priority: 5}}
colonies: {c: {duration: 2, facilities: {a: 1, z: 1}}})",
                "resource.a.end=0 resource.z.end=1");
        addCase("whole copies are staffed, also those with no recipe", R"(
resources: {ore: {}}
facilities: {guard: {workers: 2}, pit: {outputs: {ore: 1}, workers: 3}}
colonies: {c: {duration: 5, facilities: {guard: 1, pit: 4}, population: {start: 10.9}}})",
                "resource.ore.end=10 facility.guard.batches=0");
        addCase("waiting looks only at what a batch raises on balance", R"(
resources: {seed: {start: 10, max: 10}, oil: {max: 7}}
facilities: {press: {inputs: {seed: 2}, outputs: {seed: 2, oil: 2}, when_full: wait}}
colonies: {c: {duration: 5, facilities: {press: 2}}})",
                "facility.press.batches=3 resource.oil.wasted=0");
        addCase("storage and factors raise the cap", R"(
resources: {ice: {start: 500, max: 10}, air: {start: 500}}
facilities: {tank: {storage: {ice: 20, air: 1}}}
techs: {seals: {rules: [{resource: ice, max: 1.5}]}}
colonies: {c: {duration: 1, facilities: {tank: 2}, techs: [seals]}})",
                "resource.ice.end=75 resource.ice.wasted=425 resource.ice.max=500 resource.air.end=500");
        addCase("decay comes before the cap", R"(
resources: {ice: {start: 100, max: 60, decay: 50%}}
colonies: {c: {tick: 2, duration: 1}})",
                "resource.ice.end=25 resource.ice.wasted=75");
        addCase(
            "an input is made up from its substitutes in order", R"(
resources:
  coal: {start: 1, substitutes: [{resource: peat, ratio: 2}, {resource: log, ratio: 0.5}]}
  peat: {start: 3}
  log: {start: 1}
facilities: {stove: {inputs: {coal: 2}}}
colonies: {c: {duration: 5, facilities: {stove: 1}}})",
            "facility.stove.batches=2 resource.coal.consumed=1 resource.peat.consumed=3 resource.log.consumed=0.75");
        addCase("a substitute listed twice counts once", R"(
resources:
  coal: {substitutes: [{resource: peat, ratio: 2, requires: kiln}, {resource: peat, ratio: 4}]}
  peat: {start: 7}
techs: {kiln: {}}
facilities: {stove: {inputs: {coal: 1}}}
colonies: {c: {duration: 1, facilities: {stove: 9}, techs: [kiln]}})",
                "facility.stove.batches=3 resource.peat.end=1");
        addCase("a need's substitute can wait for an event", R"(
resources: {food: {substitutes: [{resource: moss, ratio: 3, requires: famine}]}, moss: {start: 100}}
events: {famine: {at: 2, duration: 2}}
colonies: {c: {duration: 5, events: [famine], population: {start: 2, needs: {food: 1}}}})",
                "starved.ticks=3 starved.first=1 resource.moss.consumed=12");
        addCase("the population moves within its bounds", R"(
resources: {food: {start: 17}}
colonies: {c: {duration: 9, population: {start: 2, min: 1, max: 4, needs: {food: 1}, growth: 1, loss: 2}}})",
                "starved.first=6 population.end=1 plan.done=-");
        addCase("copies get dearer and take time", R"(
resources: {ore: {start: 75}, air: {}}
facilities: {fan: {outputs: {air: 1}, cost: {ore: 10}, cost_growth: 2, build_time: 2.5}}
colonies: {c: {duration: 5, facilities: {fan: 1}, plan: [{build: fan, count: 3}]}})",
                "resource.ore.end=15 facility.fan.copies=3 resource.air.end=9 plan.done=-");
        addCase("a step waits for its time, and a tech applies at once", R"(
resources: {air: {}}
facilities: {fan: {outputs: {air: 1}}}
techs: {blades: {rules: [{facility: fan, speed: 3}]}}
colonies: {c: {duration: 5, facilities: {fan: 1}, plan: [{research: blades, at: 3}]}})",
                "plan.done=4 resource.air.end=9");
        addCase("a step that lacks a tech is never paid", R"(
techs: {steel: {}}
facilities: {tower: {requires: [steel]}}
colonies: {c: {duration: 5, plan: [{build: tower}, {research: steel}]}})",
                "plan.done=- facility.tower.copies=0");
        addCase("a mission waits for its workers, who keep their places", R"(
resources: {gem: {}}
missions: {dig: {workers: 3, duration: 4, reward: {gem: 5}}}
colonies: {c: {duration: 6, plan: [{mission: dig}], population: {start: 1, min: 1, max: 3, growth: 1}}})",
                "plan.done=3 population.end=0 resource.gem.end=0");
        addCase("a mission comes back in time for the plan", R"(
resources: {gem: {}}
missions: {dig: {workers: 3, duration: 4, reward: {gem: 5}}}
facilities: {shrine: {cost: {gem: 5}}}
colonies: {c: {duration: 6, plan: [{mission: dig}, {build: shrine}], population: {start: 3, min: 3, max: 3}}})",
                "plan.done=5 population.end=3");
        addCase("a grant takes no more than there is", R"(
resources: {ore: {start: 7}}
events: {raid: {at: 1.5, repeat: 2.5, grant: {ore: -3}}}
colonies: {c: {duration: 7, events: [raid]}})",
                "resource.ore.consumed=7 resource.ore.end=0");
        addCase("a condition starts an event each time that it turns true", R"(
resources: {ore: {}, a: {}, b: {}, c: {}, d: {}}
facilities: {pit: {outputs: {ore: 1}, pollution: 2}}
events:
  a: {when: "mod(time, 4) >= 2", grant: {a: 1}}
  b: {when: stock.ore >= 3, grant: {b: 1, ore: -3}}
  c: {when: pollution > 4 && population == 0, once: true, grant: {c: 1}}
  d: {when: stock.ore<1, grant: {d: 1}}
colonies: {c: {duration: 12, facilities: {pit: 1}, events: [a, b, c, d]}})",
                "resource.a.end=3 resource.b.end=3 resource.c.end=1 resource.d.end=4 pollution.total=24");
        addCase("pollution goes by what is produced, and can be scrubbed", R"(
resources: {ore: {pollution: 0.5}, air: {}}
facilities: {pit: {outputs: {ore: 2}}, scrubber: {outputs: {air: 1}, pollution: -0.25}}
techs: {drills: {rules: [{facility: pit, output: 2}]}}
colonies: {c: {duration: 4, facilities: {pit: 1, scrubber: 1}, techs: [drills]}})",
                "pollution.total=7");
        addCase("a run of no time is its start", "resources: {ore: {start: 3}}\ncolonies: {c: {duration: 0}}",
                "resource.ore.end=3 resource.ore.min=3 starved.ticks=0");
    }

    void followsTheRules() {
        QFETCH(const QByteArray, yaml);
        QFETCH(const QByteArray, expected);
        const Result result = colonyResult(yaml.toStdString());
        for (const std::string& pair : split(expected.toStdString(), ' ')) {
            const std::vector<std::string> parts = split(pair, '=');
            const std::optional<double> number = parseNumber(parts[1]);
            const Datum& value = result.metric(parts[0])->value;
            QVERIFY2(value == (number ? Datum{*number} : Datum{}), (pair + ", but " + shownText(value, {})).c_str());
        }
    }

    void throughputDoesNotDependOnTheTick() {
        for (const std::string tick : {"0.1", "1", "7", "70"}) {
            const Result result = colonyResult(R"(
resources: {bar: {}}
facilities: {forge: {outputs: {bar: 1}, cycle: 2.8}}
colonies: {c: {duration: 140, facilities: {forge: 3}, tick: )" +
                                               tick + "}}");
            QCOMPARE(result.number("resource.bar.end"), 150.0);
        }
    }

    void randomEventsStartWithTheirChance() {
        const Result result = colonyResult(R"(
resources: {hit: {}}
events: {hail: {every: 4, duration: 6, grant: {hit: 1}}}
colonies: {c: {tick: 2, duration: 400000, events: [hail]}})");
        // Three ticks active, then a geometric wait that counts the starting tick.
        const double expected = 200000 / (2 + 1 / -std::expm1(-0.5));
        QVERIFY(std::abs(result.number("resource.hit.end") / expected - 1) < 0.01);
    }

    void anotherEventDoesNotReshuffleTheRest() {
        const auto hits = [](const std::string& events) {
            return rowsOf(colonyResult(R"(
resources: {hit: {}}
events: {hail: {every: 9, grant: {hit: 1}}, frost: {every: 5}}
colonies: {c: {duration: 9000, events: )" +
                                       events + "}}"),
                          "ledger");
        };
        QCOMPARE(hits("[frost, hail]"), hits("[hail]"));
    }

    void anAmountPastTheLimitNamesItsResource() {
        const auto errorWith = [](const std::string& rest) {
            return errorOf([&] { colonyResult("resources: {ice: {max: 5}}\n" + rest); });
        };
        VERIFY_CONTAINS(errorWith(R"(
facilities: {a: {outputs: {ice: 5e9}}, b: {inputs: {ice: 5e9}}}
colonies: {c: {duration: 1, facilities: {a: 2, b: 2}}})"),
                        "'ice' passes the limit of 9,000,000,000");
        VERIFY_CONTAINS(errorWith(R"(
events: {a: {at: 0, grant: {ice: 5e9}}, b: {at: 0, grant: {ice: 5e9}}}
colonies: {c: {duration: 1, events: [a, b]}})"),
                        "'ice' passes the limit");
        VERIFY_CONTAINS(errorWith("colonies: {c: {duration: 9, population: {growth: 5e9}}}"), "the population passes");
        VERIFY_CONTAINS(errorWith(R"(
facilities: {a: {outputs: {ice: 1}, pollution: 5e9}}
colonies: {c: {duration: 2, facilities: {a: 1}}})"),
                        "pollution passes");
        VERIFY_CONTAINS(errorWith(R"(
facilities: {a: {outputs: {ice: 1}}}
colonies: {c: {duration: 2, tick: 1e9, facilities: {a: 100}}})"),
                        "'a' does more than");
    }

    void aConditionWithNoValueNamesItsInputs() {
        VERIFY_CONTAINS(errorOf([] {
                            colonyResult("resources: {ice: {}}\nevents: {e: {when: 1 / stock.ice}}\ncolonies: {c: "
                                         "{duration: 2, events: [e]}}");
                        }),
                        "stock.ice = 0");
    }
};

QTEST_APPLESS_MAIN(ColonyTickTest)
#include "colony_tick_test.moc"
