#include "core/document/files.h"
#include "tests/widgets/editor_fixture.h"
#include "widgets/session/analysis_runner.h"
#include "widgets/shell/problems_list.h"
#include "widgets/views/code_editor.h"

#include <QSignalSpy>
#include <QTableView>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

constexpr std::string_view forge = R"(resources:
  coal: {start: 0.125}
  ore: {}
facilities:
  mine: {outputs: {ore: 1}}
)";

constexpr int startColumn = 2;

void clickFirstProblem(const Editor& editor) {
    auto& list = *editor.window().findChild<ProblemsList*>();
    QVERIFY(list.isVisible());
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(0)).center());
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPageOpensOnAnyPack_data() {
        QTest::addColumn<QString>("yaml");
        QTest::newRow("empty") << "";
        QTest::newRow("not YAML") << "resources: {a: [\n";
        QTest::newRow("errors everywhere")
            << "affixes: {a: {type: no, groups: g, tiers: {t: 1}}, b c: 4}\nbases: {b: {slot: s, components: c}}\n"
               "rarities: {r: }\nconflict_groups: {k: []}\nclasses: {c: {}}\nupgrades: {u: {params: {p: x}}}\n"
               "colonies: {c: {events: e}}\nresources: {r: {category: no}, '': {}}\ngomoku_rules: {g: {size: 99}}\n";
    }

    void everyPageOpensOnAnyPack() {
        QFETCH(const QString, yaml);
        Editor editor(yaml.toStdString());
        for (const Page& page : editor.window().workspace()->pages()) {
            editor.open(page.id);
            QCOMPARE(editor.page().windowTitle(), page.title);
        }
        QVERIFY(!editor.session().isModified());
    }

    void aTableEditsAnySection() {
        Editor editor(forge);
        editor.open("table/facilities");
        auto& table = editor.find<QTableView>("records");
        Editor::enter(table, "facilities.mine", 1, "coal: 2, ore: 0.5");
        Editor::enter(table, "facilities.mine", 0, "Mine: deep, #2");
        QCOMPARE(editor.session().content().colony.facilities.items[0].name, "Mine: deep, #2");
        Editor::press(Qt::Key_Delete);
        QCOMPARE(editor.saveAndDiff(),
                 "-  mine: {outputs: {ore: 1}}\n+  mine: {outputs: {ore: 1}, inputs: {coal: 2, ore: 0.5}}\n");
    }

    void openingAnEditorRoundsNothing() {
        Editor editor(forge);
        editor.open("table/resources");
        Editor::click(editor.find<QTableView>("records"), "resources.coal", startColumn);
        Editor::press(Qt::Key_F2);
        Editor::press(Qt::Key_Return);
        QCOMPARE(editor.session().undoStack().count(), 0);
    }

    void savingTakesInWhatIsStillBeingTyped() {
        Editor editor(forge);
        editor.open("table/resources");
        Editor::click(editor.find<QTableView>("records"), "resources.coal", startColumn);
        Editor::type("7");
        QCOMPARE(editor.saveAndDiff(), "-  coal: {start: 0.125}\n+  coal: {start: 7}\n");
    }

    void recordsAreAddedRenamedAndDeleted() {
        Editor editor(forge);
        editor.open("table/resources");
        editor.answerDialog("tin");
        editor.click("New…");
        Editor::click(editor.find<QTableView>("records"), "resources.ore", 0);
        editor.answerDialog("iron");
        editor.click("Rename…");
        editor.answerDialog({}, QDialogButtonBox::Cancel);
        editor.click("Delete");
        QVERIFY(editor.dialogText().contains("facilities.mine"));
        QCOMPARE(editor.saveAndDiff(),
                 "-  ore: {}\n-  mine: {outputs: {ore: 1}}\n+  iron: {}\n+  tin: {}\n+  mine: {outputs: {iron: 1}}\n");
    }

    void theInspectorAddsToMapsAndLists() {
        Editor editor(forge);
        editor.open("table/facilities");
        Editor::enter(editor.inspector(), "facilities.mine.cost.", 0, "coal");
        Editor::enter(editor.inspector(), "facilities.mine.cost.coal", 1, "25");
        QCOMPARE(editor.window().findChild<QLabel*>("help")->text(), "What the first copy costs.");
        editor.open("table/resources");
        Editor::click(editor.inspector(), "resources.coal.substitutes.", 0);
        Editor::enter(editor.inspector(), "resources.coal.substitutes.0.resource", 1, "ore");
        QCOMPARE(editor.saveAndDiff(), "-  coal: {start: 0.125}\n-  mine: {outputs: {ore: 1}}\n"
                                       "+  coal: {start: 0.125, substitutes: [{resource: ore}]}\n"
                                       "+  mine: {outputs: {ore: 1}, cost: {coal: 25}}\n");
    }

    void aProblemJumpsToItsValue() {
        Editor editor("resources:\n  coal: {}\n  ore: {start: lots}\n");
        clickFirstProblem(editor);
        QCOMPARE(editor.page().windowTitle(), "Resources");
        Editor::type("5");
        Editor::press(Qt::Key_Return);
        QVERIFY(editor.session().errors().empty());
        QCOMPARE(editor.saveAndDiff(), "-  ore: {start: lots}\n+  ore: {start: 5}\n");
    }

    void aFileThatDoesNotParseIsMendedAsTextAndUndoCrossesThat() {
        Editor editor("resources:\r\n  ore: {name: a\u00A0b}\r\n\tcoal: {}\r\n");
        clickFirstProblem(editor);
        QCOMPARE(editor.page().windowTitle(), "p.yaml");
        Editor::press(Qt::Key_Delete);
        Editor::type("  tin: {}");
        Editor::press(Qt::Key_Return);
        QCOMPARE(editor.saveAndDiff(), "-\tcoal: {}\r\n+  tin: {}\r\n+  coal: {}\r\n");
        QCOMPARE(editor.session().content().colony.resources.size(), 3);
        while (editor.session().undoStack().canUndo()) {
            Editor::press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(!editor.session().errors().empty());
        QVERIFY(editor.find<CodeEditor>().text().contains("\tcoal"));
        QCOMPARE(editor.saveAndDiff(), "");
    }

    void closingAsksFirst() {
        Editor editor(forge);
        editor.session().setValue({"resources", "ore", "max"}, "5");
        QVERIFY(editor.window().findChild<QLabel*>("unsaved")->text().contains("p.yaml"));
        editor.answerDialog({}, QDialogButtonBox::Cancel);
        QVERIFY(!editor.window().close());
        editor.answerDialog({}, QDialogButtonBox::Save);
        QVERIFY(editor.window().close());
        VERIFY_CONTAINS(readFile(editor.file()), "ore: {max: 5}");
    }

    void aNewerRequestCancelsTheOlder() {
        const Editor editor("slots: {s: }\nbases: {b: {slot: s}}\nrarities: {r: {affix_count: {0: 1}}}\n");
        AnalysisRunner runner(editor.session());
        const QSignalSpy answers(&runner, &AnalysisRunner::finished);
        runner.run("roll", {{"count", "1e11"}});
        QTest::qWait(30);
        runner.run("odds", {});
        QTRY_VERIFY(!runner.isBusy());
        QCOMPARE(answers.size(), 1);
        QCOMPARE(runner.result()->method, Method::Exact);
    }

    void anyAnalysisHasAPanel() {
        Editor editor("upgrades: {t: {max_level: 5, success: 0.5}}\n");
        editor.open("analysis/upgrade");
        QTest::keyClicks(&editor.find<QLineEdit>("to"), "3");
        QTRY_VERIFY(editor.find<QLabel>("findings").text().contains("takes 6 attempts"));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
