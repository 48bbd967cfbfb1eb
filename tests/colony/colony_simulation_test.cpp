#include "tests/colony/colony_support.h"

using namespace steelyard;
using namespace steelyard::testing;

namespace {

constexpr std::string_view camp = R"(
resource_categories: {vital: {}}
resources: {air: {category: vital, max: 10}, food: {category: vital, start: 4}, gem: {max: 3}, ore: {}}
facilities: {fan: {outputs: {air: 1}}, pit: {outputs: {ore: 2}}, tank: {storage: {air: 5}, cost: {gem: 2}}}
events: {night: {at: 1, duration: 2, rules: [{facility: fan, speed: 0}]}, hail: {every: 7, grant: {ore: -9}}}
colonies:
  c:
    duration: 5
    facilities: {fan: 1, pit: 1}
    events: [night]
    plan: [{build: tank}]
    population: {start: 2, needs: {food: 1}}
  wild: {facilities: {fan: 1, pit: 1}, events: [hail]}
)";

constexpr Ref<colony::Resource> air{0};
constexpr Ref<colony::Resource> food{1};
constexpr Ref<colony::Resource> gem{2};
constexpr Ref<colony::Resource> ore{3};

} // namespace

class ColonySimulationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsToItsEnd() {
        colony::Simulation run = simulationOf(camp);
        run.step(2);
        QCOMPARE(run.time(), 2.0);
        QCOMPARE(run.amount(air), 1.0);
        QCOMPARE(run.activeEvents(), std::vector{run.content().events.find("night")});
        QVERIFY(!run.starved() && !run.finished());
        run.step(3);
        QVERIFY(run.starved() && run.finished() && run.activeEvents().empty());
        QCOMPARE(run.starvedTicks(), 3);
        QCOMPARE(run.population(), 2);
        QVERIFY(!run.cap(ore));
    }

    void buildsAndFiresWhatTheColonyDoesNotList() {
        const Content content = contentOf(camp);
        const auto tank = content.colony.facilities.find("tank");
        const auto night = content.colony.events.find("night");
        colony::Simulation run(content.colony, {1}, 1, 1, colony::Scope::WholePack);
        run.step(5);
        QCOMPARE(run.amount(air), 5.0);
        QVERIFY(!run.build(tank));
        run.store().produce(gem, 2);
        QVERIFY(run.build(tank));
        QCOMPARE(run.cap(air), 15.0);
        run.fire(night);
        run.step(3);
        QCOMPARE(run.amount(air), 6.0);
        VERIFY_CONTAINS(errorOf([&] { simulationOf(camp).fire(night); }), "whole pack");
    }

    void replaysARunOfTheAnalysis() {
        const Content content = contentOf(camp);
        colony::Simulation run(content.colony, {1}, 5, 40);
        run.step(300);
        QVERIFY(!run.finished());
        const Result result =
            analyse("colony", content, {{"colony", "wild"}, {"duration", "300"}, {"seed", "5"}, {"run", "40"}});
        QCOMPARE(run.amount(ore), result.number("resource.ore.end"));
    }

    void consumesAllOrNothing() {
        colony::Simulation run = simulationOf(camp);
        colony::Store& store = run.store();
        store.produce(ore, 1.5);
        QVERIFY(!store.consume({{food, 1}, {ore, 2}}));
        QCOMPARE(store.amount(food), 4.0);
        QVERIFY(store.consume({{food, 1}, {ore, 1.5}}));
        QCOMPARE(store.amount(food), 3.0);
        QCOMPARE(run.ledger().total(ore, colony::Direction::Consumed), 1.5);
    }

    void refusesBadAmounts() {
        colony::Simulation run = simulationOf(camp);
        VERIFY_CONTAINS(errorOf([&] { run.store().produce(ore, -1); }), "an amount of 'ore' must be from 0");
        VERIFY_CONTAINS(errorOf([&] { run.store().produce(ore, std::nan("")); }), "must be from 0");
        VERIFY_CONTAINS(errorOf([&] { run.store().produce({}, 1); }), "no such resource");
        VERIFY_CONTAINS(errorOf([&] { run.store().produce(food, 9e9); }), "'food' passes the limit");
        QCOMPARE(run.amount(food), 4.0);
    }

    void thePlanSpendsWhatTheGameGives() {
        colony::Simulation run = simulationOf(camp);
        run.step(2);
        run.store().produce(gem, 9);
        run.step();
        QCOMPARE(run.copies(run.content().facilities.find("tank")), 1);
        QCOMPARE(run.amount(gem), 3.0);
        run.store().setMax(air, 1);
        QCOMPARE(*run.cap(air), 6.0);
        run.store().setMax(air, std::nullopt);
        QVERIFY(!run.cap(air));
    }

    void capsAResourceThatOnlyTheGameUses() {
        colony::Simulation run(contentOf(camp).colony, {1});
        run.store().produce(gem, 9);
        run.step();
        QCOMPARE(run.ledger().total(gem, colony::Direction::Wasted), 6.0);
    }

    void listsResourcesByCategory() {
        const colony::Simulation run = simulationOf(camp);
        QVERIFY(std::ranges::equal(run.store().inCategory({0}), std::array{air, food}));
        QVERIFY(std::ranges::equal(run.store().inCategory({}), std::array{gem, ore}));
    }

    void runsProducersThenConsumers() {
        colony::Simulation run = simulationOf(camp);
        int shortTicks = 0;
        run.store().addConsumer(gem, 1, [&] { ++shortTicks; });
        const auto producer = run.store().addProducer(gem, 0.5);
        run.step(5);
        QCOMPARE(shortTicks, 3);
        run.store().remove(producer);
        run.step(5);
        QCOMPARE(shortTicks, 8);
        QCOMPARE(run.amount(gem), 0.5);
    }

    void publishesEachChangeAndEachCategoryOnce() {
        colony::Simulation run = simulationOf(camp);
        std::string heard;
        const auto note = [&](const char* who) {
            return [&, who](const colony::Change& change) {
                heard += Core::tr("%1 %2>%3, ").arg(who, change.before, change.after).str();
            };
        };
        const auto count = [&](const char* who) {
            return
                [&, who](std::span<const colony::Change> batch) { heard += who + std::to_string(batch.size()) + ", "; };
        };
        run.store().subscribe(air, note("air"));
        run.store().subscribe([](const colony::Change& change) { return change.after < change.before; }, note("fell"));
        run.store().subscribe(Ref<colony::Category>{0}, count("vital "));
        run.store().subscribe(Ref<colony::Category>{}, count("rest "));
        run.step(3);
        QCOMPARE(heard, "air 0>1, fell 4>2, vital 2, rest 1, fell 2>0, vital 1, rest 1, rest 1, ");
    }

    void aListenerMayLeaveAndUseTheStore() {
        colony::Simulation run = simulationOf(camp);
        colony::Store::Handle handle{};
        handle = run.store().subscribe(ore, [&](const colony::Change&) {
            run.store().remove(handle);
            run.store().produce(gem, 1);
        });
        run.step(4);
        QCOMPARE(run.amount(gem), 1.0);
    }

    void listenersHearOfAChangeInTheOrderThatTheyJoined() {
        colony::Simulation run = simulationOf(camp);
        std::string heard;
        const auto note = [&](char mark) { return [&heard, mark](const colony::Change&) { heard += mark; }; };
        colony::Store::Handle last{};
        run.store().subscribe(ore, note('a'));
        run.store().subscribe([](const colony::Change& change) { return change.resource == ore; }, note('b'));
        run.store().subscribe(ore, note('c'));
        run.store().subscribe(ore, [&](const colony::Change&) { run.store().remove(last); });
        last = run.store().subscribe(ore, note('d'));
        run.step(2);
        QCOMPARE(heard, "abcabc");
    }

    void aTotalIsTheLedgersAtEveryTick() {
        colony::Simulation run = simulationOf(camp);
        for (int tick = 0; tick < 20; ++tick) {
            run.store().produce(gem, 1);
            run.step();
            using enum colony::Direction;
            for (const Ref<colony::Resource> resource : {air, food, gem, ore}) {
                for (const colony::Direction direction : {Produced, Consumed, Wasted}) {
                    QCOMPARE(run.total(resource, direction), run.ledger().total(resource, direction));
                }
            }
        }
        QCOMPARE(run.total(ore, colony::Direction::Produced), 40.0);
    }

    void aFailedRunStaysFailedUntilRestored() {
        colony::Simulation run = simulationOf(camp);
        const auto start = run.checkpoint();
        run.store().produce(ore, 9e9);
        VERIFY_CONTAINS(errorOf([&] { run.step(); }), "'ore' passes");
        QVERIFY(run.store().consume(ore, 9e9));
        VERIFY_CONTAINS(errorOf([&] { run.step(); }), "'ore' passes");
        run.restore(*start);
        run.step();
        QCOMPARE(run.amount(ore), 2.0);
        VERIFY_CONTAINS(errorOf([&] { simulationOf(camp).restore(*start); }), "another simulation");
    }

    void theScrubberShowsAnyTickInAnyOrder() {
        const Content content = contentOf(camp);
        colony::Scrubber scrubber({content.colony, {1}});
        for (const std::int64_t tick : {700, 3, 100'000, 99'999, 0, 16'384, 50'001, 50'002, 200'000}) {
            colony::Simulation direct(content.colony, {1});
            direct.step(tick);
            const colony::Simulation& shown = scrubber.seek(tick);
            QCOMPARE(shown.tick(), tick);
            QCOMPARE(shown.amount(ore), direct.amount(ore));
            QCOMPARE(shown.ledger().total(ore, colony::Direction::Consumed),
                     direct.ledger().total(ore, colony::Direction::Consumed));
        }
        QCOMPARE(scrubber.simulation().journal().events.size(), colony::Journal::most);
    }
};

QTEST_APPLESS_MAIN(ColonySimulationTest)
#include "colony_simulation_test.moc"
