#include "tests/widgets/editor_fixture.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/loot/drop_tree_model.h"
#include "widgets/loot/item_card.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QTabBar>
#include <QTreeView>

#include <cmath>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

constexpr std::string_view dungeon = R"(slots: {hand: {}}
stats: {heat: {name: Heat}}
bases:
  crown: {name: <b>Crown, slot: hand, weight: 0}
  stick: {slot: hand}
affix_types: {k: {}}
rarities: {magic: {affix_count: {1: 1}}}
affixes:
  fire: {type: k, tiers: {t: {modifiers: [{stat: heat, min: 1, max: 900}]}}}
resources: {gold: {}}
upgrades:
  coin: {max_level: 2, success: 0.5, cost: {gold: 100}}
drop_tables:
  boss:
    entries:
      crown: {weight: 1, base: crown}
      rats: {weight: 3, table: rat}
  rat:
    rolls: 2
    entries:
      any: {weight: 1}
      none: {weight: 1, nothing: true}
activities:
  cave: {drops: {boss: 2}, income: {gold: 50}}
  lane: {drops: {rat: 10}}
)";

QString wordsOf(const Editor& editor, const QString& label) {
    return editor.find<QLabel>(label).text();
}

void chooseNext(const Editor& editor, const QString& section) {
    QTest::keyClick(&editor.find<QComboBox>(section), Qt::Key_Down);
}

} // namespace

#define TRY_READS(label, part) QTRY_VERIFY2(wordsOf(editor, label).contains(part), qPrintable(wordsOf(editor, label)))

class DropViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTreeGivesEachEntrysChanceAndCountAnHour() {
        Editor editor(dungeon);
        editor.open("drops");
        auto& tree = editor.find<QTreeView>();
        QCOMPARE(Editor::cell(tree, "boss.rats", DropTreeModel::Chance).text, "75.00%");
        QCOMPARE(Editor::cell(tree, "boss.rats", DropTreeModel::PerHour).text, "1.5");
        QCOMPARE(Editor::cell(tree, "boss.rats.none", DropTreeModel::PerHour).text, "1.5");
        QTRY_COMPARE(Editor::cell(tree, "boss", DropTreeModel::Items).text, "2");
        chooseNext(editor, "activities");
        QCOMPARE(Editor::cell(tree, "rat.any", DropTreeModel::PerHour).text, "10");
    }

    void aTypedWeightMovesTheHoursAndChangesOneLine() {
        Editor editor(dungeon);
        editor.open("drops");
        chooseNext(editor, "bases");
        TRY_READS("answer", "<b>Crown: 2 hours on average");
        auto& tree = editor.find<QTreeView>();
        Editor::enter(tree, "boss.rats", DropTreeModel::Weight, "7");
        TRY_READS("answer", "4 hours on average");
        TRY_READS("details", "As saved: 2 hours");
        QCOMPARE(Editor::cell(tree, "boss.crown", DropTreeModel::Bar).savedBar, 0.25);
        QCOMPARE(Editor::cell(tree, "boss", DropTreeModel::Matches).text, "0.25");
        const Chart& chart = editor.find<ChartWidget>("by_hours").chart();
        QCOMPARE(chart.series.size(), 2U);
        QCOMPARE(chart.series[0].y[20], 1 - std::exp(-chart.series[0].x[20] / 4));
        QCOMPARE(editor.saveAndDiff(), "-      rats: {weight: 3, table: rat}\n+      rats: {weight: 7, table: rat}\n");

        Editor::enter(tree, "boss", DropTreeModel::PerHour, "8");
        TRY_READS("answer", "an hour on average");
    }

    void anItemThatNeverDropsSaysWhy() {
        Editor editor(dungeon);
        editor.open("drops");
        chooseNext(editor, "bases");
        chooseNext(editor, "activities");
        TRY_READS("answer", "never");
        TRY_READS("details", "It drops in: cave.");
    }

    void aLoopOfTablesCanBeSeenAndUndone() {
        Editor editor(dungeon);
        editor.open("drops");
        editor.session().setValue(Path::parse("drop_tables.rat.entries.any.table"), "boss");
        TRY_READS("notice", "loop");
        QCOMPARE(Editor::cell(editor.find<QTreeView>(), "boss.rats.any", DropTreeModel::Gives).text, "Opens boss");
        editor.session().undoStack().undo();
        TRY_READS("answer", "Any item");
    }

    void anEmptyPackIsToldWhatToDo() {
        Editor editor("");
        editor.open("drops");
        TRY_READS("notice", "no activity yet");
        editor.open("codes");
        TRY_READS("notice", "Copy code");
    }

    void aCodeCopiedFromACardShowsThatCardWhenPasted() {
        Editor editor(dungeon);
        editor.open("loot");
        auto& rolled = editor.find<ItemCard>();
        QTRY_VERIFY(rolled.isVisible());
        const QString card = rolled.text();
        rolled.setFocus();
        Editor::press(Qt::Key_C, Qt::ControlModifier);
        const QString code = QApplication::clipboard()->text();
        QVERIFY(code.startsWith("SY"));

        editor.open("codes");
        QApplication::clipboard()->setText("look:\n" + code.toLower());
        editor.click("Paste");
        QTRY_COMPARE(editor.find<ItemCard>().text(), card);
        editor.session().setValue(Path::parse("affixes.fire.tiers.t.modifiers"), "[{stat: heat, value: 0}]");
        TRY_READS("notes", "now rolls from 0 to 0");
        QTest::keyClick(&editor.find<QLineEdit>("code"), Qt::Key_Backspace);
        TRY_READS("notice", "cut short");
        QVERIFY(!editor.find<ItemCard>().isVisible());
    }

    void theRiskPaneGivesHoursOfAnActivity() {
        Editor editor(dungeon);
        editor.open("curves");
        auto& tabs = editor.find<QTabBar>();
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        TRY_READS("wait", "Choose an activity");
        chooseNext(editor, "activities");
        TRY_READS("wait", "8 hours on average");
        QVERIFY(editor.find<ChartWidget>("by_hours").isVisible());
        QVERIFY(editor.page().question()->options.has("activity"));
        chooseNext(editor, "activities");
        TRY_READS("wait", "no income of gold");
        QTRY_VERIFY(!editor.find<ChartWidget>("band").chart().series.empty());
    }
};

QTEST_MAIN(DropViewsTest)
#include "drop_views_test.moc"
