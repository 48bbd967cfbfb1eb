#include "tests/test_support.h"

using namespace steelyard::testing;

class ColonyChecksTest : public QObject {
    Q_OBJECT

    /// `expected` is part of the one problem, or empty for none.
    static void addProblem(const char* name, const char* yaml, const char* expected) {
        QTest::newRow(name) << QByteArray(yaml) << QByteArray(expected);
    }

    static void addErrors() {
        addProblem("no trigger", "events: {e: {duration: 3}}", "error: the event 'e' takes exactly one of");
        addProblem("two triggers", "events: {e: {at: 3, every: 4}}", "[events.e]");
        addProblem("repeat without at", "events: {e: {every: 4, repeat: 4}}", "[events.e.repeat]");
        addProblem("a rule for nothing", "techs: {t: {rules: [{speed: 2}]}}", "error: a rule takes exactly one of");
        addProblem("a resource's speed", "resources: {r: {}}\ntechs: {t: {rules: [{resource: r, speed: 2}]}}",
                   "[techs.t.rules.0.speed]");
        addProblem("a tag's need", "events: {e: {at: 0, rules: [{tag: x, need: 2}]}}", "[events.e.rules.0.need]");
        addProblem("a misspelt reference is blamed once", "techs: {t: {rules: [{facility: x, speed: 2}]}}",
                   "[techs.t.rules.0.facility]");
        addProblem("an empty step", "colonies: {c: {plan: [{at: 4}]}}", "error: a step of a plan takes exactly one");
        addProblem("a count of techs", "techs: {t: {}}\ncolonies: {c: {plan: [{research: t, count: 2}]}}",
                   "[colonies.c.plan.0.count]");
        addProblem("its own substitute", "resources: {r: {substitutes: [{resource: r}]}}", "substitute for itself");
        addProblem("min above max", "colonies: {c: {population: {start: 3, min: 5, max: 4}}}", "above its max");
        addProblem("start below min", "colonies: {c: {population: {min: 5}}}", "below its min");
        addProblem("a cycle of techs", "techs: {a: {requires: b}, b: {requires: c}, c: {requires: b}}",
                   "error: these techs require each other in a cycle, so none can be researched: b, c");
        addProblem("a diamond of techs", "techs: {a: {requires: [b, c]}, b: {requires: d}, c: {requires: d}, d: {}}",
                   "");
    }

    static void addCosts() {
        addProblem("a cost above the cap", R"(
resources: {ore: {max: 50}}
facilities: {pit: {outputs: {ore: 1}}, shed: {cost: {ore: 30}, cost_growth: 2, storage: {ore: 20}}}
colonies: {c: {facilities: {pit: 1}, plan: [{build: shed, count: 3}]}})",
                   "warning: 'shed' costs 120 'ore', but the colony can store only 90");
        addProblem("a cost that earlier storage holds", R"(
resources: {ore: {max: 50}}
facilities: {pit: {outputs: {ore: 1}}, shed: {storage: {ore: 20}}, hall: {cost: {ore: 70}}}
colonies: {c: {facilities: {pit: 1}, plan: [{build: shed}, {build: hall}]}})",
                   "");
        addProblem("a cost that a grant covers", R"(
resources: {ore: {max: 50}}
facilities: {hall: {cost: {ore: 70}}}
events: {ship: {at: 9, grant: {ore: 70}}}
colonies: {c: {events: [ship], plan: [{build: hall}]}})",
                   "");
        addProblem("a cost that needs its own product", R"(
resources: {ore: {start: 4}, bar: {}}
facilities: {pit: {outputs: {ore: 1}, cost: {bar: 1}}, forge: {inputs: {ore: 5}, outputs: {bar: 1}}}
colonies: {c: {facilities: {forge: 1}, plan: [{build: pit}]}})",
                   "warning: 'pit' costs 1 'bar', which the colony cannot get without 'pit' itself");
        addProblem("a tech that comes too late", R"(
techs: {steel: {}}
facilities: {tower: {requires: steel}}
colonies: {c: {plan: [{build: tower}, {research: steel}]}})",
                   "warning: 'tower' requires 'steel'");
        addProblem("a tech twice", "techs: {t: {}}\ncolonies: {c: {techs: t, plan: [{research: t}]}}",
                   "already has 't'");
    }

    static void addSupplies() {
        addProblem("never produced", "resources: {ore: {start: 9}}\nfacilities: {forge: {inputs: {ore: 1}}}",
                   "warning: 'ore' is consumed by 'forge' but never produced");
        addProblem("produced only elsewhere", R"(
resources: {food: {}}
facilities: {farm: {outputs: {food: 1}}}
colonies: {c: {population: {needs: {food: 1}}}})",
                   "warning: in the colony 'c', 'food' is consumed by the population");
        addProblem("left to the governor", R"(
resources: {food: {}}
facilities: {farm: {outputs: {food: 1}}}
colonies: {c: {governor: true, population: {needs: {food: 1}}}})",
                   "");
        addProblem("a loop with nothing to start on", R"(
resources: {egg: {}, hen: {}, pie: {}}
facilities:
  bakery: {inputs: {egg: 1}, outputs: {pie: 1}}
  coop: {inputs: {hen: 1}, outputs: {egg: 3}}
  nest: {inputs: {egg: 1}, outputs: {hen: 1}}
colonies:
  c: {facilities: {bakery: 1, coop: 1, nest: 1}}
  primed: {facilities: {bakery: 1, coop: 1, nest: 1}, start: {egg: 1}})",
                   "warning: in the colony 'c', the loop of coop, nest needs its own product 'hen'");
        addProblem("a batch that never fits", R"(
resources: {ice: {max: 5}}
facilities: {drill: {outputs: {ice: 6}, when_full: wait}}
colonies: {c: {facilities: {drill: 1}}})",
                   "warning: 'drill' waits for room for 6 'ice'");
        addProblem("a cost in no plan that only its own store could hold", R"(
resources: {ice: {max: 5}}
facilities: {tank: {cost: {ice: 6}, storage: {ice: 9}}}
techs: {skates: {cost: {ice: 12}}})",
                   "warning: 'tank' costs 6 'ice', but no colony can store more than 5");
        addProblem("a tag that nothing has", "events: {e: {at: 0, rules: [{tag: x, speed: 2}]}}",
                   "no facility has the tag 'x'");
    }

private Q_SLOTS:
    void findsOneProblem_data() {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QByteArray>("expected");
        addErrors();
        addCosts();
        addSupplies();
    }

    void findsOneProblem() {
        QFETCH(const QByteArray, yaml);
        QFETCH(const QByteArray, expected);
        const std::string problems = problemsOf(yaml.toStdString());
        QVERIFY2(problems.find(expected.toStdString()) != std::string::npos, problems.c_str());
        QVERIFY2(steelyard::split(steelyard::trimmed(problems), '\n').size() == (expected.isEmpty() ? 0U : 1U),
                 problems.c_str());
    }
};

QTEST_APPLESS_MAIN(ColonyChecksTest)
#include "colony_checks_test.moc"
