#include "core/analysis/output.h"
#include "core/analysis/registry.h"
#include "core/equipment/eligibility.h"
#include "tests/equipment/near.h"
#include "tests/equipment/random_items.h"

using namespace steelyard;
using namespace steelyard::testing;

namespace {

const std::string armoury = R"(
stats: {fire: {}, speed: {}}
classes: {knight: {bit: 0}, witch: {bit: 63}}
slots: {hand: {}, neck: {}}
affix_types: {any_kind: {tier_weights: {low: 3, high: 1}}}
rarities:
  plain: {weight: 3}
  magic: {weight: level / 10, affix_count: {1: 1}}
  unique: {weight: 0}
conflict_groups: {element: {}}
affixes:
  burning:
    type: any_kind
    groups: [element]
    tiers:
      low: {max_level: 29, modifiers: [{stat: fire, min: 0.1, max: 0.4, step: 0.1}]}
      high: {level: 20, modifiers: [{stat: fire, bands: [{min: 5, max: 6, weight: 3}, {min: 9, max: 9}]}]}
  icy: {type: any_kind, groups: [element], weight: [warm: 0, any: 6], slots: [hand], tiers: {low: {}}}
  hexed: {type: any_kind, classes: [witch], weight: [carved: 1], tiers: {low: {level: 5}}}
bases:
  axe: {slot: hand, classes: [knight], weight: 3}
  torch: {slot: hand, tags: [warm], level: 10}
  locket: {slot: neck, tags: [carved], drop_level: 50}
  sunbrand: {slot: hand, level: 90, weight: 5, rarity: unique, affixes: {burning: high, icy: low}}
)";

Result armouryOdds(const Options& options) {
    return analyse("odds", contentOf(armoury), options);
}

/// `count` affixes, each with the fields that `fieldsOf` gives it, and a rarity of six with three of each type.
std::string widePack(int count, const std::function<std::string(int)>& fieldsOf, const std::string& typeFields = "") {
    std::string yaml = "slots: {hand: {}}\nbases: {axe: {slot: hand}}\n"
                       "rarities: {rare: {affix_count: {6: 1}, type_limits: {k0: 3, k1: 3}}}\n"
                       "affix_types: {k0: {" +
                       typeFields + "}, k1: {" + typeFields + "}}\naffixes:\n";
    std::string groups = "conflict_groups:\n";
    for (int index = 0; index < count; ++index) {
        yaml += "  a" + std::to_string(index) + ": {type: k" + std::to_string(index % 2) +
                ", tiers: {t: {weight: 1}}, " + fieldsOf(index) + "}\n";
        groups += "  g" + std::to_string(index) + ": {}\n";
    }
    return yaml + groups;
}

/// Far outside what chance allows, so that thousands of comparisons pass together.
double samplingRoom(double chance, double trials) {
    return 5 * std::sqrt(std::max(chance * (1 - chance), 0.0) / trials) + (chance > 0 ? 4 / trials : 0);
}

} // namespace

class ItemOddsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exactOddsAndTheRollerAgreeWithEnumerationOnRandomPacks() {
        constexpr int trials = 40'000;
        for (int seed = 1; seed <= 150; ++seed) {
            ItemCase made = randomItemCase(seed);
            const Content content = contentOf(made.yaml);
            auto expected = enumeratedOdds(content, made.options);
            const Result exact = analyse("odds", content, made.options);
            made.options.set("count", std::to_string(trials));
            const Result rolled = analyse("roll", content, made.options);
            QCOMPARE(exact.method, Method::Exact);
            for (const Metric& metric : exact.metrics) {
                const std::string& name = metric.name;
                if (!name.starts_with("items_needed")) {
                    const std::string context = name + " of seed " + std::to_string(seed);
                    VERIFY_NEAR(exact.number(name), expected[name],
                                expected[name] == 0 && metric.unit == Unit::Chance ? 0 : 1e-12, context);
                    VERIFY_NEAR(rolled.number(name), expected[name],
                                metric.unit == Unit::Chance ? samplingRoom(expected[name], trials) : 0.05, context);
                }
            }
        }
    }

    void aWidePoolStaysExactAndRollsAlike() {
        for (const std::string typeFields : {"", "weight: 1"}) {
            const Content content = contentOf(
                widePack(200, [](int index) { return index < 2 ? "weight: 1e-6" : "weight: 7"; }, typeFields));
            const Result odds = analyse("odds", content, {{"has", "a2"}, {"has", "a4"}, {"lacks", "a3"}});
            QCOMPARE(odds.method, Method::Exact);
            const double faint = 1e-6 / 7 * (1.0 / 99 + 1.0 / 98 + 1.0 / 97);
            VERIFY_NEAR(odds.number("affix.a0"), faint, faint * 1e-8, typeFields);
            VERIFY_NEAR(odds.number("affix.a2"), (3 - faint) / 99, 1e-14, typeFields);
            VERIFY_NEAR(odds.number("match"), 6.0 / 99 / 98 * 96 / 99, 1e-11, typeFields);
            VERIFY_NEAR(analyse("roll", content, {}).number("affix.a2"), 3.0 / 99, samplingRoom(0.03, 1e5), typeFields);
        }
    }

    void smallTanglesInAWidePoolAgreeWithEnumeration() {
        const auto fields = [](int index) {
            // A chain of overlapping groups in each type, and one that crosses from one type to the other.
            const std::array<std::string, 8> groups{"g0", "g2", "g0, g1", "g2, g3", "g1", "g3, g4", "g4", ""};
            return "groups: [" + groups[std::min(index, 7)] + "], weight: " + std::to_string(1 + index * index);
        };
        for (const std::string limits : {"k0: 2, k1: 1", "k0: 4, k1: 4"}) {
            std::string yaml = widePack(13, fields);
            yaml.replace(yaml.find("6: 1"), 1, "4").replace(yaml.find("k0: 3, k1: 3"), 12, limits);
            const Content content = contentOf(yaml);
            const Options options{{"level", "5"}, {"has", "a2"}, {"has-group", "g4"}, {"lacks", "a1"}};
            const Result odds = analyse("odds", content, options);
            for (const auto& [name, expected] : enumeratedOdds(content, options)) {
                VERIFY_NEAR(odds.metric(name) == nullptr ? 0 : odds.number(name), expected, 1e-13, name);
            }
        }
    }

    void aLongDrawKeepsItsDigits() {
        std::string yaml = widePack(120, [](int /*index*/) { return "weight: 3"; });
        yaml.replace(yaml.find("6: 1"), 1, "60").replace(yaml.find("k0: 3, k1: 3"), 12, "k0: 30, k1: 40");
        const Result odds = analyse("odds", contentOf(yaml), {});
        VERIFY_NEAR(odds.number("count.60"), 1.0, 1e-12, "");
        VERIFY_NEAR(odds.number("affix.a0") + odds.number("affix.a1"), 1.0, 1e-12, "");
    }

    void aPoolTooTangledForTheBudgetIsSampledAndSaysSo() {
        const auto ring = [](int index) {
            return "groups: [g" + std::to_string(index) + ", g" + std::to_string((index + 1) % 100) + "]";
        };
        const Result odds = analyse("odds", contentOf(widePack(100, ring)), {});
        QCOMPARE(odds.method, Method::Sampled);
        VERIFY_CONTAINS(odds.findings.back().str(), "sampled");
        const Interval bounds = odds.metric("affix.a7")->interval.value();
        VERIFY_NEAR((bounds.low + bounds.high) / 2, 0.06, bounds.high - bounds.low, "");
    }

    void drawsTheBaseAndTheRarityWhenLeftOut() {
        // At level 10 the axe is three of four drops, and magic is one of four rarities.
        const Result odds = armouryOdds({{"level", "10"}});
        QCOMPARE(odds.number("count.0"), 0.75);
        QCOMPARE(odds.number("affix.burning"), 0.25 * (0.75 * 3 / 9 + 0.25));
        QCOMPARE(odds.number("affix.hexed"), 0.0);
        QCOMPARE(armouryOdds({{"rarity", "magic"}}).number("affix.icy"), 6.0 / 9);
    }

    void aUniqueKeepsItsOwnAffixes() {
        for (const char* analysis : {"odds", "roll"}) {
            const Result result = analyse(analysis, contentOf(armoury), {{"base", "sunbrand"}, {"rarity", "magic"}});
            QCOMPARE(result.number("tier.burning.high"), 1.0);
            QCOMPARE(result.number("group.element"), 1.0);
            QCOMPARE(result.number("count.2"), 1.0);
        }
    }

    void valueThresholdsFollowStepsAndBands() {
        const auto match = [](const char* floor) {
            return armouryOdds({{"base", "torch"}, {"rarity", "magic"}, {"level", "25"}, {"at-least", floor}})
                .number("match");
        };
        QCOMPARE(match("fire=0.3"), 0.75 * 0.5 + 0.25);
        QCOMPARE(match("fire=6"), 0.25 * (0.75 * 0.5 + 0.25));
        QCOMPARE(match("speed=0"), 1.0);
    }

    void countsTheItemsNeeded() {
        const Result odds =
            armouryOdds({{"base", "torch"}, {"rarity", "magic"}, {"level", "25"}, {"has", "burning:high+"}});
        QCOMPARE(odds.number("items_needed.p50"), 3.0);
        QCOMPARE(odds.number("items_needed.p99"), 17.0);
        const Result never = armouryOdds({{"base", "torch"}, {"rarity", "magic"}, {"has", "burning:high"}});
        QVERIFY(std::holds_alternative<std::monostate>(never.metric("items_needed.p50")->value));
        VERIFY_CONTAINS(never.findings.back().str(), "needs item level 20");
    }

    void chartsTheOddsAtEachLevelWhereTheyTurn() {
        const Result odds =
            armouryOdds({{"base", "torch"}, {"rarity", "magic"}, {"has", "burning:high"}, {"by-level", "40"}});
        const Series& series = odds.chart("by_level")->series.at(0);
        QCOMPARE(series.x, (std::vector<double>{1, 20, 30, 40}));
        QCOMPARE(series.y, (std::vector<double>{0, 0.25, 1, 1}));
    }

    void saysWhyAnAffixCannotRoll() {
        const equipment::Content content = contentOf(armoury).equipment;
        const auto why = [&](const char* base, const char* rarity, int level, const char* affix,
                             std::optional<int> tier = {}) {
            return whyBlocked(content, {content.bases.find(base), content.rarities.find(rarity), level},
                              content.affixes.find(affix), tier)
                .str();
        };
        QCOMPARE(why("axe", "magic", 1, "icy"), "");
        QCOMPARE(why("axe", "plain", 1, "icy"), "plain items have no affixes");
        QCOMPARE(why("torch", "magic", 1, "icy"), "its weight is 0 on bases tagged warm");
        QCOMPARE(why("locket", "magic", 1, "icy"), "it rolls only in these slots: hand");
        QCOMPARE(why("axe", "magic", 9, "hexed"), "it rolls only on bases for these classes: witch");
        QCOMPARE(why("torch", "magic", 9, "hexed"), "it needs a base tagged carved");
        QCOMPARE(why("locket", "magic", 1, "hexed"), "it needs item level 5");
        QCOMPARE(why("axe", "magic", 30, "burning", 0), "it rolls only up to item level 29");
        QCOMPARE(why("sunbrand", "magic", 30, "burning", 0), "sunbrand has fixed affixes");
        const Result odds = armouryOdds({{"base", "locket"}, {"rarity", "magic"}, {"level", "5"}});
        QCOMPARE(tableCsv(*odds.table("blocked")), "affix,reason\nicy,it rolls only in these slots: hand\n");
    }

    void refusesWhatItCannotAnswer() {
        VERIFY_CONTAINS(errorOf([] { armouryOdds({{"has", "burning:hihg+"}}); }), "high");
        VERIFY_CONTAINS(errorOf([] { armouryOdds({{"at-least", "fire"}}); }), "STAT=NUMBER");
        VERIFY_CONTAINS(errorOf([] { armouryOdds({{"level", "0"}}); }), "no base drops at item level 0");
    }
};

QTEST_APPLESS_MAIN(ItemOddsTest)
#include "item_odds_test.moc"
