#include "tests/widgets/editor_fixture.h"
#include "widgets/characters/loadout_view.h"
#include "widgets/charts/chart_widget.h"

#include <QTabBar>
#include <QTreeView>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

constexpr std::string_view barracks = R"(stats: {attack: {}, dps: {formula: 2 * attack}}
classes: {knight: {bit: 0, stats: {attack: 10}}, mage: {bit: 1}}
slots: {hand: {}, ring: {}}
upgrades: {forge: {max_level: 5, success: 1, bonus: 10 * level}}
affix_types: {k: {}}
rarities: {magic: {affix_count: {1: 1}}}
affixes:
  sharp: {type: k, tiers: {low: {modifiers: [{stat: attack, value: 1}]}, high: {modifiers: [{stat: attack, op: more, value: 50}]}}}
bases:
  sword: {name: <b>Sword, slot: hand, classes: knight, upgrade: forge, modifiers: [{stat: attack, value: 10}]}
  opal: {slot: ring, modifiers: [{stat: attack, value: 4}]}
combat_rules: {r: {damage: attack}}
enemies: {rat: {health: 100}}
drop_tables: {any: {entries: {item: {}}}}
activities: {cave: {drops: {any: 2}}}
loadouts:
  armed:
    class: knight
    items:
      - base: sword
  bare: {class: knight}
)";

QTreeView& items(const Editor& editor) {
    return editor.find<QTreeView>("items");
}

/// The row of a stat and those of its terms, a line each.
QString sheetOf(const Editor& editor, const std::string& stat) {
    const auto& model = editor.find<QTreeView>("stats").model();
    const QModelIndex top = qobject_cast<PathModel*>(model)->indexOf({"stats", stat});
    QString text;
    for (int row = -1; top.isValid() && row < model->rowCount(top); ++row) {
        for (int column = 0; column < model->columnCount(); ++column) {
            text += (row < 0 ? top.siblingAtColumn(column) : model->index(row, column, top)).data().toString() + '|';
        }
        text += '\n';
    }
    return text;
}

void openTab(const Editor& editor, int tab) {
    auto& bar = editor.find<QTabBar>();
    QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(tab).center());
}

const Chart& chartOn(const Editor& editor, const QString& tab) {
    const auto parts = editor.find<QWidget>(tab).findChildren<QWidget*>();
    const auto asChart = [](QWidget* part) { return dynamic_cast<ChartWidget*>(part); };
    return asChart(*std::ranges::find_if(parts, asChart))->chart();
}

} // namespace

class LoadoutViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void explainsAStatAndFollowsAnUpgrade() {
        Editor editor(barracks);
        editor.open("loadout");
        QTRY_COMPARE(sheetOf(editor, "attack"), "attack|20|10 + 10 = 20|\n10   knight|||\n+10   <b>Sword|||\n");
        Editor::enter(items(editor), "loadouts.armed.items.0", LoadoutModel::UpgradeColumn, "3");
        QTRY_VERIFY(sheetOf(editor, "attack").endsWith("+13   <b>Sword, with 30% from +3|||\n"));
        QVERIFY(Editor::cell(editor.find<QTreeView>("stats"), "stats.dps", StatTermsModel::ValueColumn).unsaved);
        QTRY_COMPARE(editor.find<QLabel>("fight_summary").text(), "In a fight: 23 damage a second");
        QCOMPARE(editor.saveAndDiff(), "+        upgrade: 3\n");
    }

    void putsItemsAndAffixesOnAndTakesThemOff() {
        Editor editor(barracks);
        editor.open("loadout");
        Editor::enter(items(editor), "loadouts.armed.=.ring", LoadoutModel::ChoiceColumn, "opal");
        QTRY_VERIFY(sheetOf(editor, "attack").startsWith("attack|24|"));
        Editor::enter(items(editor), "loadouts.armed.items.1.affixes.=", LoadoutModel::PlaceColumn, "sharp");
        QTRY_VERIFY(sheetOf(editor, "attack").startsWith("attack|25|"));
        Editor::enter(items(editor), "loadouts.armed.items.1.affixes.sharp", LoadoutModel::ChoiceColumn, "high");
        QTRY_VERIFY(sheetOf(editor, "attack").startsWith("attack|36|"));
        editor.click("Take Off");
        QTRY_VERIFY(sheetOf(editor, "attack").startsWith("attack|24|"));
        Editor::click(items(editor), "loadouts.armed.items.1", LoadoutModel::ChoiceColumn);
        Editor::press(Qt::Key_Delete);
        QTRY_VERIFY(sheetOf(editor, "attack").startsWith("attack|20|"));
        QCOMPARE(editor.session().undoStack().count(), 5);
        QCOMPARE(editor.saveAndDiff(), "");
    }

    void refusesAnItemOfAnotherSlot() {
        Editor editor(barracks);
        editor.open("loadout");
        Editor::enter(items(editor), "loadouts.armed.=.ring", LoadoutModel::ChoiceColumn, "sword");
        QVERIFY(!editor.session().isModified());
    }

    void comparesTwoLoadoutsTermByTerm() {
        Editor editor(barracks);
        editor.open("loadout");
        QTest::keyClick(&editor.find<RecordPicker>("versus"), Qt::Key_End);
        QTRY_COMPARE(sheetOf(editor, "attack"), "attack|20|10|+10|\nknight|10|10||\n<b>Sword|+10|||\n");
    }

    void marksTheItemThatCannotBeWorn() {
        Editor editor(barracks);
        editor.open("loadout");
        Editor::enter(items(editor), "loadouts.armed.class", LoadoutModel::ChoiceColumn, "mage");
        QTRY_VERIFY(editor.find<QLabel>("notice").text().contains("mage cannot wear sword"));
        QTRY_VERIFY(Editor::cell(items(editor), "loadouts.armed.items.0", LoadoutModel::ChoiceColumn).faulty);
        QCOMPARE(sheetOf(editor, "attack"), "");
    }

    void theTabsChartAFightAndParityAndCanBePinned() {
        Editor editor(barracks);
        editor.open("loadout");
        openTab(editor, 1);
        QTRY_COMPARE(chartOn(editor, "fight").id, "sources");
        QCOMPARE(editor.page().question()->analysis, "fight");
        openTab(editor, 2);
        QTRY_COMPARE(chartOn(editor, "parity").series.size(), 2U);
        QCOMPARE(editor.page().question()->text(), "parity --stat dps --activity cave");
    }

    void opensOnAnEmptyPackAndOnOneWithErrors() {
        for (const auto& [yaml, said] :
             {std::pair("", "needs a class"),
              std::pair("slots: {s: {}}\naffixes: {x: {tiers: {t: {}}}}\nbases: {b: {}}\n"
                        "loadouts: {l: {class: no, items: [{base: gone, affixes: {x: y}}, {base: b}, 3]}}\n",
                        "Mend the")}) {
            Editor editor(yaml);
            editor.open("loadout");
            QTRY_VERIFY(editor.find<QLabel>("notice").text().contains(said));
            openTab(editor, 1);
            openTab(editor, 2);
        }
    }
};

QTEST_MAIN(LoadoutViewTest)
#include "loadout_view_test.moc"
