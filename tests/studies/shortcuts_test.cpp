// Work that is left out because nobody reads it must never change an answer.

#include "core/analysis/compare/comparison.h"
#include "core/analysis/search/bearing.h"
#include "core/analysis/search/dials.h"
#include "core/analysis/studies/studies.h"
#include "core/analysis/wanted_metrics.h"
#include "tests/studies/small_pack.h"

using namespace steelyard;
using namespace steelyard::testing;

namespace {

constexpr std::string_view gear = R"(---
stats: {life: {}, dps: {formula: life * 2}}
bases:
  club: {slot: hand, level: 9, weight: 2, max_drop_level: 10, upgrade: u, modifiers: {stat: life, value: 4}}
  maul: {slot: hand, drop_level: 11, weight: 3, components: long}
affixes:
  hale:
    type: k
    tiers:
      low: {level: 2, max_level: 10, weight: [long: 3, any: 20], modifiers: {stat: life, min: 1, max: 9}}
      mid: {level: 10, weight: 15, modifiers: {stat: life, min: 5, max: 12}}
      top: {level: 11, weight: [long: 7, any: 9], modifiers: {stat: life, value: 30}}
upgrades: {u: {max_level: 3, success: 0.4, bonus: 50}}
drop_tables: {chest: {rolls: 2, entries: {any: {weight: 3}, club: {base: club, weight: 2}}}}
activities: {dig: {level: 10, drops: {chest: 5}, income: {gold: 20}}}
loadouts: {hero: {class: miner, level: 20, items: {base: club, upgrade: 1, affixes: {hale: mid}}}}
facilities: {well: {outputs: {food: 2}}}
techs: {plough: {rules: {facility: farm, output: 2}}}
)";

void gatherNumbers(const Value& value, std::vector<const Value*>& numbers) {
    if (value.node != nullptr && plainNumberOf(value)) {
        numbers.push_back(&value);
    }
    for (const Value* child : value.children) {
        gatherNumbers(*child, numbers);
    }
}

std::string studyOfLevels(int levels, std::string_view expect) {
    std::string list = "1";
    for (int level = 2; level <= levels; ++level) {
        list += ", " + std::to_string(level);
    }
    return std::string(gear) + "studies: {s: {run: odds, with: {base: axe}, for_each: {level: [" + list +
           "]}, expect: " + std::string(expect) + "}}\n";
}

} // namespace

class ShortcutsTest : public QObject {
    Q_OBJECT

    const PackPtr pack_ = smallPackWith(gear);
    const std::vector<std::pair<Query, std::string>> questions_{
        {{"fight", {{"seconds", "5"}, {"runs", "2"}}}, "dps"},
        {{"odds", {{"base", "axe"}, {"level", "10"}}}, "affix.hale"},
        {{"odds", {{"base", "pick"}, {"level", "10"}}}, "stat.life.mean"},
        {{"odds", {{"level", "10"}, {"at-least", "life=8"}}}, "match"},
        {{"odds", {{"activity", "dig"}, {"has", "hale"}}}, "hours.p50"},
        {{"roll", {{"level", "10"}, {"count", "300"}}}, "tier.hale.mid"},
        {{"upgrade", {{"track", "t"}, {"activity", "dig"}}}, "hours.mean"},
        {{"upgrade", {{"track", "u"}}}, "attempts.p90"},
        {{"loadout"}, "stat.dps"},
        {{"colony"}, "resource.food.min"},
        {{"colony", {{"runs", "5"}}}, "resource.food.produced.p50"}};

private Q_SLOTS:
    void aWantedMetricIsThatOfTheWholeAnswer() {
        for (const auto& [query, name] : questions_) {
            const double whole = analyse(query.analysis, pack_->content(), query.options).number(name);
            for (const std::string& pattern : {name, "*" + name.substr(3), name.substr(0, name.size() - 2) + "*"}) {
                QCOMPARE(analyseFor({pattern}, query.analysis, pack_->content(), query.options).number(name), whole);
            }
        }
        QVERIFY(analyseFor({"match"}, "odds", pack_->content(), {}).metric("affix.hale") == nullptr);
        QVERIFY(analyseFor({"afix.hale"}, "odds", pack_->content(), {}).metric("affix.hale") != nullptr);
    }

