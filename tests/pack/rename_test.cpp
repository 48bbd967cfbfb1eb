#include "core/analysis/validation.h"
#include "core/equipment/codes.h"
#include "core/pack/rename.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;

namespace {

/// `@` stands wherever the ID that is renamed is meant, and `old` wherever the same word means something else.
std::string spelt(const char* yaml, const char* id) {
    return QString(yaml).replace('@', id).toStdString() + "\npack: {}\n";
}

PackPtr renamed(const std::string& yaml, const char* path, const std::string& newId) {
    const PackPtr pack = packOf(yaml);
    return Pack::read(renameId(*pack, allMentions(*pack), Path::parse(path), newId));
}

} // namespace

class RenameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsWhatRefersToItAndNothingElse_data() {
        QTest::addColumn<QString>("yaml");
        QTest::newRow("resources.old") << R"(
x-recipe: &recipe {@: 1}
resources: {@: {name: old}, older: {substitutes: {resource: "@"}}}  # old
facilities: {old: {inputs: *recipe, outputs: *recipe, tags: old}}
events: {e: {when: stock.@ > stock.older + stock.@}}
colonies: {c: {duration: 1, facilities: {old: 1}}}
variants: {v: {set: {resources.@.max: 1, facilities.old.cost.@: 2, facilities.old.storage: {@: 3}}}}
studies: {s: {run: colony, expect: {resource.@.end: {min: 0}, facility.old.batches: {min: 0}, resource.*.end: {min: 0}}}})";
        QTest::newRow("resources.OLD") << R"(
resources: {@: {}}
studies: {s: {run: upgrade, expect: {level.10.cost.@: {min: 0}, level.*.cost.@: {min: 0}, level.1.success: {min: 0}}}})";
        QTest::newRow("resources.Old") << R"(
resources: {@: {}}
studies: {s: {run: flows, expect: {bottleneck: {equals: @}}}, t: {run: judge, expect: {outcome: {equals: old}}}})";
        QTest::newRow("classes.Old") << R"(
classes: {@: {bit: 0}}
studies: {s: {run: parity, expect: {strongest: {equals: "@"}, weak*: {equals: @}}}})";
        QTest::newRow("affixes.a.tiers.Old") << R"(
affix_types: {k: {}}
rarities: {old: {}}
affixes: {a: {type: k, tiers: {@: {code: 1}}}, b: {type: k, tiers: {old: {}}}}
studies: {s: {run: decode, expect: {affix.a.tier: {equals: @}, affix.b.tier: {equals: old}, rarity: {equals: old}}}})";
        QTest::newRow("stats.old") << R"(
stats: {@: {}, old_age: {}, dps: {formula: @ * old_age}}
upgrades: {t: {max_level: 1, params: {old: 1}, success: old}}
studies: {s: {run: odds, with: {at_least: [@=5]}}})";
        QTest::newRow("upgrades.t.params.old") << R"(
upgrades:
  t: {max_level: 2, params: {@: 1}, success: @, levels: {1: {success: @ / 2}}}
  u: {max_level: 2, params: {old: 1}, success: old}
variants: {v: {set: {upgrades.t.params.@: 0.5, upgrades.t.success: @ ^ 2, upgrades.u.success: old ^ 2}}})";
        QTest::newRow("affixes.a.tiers.old") << R"(
slots: {s: {}}
rarities: {r: {}}
affix_types: {k: {}}
affixes: {a: {type: k, tiers: {@: {code: 1}}}, b: {type: k, tiers: {old: {}}}}
bases: {u: {slot: s, rarity: r, affixes: {a: @, b: old}}}
studies: {s: {run: odds, with: {has: ["a:@+", "b:old"]}, expect: {tier.a.@: {min: 0}, tier.b.old: {min: 0}}}})";
        QTest::newRow("gomoku_players.old") << R"(
