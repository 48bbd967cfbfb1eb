#include "core/colony/engine.h"
#include "tests/colony/colony_support.h"
#include "tests/colony/plain_colony.h"

using namespace steelyard;
using namespace steelyard::testing;

namespace {

/// Writes a random colony. A tame one has only what playPlainly knows; a wild one has every rule, and awkward numbers.
class ColonyMaker {
public:
    ColonyMaker(std::uint64_t seed, bool wild) : random_(seed, 0), wild_(wild) {}

    /// The same seed gives the same records, and `order` shuffles them.
    std::string yaml(std::uint64_t order = 0) {
        std::vector<std::string> records;
        records.reserve(resourceCount + facilityCount);
        for (int at = 0; at < resourceCount; ++at) {
            records.push_back(resource(at));
        }
        for (int at = 0; at < facilityCount; ++at) {
            records.push_back(facility(at));
        }
        records.push_back(fill("techs: {t: {cost: %1, rules: %2}}", amounts(1, 1), rules()));
        records.push_back(
            fill("missions: {m: {cost: %1, workers: 2, duration: 9, reward: %2}}", amounts(0, 1), amounts(1, 2)));
        records.push_back(event("e0", fill("at: %1, repeat: %2", below(20), 3 + below(30))));
        records.push_back(event("e1", wild_ ? "every: 15" : "at: 5, repeat: 17.5"));
        records.push_back(event("e2", wild_ ? fill("when: stock.r0 < %1", number()) : "at: 31, repeat: 99"));
        records.push_back(settlement());
        Random shuffler(order, 1);
        std::string text = "pack: {name: Random, format: 1}\n";
        while (!records.empty()) {
            std::swap(records[shuffler.below(records.size())], records.back());
            text += "---\n" + records.back() + "\n";
            records.pop_back();
        }
        return text;
    }

private:
    static constexpr int resourceCount = 6;
    static constexpr int facilityCount = 6;

    template <class... Arguments>
    static std::string fill(const char* pattern, const Arguments&... arguments) {
        return Core::tr(pattern).arg(arguments...).str();
    }

    int below(int bound) { return static_cast<int>(random_.below(bound)); }
    const char* oneOf(std::initializer_list<const char*> words) { return words.begin()[random_.below(words.size())]; }
    double number() { return wild_ ? (1 + below(5'000'000)) / 1e6 : (1 + below(20)) / 4.0; }
    std::string factor() { return wild_ ? oneOf({"0", "0.333", "1.15", "2.7"}) : oneOf({"0", "0.5", "1.5", "2"}); }

    std::string amounts(int least, int most, double scale = 1) {
        std::string text;
        const int first = below(resourceCount);
        for (int left = least + below(most - least + 1); left > 0; --left) {
            text += fill("r%1: %2, ", (first + left) % resourceCount, number() * scale);
        }
        return "{" + text + "}";
    }

    std::string rules() {
        return fill("[{facility: f%1, %2: %3}, {resource: r%4, %5: %6}]", below(facilityCount),
                    oneOf({"speed", "speed", "input", "output"}), factor(), below(resourceCount),
                    oneOf({"output", "need", "max"}), factor());
    }

    std::string resource(int at) {
        std::string rest = wild_ && below(2) == 0 ? "decay: 0.013, pollution: 0.3, " : "";
        if (below(2) == 0) {
            rest += fill("substitutes: [{resource: r%1, ratio: %2}, {resource: r%3, requires: %4}]",
                         (at + 1 + below(2)) % resourceCount, wild_ ? number() : 2, (at + 3) % resourceCount,
                         wild_ ? "e1" : "");
        }
        return fill("resources: {r%1: {start: %2, max: %3, %4}}", at, below(60), 20 + below(80), rest);
    }

    std::string facility(int at) {
        const std::string recipe =
            fill("inputs: %1, outputs: %2, cycle: %3", amounts(0, at < 2 ? 0 : 4), amounts(1, 2), number());
        const std::string building = fill("cost: %1, cost_growth: 1.5, build_time: %2, storage: %3", amounts(1, 2, 4),
                                          below(3) * 4, amounts(0, 1));
        return fill("facilities: {f%1: {%2, %3, priority: %4, workers: %5, when_full: %6}}", at, recipe, building,
                    below(3), below(3), oneOf({"waste", "wait"}));
    }

    std::string event(const char* id, const std::string& trigger) {
        return fill("events: {%1: {%2, duration: %3, rules: %4, grant: %5}}", id, trigger, below(12), rules(),
                    amounts(0, 2, below(2) == 0 ? 4 : -4));
    }

    std::string settlement() {
        std::string owned;
        for (int at = 0; at < facilityCount; ++at) {
            owned += fill("f%1: %2, ", at, below(3));
        }
        const std::string plan = fill("[{build: f%1}, %2{research: t}, {build: f%3}]", below(facilityCount),
                                      wild_ ? "{mission: m}, " : "", below(facilityCount));
        const std::string people =
            fill("{start: 8, min: 2, max: 14, needs: %1, growth: 0.25, loss: 0.5}", amounts(1, 2, 0.0625));
        return fill("colonies: {c: {tick: %1, duration: 90, facilities: {%2}, events: [e2, e0, e1], plan: %3, "
                    "population: %4, governor: %5}}",
                    oneOf({"0.5", "1", "4"}), owned, plan, people, wild_ && below(2) == 0 ? "true" : "false");
    }