    void aNumberWithNoBearingMovesNothing() {
        std::vector<const Value*> numbers;
        gatherNumbers(pack_->root(), numbers);
        const auto board = std::make_shared<DialBoard>(*pack_);
        for (const auto& [query, name] : questions_) {
            const Metric now = *analyse(query.analysis, pack_->content(), query.options).metric(name);
            const Bearing bearing = bearingOn(pack_->content(), query, now);
            int ruledOut = 0;
            for (const Value* number : numbers) {
                const Dials dials(board, {Dial::at(*pack_, number->path())});
                for (const double moved : {*plainNumberOf(*number) - 1, *plainNumberOf(*number) + 1}) {
                    std::shared_ptr<const Content> content;
                    errorOf([&] { content = dials.contentAt({&moved, 1}); });
                    if (!content || bearing(*number, moved)) {
                        continue;
                    }
                    ++ruledOut;
                    const double then = analyseFor({name}, query.analysis, *content, query.options).number(name);
                    QVERIFY2(nearlyEqual(then, numberOf(now.value)), (name + ' ' + number->path().str()).c_str());
                }
            }
            QVERIFY2(ruledOut > 0, name.c_str());
        }
    }

    void aTurnedDialLeavesNothingBehind() {
        const auto board = std::make_shared<DialBoard>(*pack_);
        const auto sharpWith = [&](const char* path, double number) {
            const Dials dials(board, {Dial::at(*pack_, Path::parse(path))});
            return analyse("odds", *dials.contentAt({&number, 1}), axeOdds().options).number("affix.sharp");
        };
        QCOMPARE(sharpWith("affixes.sharp.weight", 30), 0.5);
        VERIFY_CONTAINS(errorOf([&] { sharpWith("affixes.hale.tiers.low.level", 11); }), "max_level");
        QCOMPARE(sharpWith("affixes.heavy.weight.any", 40), 0.2);
    }

    void oddsByLevelAreThoseOfEachLevel() {
        const Options match{{"has", "hale"}, {"lacks", "sharp"}};
        for (const auto& [asked, column] : {std::pair(match, "match"), std::pair(Options{}, "affix.hale")}) {
            Options options = asked;
            options.set("by-level", "12");
            const Table table = *analyse("odds", pack_->content(), options).table("by_level");
            const auto place = std::ranges::find(table.columns, column, &Column::key) - table.columns.begin();
            for (const std::vector<Datum>& row : table.rows) {
                options = asked;
                options.set("level", shownText(row.front(), Unit::Number));
                QCOMPARE(numberOf(row.at(place)), analyse("odds", pack_->content(), options).number(column));
            }
        }
    }

    void ofManyCombinationsOnlyTheWorstKeepsItsResult() {
        const auto outcomes = runStudies(*smallPackWith(studyOfLevels(70, "{affix.hale: {max: 40%}}")), {});
        QCOMPARE(outcomes[9].mark(), Mark::Failed);
        QCOMPARE(outcomes[9].verdicts.size(), 1U);
        QVERIFY(!outcomes[9].result.charts.empty());
        QCOMPARE(std::ranges::count_if(outcomes, [](const auto& one) { return !one.result.metrics.empty(); }), 1);
    }

    void aComparisonAsksOnlyTheGamesThatChanged() {
        const PackPtr before = smallPackWith("studies: {a: {run: colony}, b: {run: upgrade}}\n");
        const Comparison comparison = comparePacks(before, *withAssignments(*before, {{"upgrades.t.max_level", "3"}}));
        QCOMPARE(comparison.effects.front().study, "b");
        QVERIFY(std::ranges::count(comparison.effects, "a", &Effect::study) == 0);
        const StudyRequest request{.skips = [](const StudyOutcome& outcome) { return outcome.study.id == "a"; }};
        const auto outcomes = runStudies(*before, request);
        QVERIFY(outcomes[0].result.metrics.empty() && !outcomes[1].result.metrics.empty());
    }

    void movesThatAreNotListedAreStillCounted() {
        Comparison comparison{.values = {{{"affixes", "sharp"}}}, .asked = 1};
        comparison.effects.push_back({.moves = {{}}, .unlistedChanges = 4, .unlistedNoise = 2});
        const Result result = comparisonResult(comparison);
        QCOMPARE(result.number("metrics.moved"), 5.0);
        QCOMPARE(result.number("metrics.noise"), 2.0);
        VERIFY_CONTAINS(result.findings.back().str(), "only its largest");
    }
};

QTEST_GUILESS_MAIN(ShortcutsTest)
#include "shortcuts_test.moc"
