#include "core/equipment/codes.h"
#include "core/equipment/weights.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;

namespace {

const std::string smithy = R"(
resources: {gold: {}}
stats: {might: {}}
slots: {hand: {}, foot: {}}
affix_types: {k: {tier_weights: {t: 1}}}
rarities: {magic: {affix_count: {1: 1}}}
conflict_groups: {g: {}}
affixes: {sharp: {type: k, groups: [g], tiers: {t: {}}}}
bases: {axe: {slot: hand, tags: [heavy]}}
---
)";

void addFault(const std::string& yaml, const char* words, const char* path) {
    QTest::newRow(QByteArray(yaml.c_str()).simplified()) << QString(yaml.c_str()) << QString(words) << QString(path);
}

std::string modifier(const std::string& fields) {
    return "components: {c: {modifiers: [{stat: might, " + fields + "}]}}";
}

std::string track(const std::string& fields) {
    return "upgrades: {t: {max_level: 9, " + fields + "}}";
}

} // namespace

class EquipmentChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsNothingInSoundContent() {
        QCOMPARE(problemsOf(smithy), "");
        // These go above 1 only where no item can be.
        QCOMPARE(problemsOf(smithy + track("success: 0.25 * (fails + 1)")), "");
        QCOMPARE(problemsOf(smithy + track("success: 0.3 * (fails + 1), pity: 4")), "");
    }

    void namesOneFaultOnceAtItsPlace_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("path");
        addFault("classes: {a: {bit: 0}, b: {bit: 0}}", "belongs to a; 1 is free", "classes.b.bit");
        addFault("classes: {a: {}, b: {bit: 0}}", "bit", "classes.a");
        addFault("affix_types: {j: {weight: 2}}", "k has no `weight`, but j has", "affix_types.k");
        addFault("stats: {a: {min: 2, max: 1}}", "above the `max`", "stats.a.min");
        addFault("stats: {a: {formula: b + might}, b: {formula: a}}", "loop: a, b, a", "stats.a.formula");
        addFault(modifier("value: 1, min: 1, max: 2"), "exactly one", "components.c.modifiers.0");
        addFault(modifier("op: more"), "exactly one", "components.c.modifiers.0");
        addFault(modifier("min: 1"), "both `min` and `max`", "components.c.modifiers.0");
        addFault(modifier("min: 0, max: 9, step: 1e-30"), "too fine", "components.c.modifiers.0");
        addFault(modifier("bands: [{min: 3, max: 2}]"), "above the `max`", "modifiers.0.bands.0");
        addFault(modifier("bands: [{min: 1, max: 2, weight: 0}]"), "some band", "modifiers.0.bands");
        addFault("affixes: {a: {type: k, tiers: {t: {level: 5, max_level: 4}}}}", "below the `level`", "t.max_level");
        addFault("rarities: {r: {affix_count: {1: 0}}}", "some count", "rarities.r.affix_count");
        addFault("bases: {b: {slot: hand, level: 9, max_drop_level: 8}}", "starts to drop", "b.max_drop_level");
        addFault("bases: {b: {slot: hand, affixes: {sharp: tt}}}", "no tier 'tt'", "bases.b.affixes.sharp");
        addFault("classes: {c: {bit: 0}}\nloadouts: {l: {class: c, items: [{base: axe, affixes: {sharp: x}}]}}",
                 "no tier 'x'", "items.0.affixes.sharp");
        addFault("bases: {a: {slot: hand, code: 7}, b: {slot: hand, code: 7}}",
                 "also that of bases.a; `code: ", "bases.b.code");
        addFault("drop_tables: {a: {entries: {e: {table: b}}}, b: {entries: {e: {table: a}}}}", "loop: a, b, a",
                 "a.entries.e.table");
        addFault("drop_tables: {a: {entries: {e: {nothing: true, base: axe}}}}", "only one of", "a.entries.e");
        addFault(track("success: 1, params: {Fails: 1}"), "cannot be called", "params.Fails");
        addFault(track("success: 1, levels: {2-5: {}, 5: {}}"), "5 overlap 2-5", "levels.5");
        addFault(track("success: 1, levels: {8-10: {}}"), "beyond", "levels.8-10");
        addFault(track("levels: {0-3: {success: 1}}"), "chance for level 4", "upgrades.t");
        addFault(track("success: 1 - level / 4"), "-0.25 when level = 5", "t.success");
        addFault(track("success: 0.3 + 0.3 * fails"), "fails = 3", "t.success");
        addFault(track("success: 1, levels: {4-6: {cost: {gold: 5 - level}}}"), "negative", "levels.4-6.cost.gold");
        addFault(track("success: 1, bonus: 1 / (9 - level)"), "no finite value when level = 9", "t.bonus");
        addFault(track("success: 0.5, on_fail: [{chance: 0.7}, {chance: level / 10}]"), "110%", "t.on_fail");

        addFault("affixes: {a: {type: k, weight: [haevy: 1, any: 1], tiers: {t: {}}}}",
                 "warning: no base has the tag 'haevy'", "a.weight.haevy");
        addFault("affixes: {a: {type: k, slots: [foot], tiers: {t: {}}}}", "warning: a can never roll", "affixes.a");
        addFault("affixes: {a: {type: k, tiers: {t: {}, u: {}}}}", "warning: the tier u can never roll", "a.tiers.u");
        addFault("rarities: {r: {affix_count: {2: 1}}}\naffixes: {a: {type: k, groups: [g], tiers: {t: {}}}}",
                 "at most 1: axe", "r.affix_count");
    }

    void namesOneFaultOnceAtItsPlace() {
        QFETCH(const QString, yaml);
        QFETCH(const QString, words);
        QFETCH(const QString, path);
        const std::string problems = problemsOf(smithy + yaml.toStdString() + '\n');
        QVERIFY2(split(trimmed(problems), '\n').size() == 1, problems.c_str());
        VERIFY_CONTAINS(problems, words.toStdString());
        VERIFY_CONTAINS(problems, path.toStdString());
    }

    void anAffixOfAUniqueNeedNotRoll() {
        QCOMPARE(problemsOf(smithy + "affixes: {a: {type: k, weight: 0, tiers: {t: {}}}}\n"
                                     "bases: {b: {slot: foot, rarity: magic, affixes: {a: t}}}\n"),
                 "");
    }

    void defaultCodesNeverChange() {
        QCOMPARE(equipment::defaultCode({"bases", "Axe"}), 2759234714U);
        VERIFY_CONTAINS(problemsOf(smithy + "bases: {z: {slot: hand, code: 2759234714}}\n"), "also that of bases.z");
    }

    void theFirstEntryThatMatchesWins() {
        const equipment::Content content =
            contentOf(smithy + "components: {c: {tags: [Long, HEAVY]}}\n"
                               "bases: {pike: {slot: hand, tags: [heavy], components: [c]}}\n")
                .equipment;
        const std::vector<std::string> tags = tagsOf(content, content.bases.items.back());
        QCOMPARE(tags, (std::vector<std::string>{"heavy", "Long"}));
        const equipment::Weight weight{{"short", 1}, {"long", 2}, {"heavy", 3}};
        QCOMPARE(entryFor(weight, tags), &weight[1]);
        QCOMPARE(entryFor(weight, {}), nullptr);
    }
};

QTEST_APPLESS_MAIN(EquipmentChecksTest)
#include "equipment_checks_test.moc"
