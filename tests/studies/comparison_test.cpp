#include "core/analysis/compare/comparison.h"
#include "core/analysis/compare/revision.h"
#include "core/analysis/studies/what_if.h"
#include "core/document/files.h"
#include "core/pack/rename.h"
#include "tests/studies/small_pack.h"

#include <QProcess>
#include <QTemporaryDir>

#include <set>

using namespace steelyard;
using namespace steelyard::testing;

class ComparisonTest : public QObject {
    Q_OBJECT

    static std::string changesText(std::string_view before, std::string_view after) {
        const PackPtr old = packOf(before);
        const PackPtr now = packOf(after);
        std::string text = linesOf(old->errors()) + linesOf(now->errors());
        for (const ValueChange& change : changedValues(*old, *now)) {
            text += change.path.str() + ": " + change.before.value_or("-").str() + " > " +
                    change.after.value_or("-").str() + (change.breaking.empty() ? "" : " ! " + change.breaking.str()) +
                    '\n';
        }
        return text;
    }

    static Comparison compared(const std::string& studies, const Assignments& edits) {
        const PackPtr before = smallPackWith(studies);
        return comparePacks(before, *withAssignments(*before, edits));
    }

private Q_SLOTS:
    void spellingAndOrderAreNoChange() {
        QCOMPARE(changesText(
                     "resources: {a: {decay: 50%, start: 1e3}, b: {}}\nfacilities: {f: {tags: [x, y]}}\n"
                     "upgrades: {t: {max_level: 1, success: 1/(level+2)}}\n",
                     "upgrades: {T: {success: 1 / (level + 2), max_level: 01}}  # same\n"
                     "facilities: {f: {tags: [Y, x], cycle: 1}}\nresources: {b: {}, a: {start: 1_000, decay: .5}}\n"),
                 "");
    }

    void namesWhatChangedByPath() {
        QCOMPARE(
            changesText("resources: {a: {start: 1}, b: {}}\n", "resources: {a: {max: 9}, c: {start: 2}}\n"),
            "resources.a.max: - > 9\nresources.a.start: 1 > 0\nresources.b: {} > -\nresources.c: - > {start: 2}\n");
        const std::string farm = "facilities: {f: {}, g: {}}\ncolonies: {c: {plan: [";
        QCOMPARE(changesText(farm + "{build: f}, {build: f, at: 9}]}}\n",
                             farm + "{build: f}, {build: g}, {build: f, at: 9}]}}\n"),
                 "colonies.c.plan.1: - > {build: g}\n");
        const std::string affix = "affix_types: {k: {}}\naffixes: {a: {type: k, tiers: ";
        VERIFY_CONTAINS(changesText(affix + "{x: {}, y: {}}}}\n", affix + "{y: {}, x: {}}}}\n"), "> in the order y, x");
    }

    void marksRemovedAndReusedNumbersAsBreaking() {
        VERIFY_CONTAINS(changesText("classes: {a: {bit: 0}, b: {bit: 1}}\n", "classes: {b: {bit: 0}}\n"),
                        "bit 0 of classes.a is reused by classes.b");
        const std::string slots = "slots: {s: {}}\nbases: ";
        VERIFY_CONTAINS(changesText(slots + "{a: {slot: s}}\n", slots + "{b: {slot: s}}\n"), "of bases.a is removed");
        VERIFY_CONTAINS(changesText("classes: {a: {bit: 0}}\n", "classes: {b: {bit: 0}}\n"), "reused by classes.b");
        VERIFY_CONTAINS(changesText("classes: {a: {bit: 0, name: A}}\n", "classes: {b: {bit: 0, name: B}}\n"),
                        "reused by classes.b");
        const std::string renamed =
            changesText(slots + "{a: {slot: s, level: 3, code: 7}}\n", slots + "{b: {slot: s, level: 3, code: 7}}\n");
        QVERIFY2(renamed.find('!') == std::string::npos, renamed.c_str());
    }

    void aRenamedTierThatKeepsItsWeightIsNotBreaking() {
        const PackPtr before =
            packOf("affix_types: {k: {tier_weights: {epic: 5}}}\naffixes: {a: {type: k, tiers: {epic: {level: 9}}}}\n");
        const PackPtr after = Pack::read(renameId(*before, {}, Path::parse("affixes.a.tiers.epic"), "mythic"));
        const std::vector<ValueChange> changes = changedValues(*before, *after);
        QCOMPARE(changes.size(), 2U);
        for (const ValueChange& change : changes) {
            QCOMPARE(change.breaking.str(), "");
        }
    }