    Random random_;
    bool wild_;
};

std::vector<Datum> valuesOf(const Result& result) {
    std::vector<Datum> values(result.metrics.size());
    std::ranges::transform(result.metrics, values.begin(), &Metric::value);
    return values;
}

/// Without the rows that only a lone run keeps.
std::vector<double> comparableColumn(const colony::Model& model, const colony::Engine& engine, int run) {
    std::vector<double> column = engine.column(run);
    for (const Ref<colony::Resource> resource : model.resources) {
        column[rowOf(resource) + colony::StockRow::FirstEmpty] = column[rowOf(resource) + colony::StockRow::FirstFull] =
            0;
    }
    return column;
}

} // namespace

class ColonyPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithAPlainReadingOfTheRules() {
        for (int seed = 0; seed < 100; ++seed) {
            const std::string yaml = ColonyMaker(seed, false).yaml();
            const Content content = contentOf(yaml);
            const Result result = analyse("colony", content, {});
            std::vector<std::string> names;
            for (const std::string& id : content.colony.resources.ids()) {
                for (const char* figure : {".end", ".produced", ".consumed", ".wasted"}) {
                    names.push_back("resource." + id + figure);
                }
            }
            names.insert(names.end(), {"starved.ticks", "population.end"});
            const std::vector<double> expected = playPlainly(content.colony, content.colony.colonies[{0}]);
            for (std::size_t at = 0; at < names.size(); ++at) {
                QVERIFY2(result.number(names[at]) == expected[at], (names[at] + "\n" + yaml).c_str());
            }
        }
    }

    void theLedgerBalancesAndNoStockIsBelowZero() {
        for (int seed = 0; seed < 100; ++seed) {
            colony::Simulation run(contentOf(ColonyMaker(seed, true).yaml()).colony, {0}, seed);
            while (!run.finished()) {
                run.step();
                const colony::Ledger ledger = run.ledger();
                for (const Ref<colony::Resource> resource : run.resources()) {
                    const auto total = [&](colony::Direction direction) {
                        return colony::toMillionths(ledger.total(resource, direction));
                    };
                    using enum colony::Direction;
                    const double start = colony::toMillionths(run.content().resources[resource].start);
                    QVERIFY(colony::toMillionths(run.amount(resource)) ==
                            start + total(Produced) - total(Consumed) - total(Wasted));
                    QVERIFY(run.amount(resource) >= 0 && run.amount(resource) <= *run.cap(resource));
                }
                QVERIFY(
                    std::ranges::all_of(ledger.entries, [](const colony::Entry& entry) { return entry.amount >= 0; }));
            }
        }
    }

    void everyBatchIsRunOrBookedAsMissed() {
        for (int seed = 0; seed < 60; ++seed) {
            colony::Content content = contentOf(ColonyMaker(seed, true).yaml()).colony;
            colony::Colony& fixed = content.colonies.items.front();
            fixed.plan.clear();
            fixed.governor = false;
            for (colony::Event& event : content.events.items) {
                std::erase_if(event.rules, [](const colony::Rule& rule) { return rule.speed > 1; });
            }
            colony::Simulation run(content, {0});
            run.step(200);
            for (const colony::FacilityUse& use : run.ledger().facilities) {
                // What is left over is the batch under way.
                const double left = use.copies * run.time() / content.facilities[use.facility].cycle - use.capacity();
                QVERIFY(left > -0.01 && left < 1.01);
            }
        }
    }

    void recordOrderChangesNothing() {
        for (int seed = 0; seed < 20; ++seed) {
            const Result first = colonyResult(ColonyMaker(seed, true).yaml(1));
            const Result second = colonyResult(ColonyMaker(seed, true).yaml(2));
            QVERIFY(valuesOf(first) == valuesOf(second));
            QCOMPARE(findingsOf(first), findingsOf(second));
        }
    }

    void everyVectorWidthAgrees() {
        for (int seed = 0; seed < 40; ++seed) {
            const Content content = contentOf(ColonyMaker(seed, true).yaml());
            const colony::Model model(content.colony, {0});
            const int runs = colony::manyLanes - seed % 3;
            for (const colony::Ticker& ticker : colony::tickers()) {
                colony::Engine many(model, 1, 0, runs, ticker);
                many.advanceTo(150);
                for (const int run : {0, seed % runs, runs - 1}) {
                    colony::Engine one(model, 1, run, 1, run == 0 ? ticker : colony::tickers().back());
                    one.advanceTo(150);
                    QVERIFY2(comparableColumn(model, many, run) == comparableColumn(model, one, 0),
                             ticker.name.c_str());
                }
            }
        }
    }

    void everyThreadCountAgrees() {
        for (int seed = 0; seed < 4; ++seed) {
            const Content content = contentOf(ColonyMaker(seed, true).yaml());
            const Result one = analyse("colony", content, {{"runs", "289"}}, {.threads = 1});
            const Result all = analyse("colony", content, {{"runs", "289"}});
            QVERIFY(valuesOf(one) == valuesOf(all));
            QVERIFY(one.table("ledger")->rows == all.table("ledger")->rows);
            QVERIFY(one.chart("stocks")->series.front().high == all.chart("stocks")->series.front().high);
        }
    }

    void aThresholdOnlySavesLookingAtACondition() {
        for (int seed = 0; seed < 40; ++seed) {
            const std::string yaml = ColonyMaker(seed, true).yaml();
            std::string everyTick = yaml;
            everyTick.insert(everyTick.find("stock.r0 <"), "0 * time + ");
            QVERIFY(valuesOf(colonyResult(yaml)) == valuesOf(colonyResult(everyTick)));
        }
    }
};

QTEST_APPLESS_MAIN(ColonyPropertiesTest)
#include "colony_properties_test.moc"
