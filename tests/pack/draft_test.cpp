#include "core/analysis/validation.h"
#include "core/equipment/codes.h"
#include "core/pack/draft.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;

namespace {

Draft draftOf(const std::vector<std::string>& texts) {
    Sources sources;
    for (const std::string& text : texts) {
        sources.files.push_back({std::to_string(sources.files.size()) + ".yaml", Document::fromBytes(text)});
    }
    return Draft(sources);
}

const std::string& textOf(const Draft& draft, std::size_t file = 0) {
    return draft.sources().files[file].document->text();
}

} // namespace

class DraftTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void setsByPath_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("weight.BLADE=9") << "weight: [blade: 1, any: 2]" << "weight: [blade: 9, any: 2]";
        QTest::newRow("weight.axe=9") << "weight: [blade: 1, any: 2]" << "weight: [blade: 1, axe: 9, any: 2]";
        QTest::newRow("weight.bow=9") << "weight:\n    - {any: 2}" << "weight:\n    - {bow: 9}\n    - {any: 2}";
        QTest::newRow("weight.club=9") << "weight: {any: 2}" << "weight: {club: 9, any: 2}";
        QTest::newRow("weight.dirk=9") << "weight: 2  # all" << "weight: [dirk: 9, any: 2]  # all";
        QTest::newRow("weight.any=9") << "weight: 2" << "weight: 9";
        QTest::newRow("groups.0=g") << "groups: f" << "groups: g";
        QTest::newRow("groups.1=g") << "groups: f" << "groups: [f, g]";
        QTest::newRow("groups.2=g") << "groups: [e, f]" << "groups: [e, f, g]";
        QTest::newRow("slots.0=s") << "type: k" << "type: k\n    slots: [s]";
        QTest::newRow("tiers.t.modifiers.0.stat=s") << "tiers: {t: {}}" << "tiers: {t: {modifiers: [{stat: s}]}}";
        QTest::newRow("tiers.u.modifiers.0.min=2")
            << "tiers: {u: {modifiers: {min: 1}}}" << "tiers: {u: {modifiers: {min: 2}}}";
        QTest::newRow("x-art.1.by=b") << "x-art: [1, {by: a}]" << "x-art: [1, {by: b}]";
    }

    void setsByPath() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const std::string head = "affixes:\n  a:\n    ";
        Draft draft = draftOf({head + before.toStdString() + "\n"});
        const auto [path, yaml] = parseAssignment(QTest::currentDataTag());
        draft.set(Path::parse("affixes.a." + path), yaml);
        QCOMPARE(textOf(draft), head + after.toStdString() + "\n");
        QCOMPARE(draft.get(Path::parse("affixes.a." + path)), yaml);
    }

    void reachesKeysThatHoldDots() {
        Draft draft = draftOf({"studies: {s: {expect: {resource.ore.min: {min: 1}}, set: {resources.ore.max: 5}}}"});
        draft.set(Path::parse("studies.s.expect.resource.ore.min.min"), "2");
        draft.set(Path::parse("studies.s.set.resources.ore.max"), "6");
        QCOMPARE(textOf(draft), "studies: {s: {expect: {resource.ore.min: {min: 2}}, set: {resources.ore.max: 6}}}");
        QCOMPARE(draft.get(Path::parse("studies.s.expect.resource.ore.min")), "{min: 2}");
    }

    void newRecordsJoinTheirKind() {
        Draft draft =
            draftOf({"pack: {}\n", "slots:\n  a: {}\n", "slots:\n  b: {}\n  c: {}\n", "resources:\n  r: {}\n"});
        draft.set({"slots", "d"}, "{}");
        draft.set({"techs", "t"}, "{}");
        draft.set({"variants", "v"}, "{}");
        QCOMPARE(textOf(draft, 2), "slots:\n  b: {}\n  c: {}\n  d: {}\n");
        QCOMPARE(textOf(draft, 3), "resources:\n  r: {}\ntechs:\n  t: {}\n");
        VERIFY_CONTAINS(textOf(draft, 0), "variants");
    }

    void removesAndMovesAWeightsEntryWhole() {
        Draft draft = draftOf({"affixes: {a: {weight: [x: 1, y: 2, z: 3]}}"});
        draft.remove(Path::parse("affixes.a.weight.y"));
        draft.move(Path::parse("affixes.a.weight.z"), 0);
        QCOMPARE(textOf(draft), "affixes: {a: {weight: [z: 3, x: 1]}}");
    }

    void removesAnUnknownKeyThatIsWritten() {
        Draft draft = draftOf({"slost: {}\nslots: {a: {cuont: 2, name: A}}\n"});
        draft.remove(Path::parse("slots.a.cuont"));
        draft.remove(Path::parse("slost"));
        QCOMPARE(textOf(draft), "slots: {a: {name: A}}\n");
        VERIFY_CONTAINS(errorOf([&] { draft.remove(Path::parse("slots.a.cuont")); }), "'count'?");
    }

    void getsDefaultsAndNamesTheNearest() {
        const Draft draft = draftOf({"facilities: {mine: {}}"});
        QCOMPARE(draft.get(Path::parse("facilities.mine.priority")), "100");
        QCOMPARE(draft.get(Path::parse("facilities.mine.when_full")), "waste");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = draft.get(Path::parse("facilities.mnie.cycle")); }), "'mine'?");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = draft.get(Path::parse("facilities.mine.cylce")); }), "'cycle'?");
    }

    void getsDefaultsThatComeFromElsewhere() {
        const Draft draft = draftOf({R"(
resource_categories: {c: {importance: 1}}
resources: {a: {category: "c"}, b: {}}
bases: {axe: {level: 7}}
affix_types: {k: {tier_weights: {low: 70}}, plain: {}}
affixes: {a: {type: k, tiers: {low: {}, odd: {}}}, b: {type: plain, tiers: {low: {}}}})"});
        QCOMPARE(draft.get(Path::parse("resources.a.importance")), "1");
        QCOMPARE(draft.get(Path::parse("resources.b.importance")), "2");
        QCOMPARE(draft.get(Path::parse("bases.axe.drop_level")), "7");
        QCOMPARE(draft.get(Path::parse("bases.AXE.code")), std::to_string(equipment::defaultCode({"bases", "axe"})));
        QCOMPARE(draft.get(Path::parse("affixes.a.tiers.low.weight")), "70");
        QCOMPARE(draft.get(Path::parse("affixes.a.tiers.odd.weight")), "0");
        QCOMPARE(draft.get(Path::parse("affixes.b.tiers.low.weight")), "1");
    }

    void quotesAFormulaOrANameThatYamlWouldCut() {
        Draft draft = draftOf({"upgrades: {t: {success: 1, name: a, notes: b}}"});
        draft.set(Path::parse("upgrades.t.success"), "level > 5 ? 0.1 : 0.2");
        draft.set(Path::parse("upgrades.t.name"), "Mark #2");
        draft.set(Path::parse("upgrades.t.notes"), "\"a: b\"");
        QCOMPARE(textOf(draft), R"(upgrades: {t: {success: "level > 5 ? 0.1 : 0.2", name: "Mark #2", notes: "a: b"}})");
    }

    void aBoundWithoutEffectIsAnError() {
        VERIFY_CONTAINS(linesOf(errorsOf(*packOf("studies: {s: {run: odds, expect: {match: {min: 0, within: 1}}}}"))),
                        "'within' goes only with 'equals'");
    }

    void aWhatIfBringsNoIdIntoBeingInPassing() {
        Draft draft = draftOf({"resources: {ore: {}}\nupgrades: {t: {params: {decay: 1}}}"});
        VERIFY_CONTAINS(errorOf([&] { draft.apply({{"resources.oer.start", "5"}}); }), "did you mean 'ore'?");
        VERIFY_CONTAINS(errorOf([&] { draft.apply({{"upgrades.t.params.decy", "5"}}); }), "did you mean 'decay'?");
        draft.apply({{"resources.tin", "{}"}, {"resources.tin.start", "5"}});
        QCOMPARE(draft.get(Path::parse("resources.tin")), "{start: 5}");
    }

    void onlyNewErrorsCountAgainstAnEdit() {
        const PackPtr before = packOf("resources:\n  a:\n    max: lots\n  b: {}\n  b: {}\n");
        const auto added = [&](const char* path, const char* yaml) {
            Draft draft(before->sources());
            draft.set(Path::parse(path), yaml);
            return linesOf(addedErrors(*before, Pack(draft.sources())));
        };
        QCOMPARE(added("resources.a.start", "5"), "");
        QCOMPARE(added("resources.a.max", "5"), "");
        VERIFY_CONTAINS(added("resources.a.start", "-5"), "resources.a.start");
        VERIFY_CONTAINS(added("resources.a.max", "more"), "'more'");
    }
};

QTEST_APPLESS_MAIN(DraftTest)
#include "draft_test.moc"