    void putsTheLargestMoveFirstAndNoiseLast() {
        const Comparison comparison = compared("studies:\n  a: {run: roll, with: {base: axe, count: 1000}}\n"
                                               "  b: {run: odds, with: {base: axe, has: sharp}}\n  c: {run: upgrade, "
                                               "with: {track: t}}\n  d: {run: judge}\n",
                                               {{"affixes.sharp.weight", "10.5"}, {"upgrades.t.params.price", "20"}});
        QCOMPARE(comparison.effects.size(), 3U);
        QCOMPARE(comparison.effects[0].title, "c");
        QVERIFY(comparison.effects[0].chart->series.back().ghost);
        QCOMPARE(comparison.effects[1].moves.front().kind, MetricMove::Kind::Change);
        QCOMPARE(comparison.effects[2].moves.front().kind, MetricMove::Kind::Noise);
    }

    void showsOneCombinationOfAStudy() {
        const Comparison comparison = compared("studies: {s: {run: odds, with: {has: sharp}, for_each: {base: all}}}\n",
                                               {{"affixes.sharp.weight", "20"}});
        QCOMPARE(comparison.effects.size(), 2U);
        const std::string markdown = articleMarkdown(comparisonArticle(comparison, {}));
        VERIFY_CONTAINS(markdown, "| affix.sharp | 25.00% | 40.00% | +60% |");
        QVERIFY2(markdown.find("base=pick") == std::string::npos, markdown.c_str());
    }

    void asksAboutChangedRecordsThatHaveNoStudy() {
        QCOMPARE(compared("", {{"upgrades.t.params.price", "20"}}).effects.at(0).title, "upgrade --track t");
        QCOMPARE(compared("", {{"affixes.sharp.weight", "20"}}).effects.at(0).title, "odds --has sharp");
        QCOMPARE(compared("", {{"facilities.farm.cycle", "2"}}).effects.at(0).title, "colony --colony camp");
        VERIFY_CONTAINS(compared("", {{"upgrades.t.params.rate", "0"}}).effects.at(0).trouble.str(),
                        "no longer has an answer");
    }

    void showsAChangeInTheLoadoutsAndActivitiesThatFeelIt() {
        const auto titles = [](const Assignments& edits) {
            const std::string more =
                "stats: {dps: {formula: 2 * power}, power: {}}\n"
                "loadouts: {armed: {class: miner, items: {base: pick}}, bare: {class: pilot}}\n"
                "drop_tables: {box: {entries: {any: {}}}}\nactivities: {dig: {level: 1, drops: {box: 9}}}\n";
            const PackPtr before =
                withAssignments(*smallPackWith(more), {{"components.long.modifiers", "[{stat: power, value: 1}]"}});
            std::set<std::string> found;
            for (const Effect& effect : comparePacks(before, *withAssignments(*before, edits)).effects) {
                found.insert(effect.title);
            }
            return found;
        };
        const std::set<std::string> armed{"fight --loadout armed", "loadout --loadout armed"};
        QCOMPARE(titles({{"components.long.modifiers.0.value", "5"}}), armed);
        QCOMPARE(titles({{"classes.miner.stats.power", "5"}}), armed);
        QVERIFY(std::ranges::includes(titles({{"stats.dps.formula", "3 * power"}}), armed));
        QVERIFY(titles({{"bases.pick.weight", "7"}}).contains("odds --activity dig"));
    }

    void readsAPackAndItsScriptsFromGit() {
        const QTemporaryDir top;
        const std::filesystem::path folder = top.filePath("my pack").toStdString();
        std::filesystem::create_directory(folder);
        writeFile(folder / "p.yaml", "pack: {name: Old}\nstudies: {s: {script: s.lua}}\n");
        writeFile(folder / "s.lua", "print(1)\n");
        for (const char* words :
             {"init -q", "add .",
              "-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm First"}) {
            QCOMPARE(QProcess::execute("git", QStringList{"-C", top.path()} + QProcess::splitCommand(QString(words))),
                     0);
        }
        QCOMPARE(describeRevision(folder, *Pack::open(folder)).str().size(), 7U);
        writeFile(folder / "s.lua", "print(2)\n");
        VERIFY_CONTAINS(describeRevision(folder, *Pack::open(folder)).str(), "uncommitted");
        for (const auto& path : {folder, folder / "p.yaml"}) {
            const PackPtr old = openRevision(path, "HEAD");
            QCOMPARE(linesOf(old->errors()), "");
            QCOMPARE(changedValues(*old, *Pack::open(path)).at(0).after.value().str(), "s.lua, edited");
        }
        QVERIFY_THROWS_EXCEPTION(UsageError, openRevision(folder, "--all"));
        QVERIFY_THROWS_EXCEPTION(UsageError, openRevision(folder, "HEAD~5"));
    }
};

QTEST_GUILESS_MAIN(ComparisonTest)
#include "comparison_test.moc"
