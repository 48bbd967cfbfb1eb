#include "core/analysis/output.h"
#include "core/analysis/registry.h"
#include "core/equipment/roller.h"
#include "core/equipment/wardrobe.h"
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

/// Stats that multiply, a set, and a requirement, so that no item is the best by itself.
constexpr std::string_view tangled = R"(
stats: {hit: {}, speed: {decimals: 2}, strength: {}, dps: {decimals: 2, formula: hit * speed}}
classes: {a: {bit: 0, stats: {hit: 10, speed: 1}}}
slots: {hand: {}, head: {}, ring: {count: 2}}
rarities: {magic: {affix_count: {1: 1, 2: 1}}}
affix_types: {k: {}}
affixes:
  hard: {type: k, tiers: {t: {modifiers: [{stat: hit, min: 1, max: 12}]}}}
  fast: {type: k, tiers: {t: {modifiers: [{stat: speed, op: percent, min: 5, max: 40}]}}}
  strong: {type: k, tiers: {t: {modifiers: [{stat: strength, min: 3, max: 9}]}}}
sets: {pair: {bonuses: {2: {modifiers: [{stat: dps, op: more, value: 25}]}}}}
bases:
  club: {slot: hand, modifiers: [{stat: hit, value: 5}]}
  maul: {slot: hand, requires: {stats: {strength: 6}}, modifiers: [{stat: hit, value: 20}]}
  cap: {slot: head, set: pair}
  helm: {slot: head, modifiers: [{stat: hit, value: 3}]}
  sun: {slot: ring, set: pair}
  band: {slot: ring}
)";

/// The most of a stat in any outfit that can be worn, by trying them all.
double mostByTrial(const equipment::Content& content, equipment::Outfit finds, Ref<equipment::Stat> stat,
                   std::vector<const equipment::Gear*> outfit = {}) {
    equipment::StatSheet sheet(content, content.classes.items[0].stats);
    double most = 0;
    if (misfitsIn(content, {{0}}, outfit, sheet).empty()) {
        gatherTerms(content, outfit, sheet.changeTerms());
        most = sheet.value(stat);
    }
    for (std::size_t next = 0; next < finds.size(); ++next) {
        const auto slotOf = [&](const equipment::Gear* gear) { return content.bases[gear->item.base].slot; };
        if (std::ranges::count(outfit, slotOf(finds[next]), slotOf) < content.wearSlots[slotOf(finds[next])].count) {
            outfit.push_back(finds[next]);
            most = std::max(most, mostByTrial(content, finds.subspan(next + 1), stat, outfit));
            outfit.pop_back();
        }
    }
    return most;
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

    void playersComeCloseToTheBestOfAllOutfits() {
        using namespace equipment;
        const equipment::Content content = contentOf(tangled).equipment;
        const Ref<Stat> dps = content.stats.find("dps");
        const Roller roller(content, sourceOf(content, {}));
        const Taste taste(content, dps, dps);
        GearMaker maker(content);
        constexpr int players = 30;
        double reached = 0;
        for (int player = 0; player < players; ++player) {
            Random random(1, player);
            Wardrobe wardrobe(content, {0}, taste);
            wardrobe.advance(1, {});
            std::vector<std::shared_ptr<const Gear>> kept;
            std::vector<const Gear*> finds;
            while (finds.size() < 14) {
                finds.push_back(kept.emplace_back(taste.appraise(maker.make(roller.roll(random)))).get());
                wardrobe.find(kept.back());
                wardrobe.dress();
            }
            const double share = wardrobe.stat(dps) / mostByTrial(content, finds, dps);
            QVERIFY(share <= 1);
            reached += share / players;
        }
        QVERIFY(reached > 0.99);
    }

    void saysWhatIsMissingOrAtOdds() {
        VERIFY_CONTAINS(errorOf([] { analyse("parity", contentOf(""), {}); }), "needs `classes`");
        const Content content = contentOf(world(base("axe", "slot: hand", 1)));
        VERIFY_CONTAINS(errorOf([&] { analyse("parity", content, {{"hours", "3"}}); }), "go with --activity");
    }
};

QTEST_APPLESS_MAIN(ParityTest)
#include "parity_test.moc"