gomoku_rules: {old: {}}
gomoku_players: {@: {}, p: {}}
studies: {s: {run: match, with: {player: [p, @]}, for_each: {rules: [old]}, expect: {player.@.score: {min: 0}}}})";
    }

    void followsWhatRefersToItAndNothingElse() {
        QFETCH(const QString, yaml);
        const PackPtr after = renamed(spelt(qPrintable(yaml), "old"), QTest::currentDataTag(), "fresh");
        QCOMPARE(after->sources().files[0].document->text(), spelt(qPrintable(yaml), "fresh"));
        QCOMPARE(linesOf(errorsOf(*after)), "");
    }

    void keepsCodesAndWeightsThatWentByTheOldId() {
        const std::string yaml =
            "slots: {s: {}}\nbases: {axe: {slot: s}}\naffix_types: {k: {tier_weights: {rare: 25}}}\n"
            "affixes: {a: {type: k, tiers: {rare: {}}}, z: {type: k, tiers: {unlisted: {}}}}";
        const std::uint32_t tierCode = equipment::defaultCode({"affixes", "a", "tiers", "rare"});
        QCOMPARE(renamed(yaml, "bases.axe", "hatchet")->content().equipment.bases.items[0].code,
                 equipment::defaultCode({"bases", "axe"}));
        QCOMPARE(renamed(yaml, "affixes.a", "b")->content().equipment.affixes.items[0].tiers[0].code, tierCode);
        const equipment::Tier tier =
            renamed(yaml, "affixes.a.tiers.rare", "fine")->content().equipment.affixes.items[0].tiers[0];
        QCOMPARE(tier.code, tierCode);
        QCOMPARE(tier.weight->at(0).weight, 25.0);
        const PackPtr listed = renamed(yaml, "affixes.z.tiers.unlisted", "rare");
        QCOMPARE(listed->content().equipment.affixes.items[1].tiers[0].weight->at(0).weight, 0.0);
        QVERIFY(!renamed(yaml, "bases.axe", "Axe")->content().equipment.bases.items[0].code);
    }

    void leavesTheOtherUsesOfAnAnchorAsTheyWere() {
        const std::string yaml = R"(
slots: {s: {}}
bases: {axe: &axe {slot: s}, maul: {<<: *axe, level: 5}}
affix_types: {k: {tier_weights: {low: 70, high: 5}}}
affixes:
  a: &a {type: k, tiers: {low: &low {level: 2}, high: *low}}
  b: *a)";
        for (const char* path : {"bases.axe", "affixes.a", "affixes.a.tiers.low"}) {
            const PackPtr after = renamed(yaml, path, "aa");
            QCOMPARE(linesOf(after->errors()), "");
            const auto& equipment = after->content().equipment;
            QVERIFY(!equipment.bases.items[1].code);
            QVERIFY(!equipment.affixes.items[0].tiers[1].weight);
            QCOMPARE(equipment.affixes.items[1].tiers[0].id, "low");
            QVERIFY(!equipment.affixes.items[1].tiers[0].code);
        }
    }

    void followsAMetricWhoseWildcardComesFirst() {
        const auto metricsAfter = [](const std::string& othersTier, const std::string& metric) {
            const PackPtr after =
                renamed("affix_types: {k: {}}\naffixes: {a: {type: k, tiers: {epic: {}}}, b: {type: k, "
                        "tiers: {" +
                            othersTier + ": {}}}}\nstudies: {s: {run: odds, expect: {\"" + metric + "\": {min: 0}}}}",
                        "affixes.a.tiers.epic", "mythic");
            return listOf(after->root().find({"studies", "s", "expect"})->childSteps()).str();
        };
        QCOMPARE(metricsAfter("rare", "tier.*.epic"), "tier.*.mythic");
        QCOMPARE(metricsAfter("rare", "*.epic"), "*.mythic");
        QCOMPARE(metricsAfter("epic", "tier.*.epic"), "tier.*.epic, tier.a.mythic");
        QCOMPARE(metricsAfter("mythic", "tier.*.epic"), "tier.a.mythic");
        QCOMPARE(metricsAfter("epic", "tier.b*.epic"), "tier.b*.epic");
    }

    void keepsTechsAndEventsApart() {
        const std::string yaml = "techs: {t: {}}\nevents: {e: {at: 1}}\n"
                                 "resources: {a: {}, b: {substitutes: {resource: a, requires: e}}}";
        VERIFY_CONTAINS(errorOf([&] { renamed(yaml, "events.e", "t"); }), "could not tell 't' from techs.t");
        VERIFY_CONTAINS(errorOf([&] { renamed(yaml, "techs.t", "e"); }), "could not tell 'e' from events.e");
    }

    void refusesAnIdThatWouldMeanSomethingElse() {
        const std::string yaml = "stats: {a: {}, b: {}, c: {}, d: {formula: c * 2}}\n"
                                 "upgrades: {t: {max_level: 1, params: {p: 1}, success: p}}";
        VERIFY_CONTAINS(errorOf([&] { renamed(yaml, "stats.c", "a-b"); }), "could not read 'a-b'");
        VERIFY_CONTAINS(errorOf([&] { renamed(yaml, "stats.c", "12"); }), "could not read '12'");
        VERIFY_CONTAINS(errorOf([&] { renamed(yaml, "stats.c", "B"); }), "stats.b exists already");
        VERIFY_CONTAINS(errorOf([&] { renamed(yaml, "stats.a", "x y"); }), "cannot be an ID");
        VERIFY_CONTAINS(errorOf([&] { renamed(yaml, "stats.d.formula", "f"); }), "not a record");
    }
};

QTEST_APPLESS_MAIN(RenameTest)
#include "rename_test.moc"
