#include "tests/widgets/editor_fixture.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/models/cell.h"
#include "widgets/shell/problems_list.h"

#include <QAction>
#include <QDockWidget>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QTabWidget>
#include <QTableView>
#include <QTreeView>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

/// Through the page's New menu.
void addNew(Editor& editor, const QString& kind, const QString& typed) {
    const QList<QAction*> actions = editor.page().findChildren<QAction*>();
    const auto found = std::ranges::find(actions, kind, &QAction::text);
    QVERIFY(found != actions.end());
    editor.answerDialog(typed);
    (*found)->trigger();
    QVERIFY(QTest::qWaitForWindowActive(&editor.window()));
}

QString adviceOn(const Editor& editor) {
    return editor.find<QLabel>("notice").text();
}

bool chartsSomething(const Editor& editor) {
    // Without Q_OBJECT of its own, Qt would take any widget for a chart.
    return std::ranges::any_of(editor.page().findChildren<QWidget*>(), [](const QWidget* widget) {
        const auto* chart = dynamic_cast<const ChartWidget*>(widget);
        return chart != nullptr && !chart->chart().series.empty();
    });
}

QStringList listedChoices(const Editor& editor) {
    QStringList lines;
    for (const QListView* list : editor.window().findChildren<QListView*>(Qt::FindDirectChildrenOnly)) {
        for (int row = 0; list->isVisible() && row < list->model()->rowCount(); ++row) {
            lines << list->model()->index(row, 0).data().toString();
        }
    }
    return lines;
}

} // namespace

class FirstPackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstBaseAndAffixBringWhatTheyNeed() {
        Editor editor("");
        editor.open("weights");
        addNew(editor, "Base…", "sword");
        addNew(editor, "Affix…", "keen");
        addNew(editor, "Affix…", "icy");
        QVERIFY(editor.session().errors().empty());
        QCOMPARE(editor.session().undoStack().count(), 3);
        QTRY_COMPARE(Editor::cell(editor.find<QTreeView>(), "affixes.icy", 4).text, "75.00%");
        QCOMPARE(editor.session().content().equipment.rarities.size(), 1);
        VERIFY_CONTAINS(editor.saveAndDiff(), "+  sword: {slot: weapon}\n");
    }

    void aTypedNameGivesTheId() {
        Editor editor("slots: {hand: {}}\n");
        editor.open("weights");
        addNew(editor, "Base…", "Iron Sword, No. 2");
        QCOMPARE(editor.session().find({"bases", "iron_sword_no_2", "name"})->text, "Iron Sword, No. 2");
        QCOMPARE(editor.session().content().equipment.wearSlots.size(), 1);
    }

    void aColonyIsMadeOnItsOwnPage() {
        Editor editor("");
        editor.open("colony");
        addNew(editor, "Colony…", "camp");
        QTRY_VERIFY(adviceOn(editor).contains("no facilities"));
        addNew(editor, "Resource…", "food");
        addNew(editor, "Facility…", "farm");
        QVERIFY(editor.find<QTableView>("recipes").isVisible());
        Editor::enter(editor.find<QTableView>("recipes"), "facilities.farm", 1, "2");
        QTRY_COMPARE(adviceOn(editor), "");
        const std::string added = editor.saveAndDiff();
        VERIFY_CONTAINS(added, "facilities: {farm: 1}");
        VERIFY_CONTAINS(added, "farm: {outputs: {food: 2}}");
    }

    void aNewPlayerCanPlayAtOnce() {
        Editor editor("");
        editor.open("matches");
        addNew(editor, "Rule Set…", "small");
        QVERIFY(adviceOn(editor).contains("no players"));
        editor.session().setValue({"gomoku_rules", "small", "size"}, "6");
        addNew(editor, "Player…", "bot");
        QCOMPARE(adviceOn(editor), "");
        editor.click("Start");
        QTRY_COMPARE_WITH_TIMEOUT(editor.find<QTabWidget>().currentIndex(), 1, 120'000);
        QVERIFY(chartsSomething(editor));
    }

    void aProblemCreatesTheRecordThatIsMissing() {
        Editor editor("bases: {a: {slot: hand}}\nfacilities: {mint: {outputs: {gold: 1}}}\n");
        auto& problems = *editor.window().findChild<ProblemsList*>();
        for (const std::size_t left : {1, 0}) {
            QTest::qWait(20);
            const QRect link = problems.visualRect(problems.model()->index(0, 3));
            QTest::mouseClick(problems.viewport(), Qt::LeftButton, {}, link.center());
            QTRY_COMPARE(editor.session().errors().size(), left);
        }
        QCOMPARE(editor.saveAndDiff(), "+slots:\n+  hand: {}\n+resources:\n+  gold: {}\n");
    }

    void amountsAreTakenAsPeopleTypeThem() {
        const Type& outputs = packSchema().field("facilities")->type.element->field("outputs")->type;
        for (const char* typed : {"food 2, wood", "food:2,wood:1", "food = 2, wood: ", "food：2，wood：1"}) {
            QCOMPARE(yamlOfTyped(typed, outputs), "{food: 2, wood: 1}");
        }
        QCOMPARE(yamlOfTyped("gold: 'max(1, level * 2)'", outputs), "{gold: 'max(1, level * 2)'}");
    }

    void aChoiceIsListedAndFoundByItsName() {
        Editor editor("slots: {hand: {}}\nclasses: {c: {bit: 0}}\nloadouts: {l: {class: c, items: [{base: a}]}}\n"
                      "bases: {a: {slot: hand, name: Pick}, b: {slot: hand, name: Drill}}\n");
        editor.open("loadout");
        Editor::click(editor.find<QTreeView>("items"), "loadouts.l.items.0", 1);
        Editor::type("dri");
        QCOMPARE(listedChoices(editor), QStringList{"Drill · b"});
        Editor::press(Qt::Key_Return);
        QTRY_COMPARE(editor.session().find(Path::parse("loadouts.l.items.0.base"))->text, "b");
    }

    void theSourcePaneOpensRoomyWithoutGrowingTheWindow() {
        Editor editor("gomoku_rules: {r: {}}\n");
        editor.window().resize(1366, 700);
        editor.open("matches");
        Editor::press(Qt::Key_U, Qt::ControlModifier);
        QTRY_VERIFY(editor.window().findChild<QDockWidget*>("source")->height() > 180);
        QCOMPARE(editor.window().height(), 700);
    }

    void theOddsPanelOpensOnSomethingThatRolls() {
        Editor editor(
            "slots: {s: {}}\nbases: {b: {slot: s}}\naffix_types: {k: {}}\naffixes: {a: {type: k, tiers: {t: {}}}}\n"
            "rarities: {plain: {affix_count: {0: 1}}, magic: {affix_count: {1: 1}}}\n");
        editor.open("analysis/odds");
        QTRY_VERIFY(editor.find<QLabel>("findings").text().contains("1 of the 1"));
    }

    void aPageCanBeAskedToRevealWhatIsNoRecord() {
        Editor editor("slots: {s: {}}\nbases: {b: {slot: s}}\ncolonies: {a: {duration: 1}}\ngomoku_rules: {r: {}}\n");
        for (const char* page : {"weights", "colony", "gomoku"}) {
            editor.open(page);
            editor.page().reveal({"pack"});
            QCOMPARE(editor.page().findChild<RecordPicker*>()->currentIndex(), 0);
        }
    }
};

QTEST_MAIN(FirstPackTest)
#include "first_pack_test.moc"
