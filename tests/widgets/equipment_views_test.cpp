#include "tests/widgets/editor_fixture.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/equipment/affix_weights_model.h"
#include "widgets/equipment/parameter_slider.h"

#include <QSlider>
#include <QSpinBox>
#include <QTableView>
#include <QTreeView>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

constexpr std::string_view armoury = R"(slots: {hand: {}}
classes:
  knight: {bit: 0}
  mage: {bit: 4}
  rogue: {bit: 1}
bases:
  axe: {slot: hand, tags: [blade], level: 2}
  sword: {slot: hand, tags: [blade], classes: [knight]}
  wand: {slot: hand}
affix_types:
  k: {}
conflict_groups:
  edge: {}
  mass: {}
rarities: {magic: {affix_count: {1: 1}}}
affixes:
  sharp:
    type: k
    weight: [blade: 10, any: 0]  # tuned
    groups: [edge]
    tiers: {dull: {}, keen: {level: 5}}
  heavy:
    type: k
    tiers: {t: {weight: 30}}
resources: {gold: {}}
upgrades:
  classic:
    max_level: 4
    params:
      rate: 0.5  # at first
    success: rate
    cost: {gold: 100 * 10 ^ level}
)";

} // namespace

class EquipmentViewsTest : public QObject {
    Q_OBJECT

    using Column = AffixWeightsModel::Column;

private Q_SLOTS:
    void aTypedWeightMovesTheOddsAndSavesAsOneLine() {
        Editor editor(armoury);
        auto& tree = editor.find<QTreeView>();
        const auto chance = [&] { return Editor::cell(tree, "affixes.sharp", Column::Chance).text; };
        QTRY_COMPARE(chance(), "25.00%");
        QCOMPARE(Editor::cell(tree, "affixes.sharp", Column::Source).text, "tag blade · 2 bases");
        QCOMPARE(Editor::cell(tree, "affixes.heavy", Column::Weight).text, "30");

        Editor::enter(tree, "affixes.sharp", Column::Weight, "90");
        QTRY_COMPARE(chance(), "75.00%");
        QCOMPARE(Editor::cell(tree, "affixes.sharp.tiers.keen", Column::Chance).text, "37.50%");
        QCOMPARE(Editor::cell(tree, "affixes.heavy", Column::Change).text, "−50.00");
        QCOMPARE(*Editor::cell(tree, "affixes.sharp", Column::Bar).bar,
                 3 * *Editor::cell(tree, "affixes.heavy", Column::Bar).bar);
        QVERIFY(editor.window().isWindowModified());

        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(chance(), "25.00%");
        QVERIFY(!editor.window().isWindowModified());
        Editor::press(Qt::Key_Y, Qt::ControlModifier);
        QTRY_COMPARE(chance(), "75.00%");
        QCOMPARE(editor.saveAndDiff(),
                 "-    weight: [blade: 10, any: 0]  # tuned\n+    weight: [blade: 90, any: 0]  # tuned\n");
        QVERIFY(!editor.window().isWindowModified());
    }

    void theOddsFollowTheChosenBaseAndLevel() {
        const Editor editor(armoury);
        auto& tree = editor.find<QTreeView>();
        editor.click("Show what cannot roll");
        QTest::keyClick(&editor.find<QSpinBox>("level"), Qt::Key_Down);
        QTRY_COMPARE(Editor::cell(tree, "affixes.sharp.tiers.dull", Column::Chance).text, "25.00%");
        QCOMPARE(Editor::cell(tree, "affixes.sharp.tiers.keen", Column::Chance).text, "0%");
        VERIFY_CONTAINS(Editor::cell(tree, "affixes.sharp.tiers.keen", Column::Source).text.toStdString(), " 5");
        QTest::keyClick(&editor.find<QComboBox>("bases"), Qt::Key_End);
        QTRY_COMPARE(Editor::cell(tree, "affixes.heavy", Column::Chance).text, "100%");
    }

    void aBadWeightIsMarkedAndCanBeTypedOver() {
        const Editor editor(armoury);
        auto& tree = editor.find<QTreeView>();
        Editor::enter(tree, "affixes.heavy.tiers.t", Column::Weight, "-3");
        QVERIFY(Editor::cell(tree, "affixes.heavy.tiers.t", Column::Weight).faulty);
        VERIFY_CONTAINS(editor.find<QLabel>("notice").text().toStdString(), "negative");
        QCOMPARE(Editor::cell(tree, "affixes.sharp", Column::Chance).text, "");
        Editor::enter(tree, "affixes.heavy.tiers.t", Column::Weight, "0");
        QTRY_COMPARE(Editor::cell(tree, "affixes.sharp", Column::Chance).text, "100%");
        QCOMPARE(Editor::cell(tree, "affixes.heavy.tiers.t", Column::Weight).text, "0");
    }

    void conflictGroupsAreTickedAndLimited() {
        Editor editor(armoury);
        editor.open("conflicts");
        auto& table = editor.find<QTableView>();
        Editor::click(table, "affixes.sharp", 1);
        QVERIFY(Editor::cell(table, "affixes.sharp", 1).unsaved);
        Editor::press(Qt::Key_Up);
        Editor::press(Qt::Key_Space);
        Editor::enter(table, "conflict_groups", 1, "2");
        QCOMPARE(editor.saveAndDiff(), "-  mass: {}\n-    groups: [edge]\n"
                                       "+  mass: {limit: 2}\n+    groups: [edge, mass]\n+    groups: [mass]\n");
    }

    void tickingAndUntickingLeavesNoTrace() {
        Editor editor(armoury);
        editor.open("conflicts");
        for (const char* affix : {"affixes.heavy", "affixes.sharp", "affixes.heavy", "affixes.sharp"}) {
            Editor::click(editor.find<QTableView>(), affix, 1);
        }
        QCOMPARE(editor.session().undoStack().count(), 4);
        QVERIFY(!editor.session().isModified());
    }

    void classMasksShowTheirBitsInHex() {
        Editor editor(armoury);
        editor.open("masks");
        auto& table = editor.find<QTableView>();
        constexpr int knight = 1;
        constexpr int mage = 3;
        constexpr int mask = 4;
        QCOMPARE(Editor::cell(table, "affixes.heavy", mask).text, "0x13 (all)");
        Editor::click(table, "affixes.heavy", knight);
        QCOMPARE(Editor::cell(table, "affixes.heavy", mask).text, "0x12");

        // With no class left it would allow all, which is the opposite of what was asked.
        editor.answerDialog({});
        Editor::click(table, "bases.sword", knight);
        QTRY_VERIFY(editor.dialogText().contains("at least one class"));
        Editor::click(table, "bases.sword", mage);
        QCOMPARE(Editor::cell(table, "bases.sword", mask).text, "0x11");
        QCOMPARE(editor.saveAndDiff(), "-  sword: {slot: hand, tags: [blade], classes: [knight]}\n"
                                       "+  sword: {slot: hand, tags: [blade], classes: [knight, mage]}\n"
                                       "+    classes: [rogue, mage]\n");
    }

    void aSliderDragIsOneStepAndLeavesAGhost() {
        Editor editor(armoury);
        editor.open("curves");
        const Chart& success = editor.find<ChartWidget>("success").chart();
        QTRY_COMPARE(success.series.size(), 1U);
        auto& slider = *editor.find<ParameterSlider>("rate").findChild<QSlider*>();
        const QPoint handle = slider.rect().center();
        QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
        for (const int x : {handle.x() + 20, handle.x() + 40, slider.width()}) {
            QTest::mouseMove(&slider, {x, handle.y()});
        }
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, {slider.width(), handle.y()});
        QCOMPARE(editor.session().undoStack().count(), 1);
        QTRY_COMPARE(success.series[0].y[0], 1.0);
        QVERIFY(success.series.at(1).ghost);
        QCOMPARE(success.series[1].y[0], 0.5);
        QCOMPARE(editor.find<ChartWidget>("total_cost").chart().series[0].y.back(), 111100.0);

        slider.setFocus();
        for (int notch = 0; notch < 17; ++notch) {
            Editor::press(Qt::Key_Left);
        }
        QCOMPARE(editor.saveAndDiff(), "-      rate: 0.5  # at first\n+      rate: 0.83  # at first\n");
        QTRY_COMPARE(success.series.size(), 1U);
    }

    void curvesHaveALogScaleAndValuesUnderThePointer() {
        Editor editor(armoury);
        editor.open("curves");
        auto& cost = editor.find<ChartWidget>("attempt_cost");
        QTRY_VERIFY(!cost.chart().series.empty());
        editor.click("Log scale for costs");
        QTest::qWait(20);
        const auto height = [&](double y) { return cost.pixelOf(1, y).y(); };
        QVERIFY(std::abs((height(100) - height(1000)) - (height(1000) - height(10000))) <= 2);
        QTest::mouseMove(editor.window().windowHandle(), cost.mapTo(&editor.window(), cost.pixelOf(2, 1000)));
        QTRY_VERIFY2(cost.readout().contains("gold: 10,000"), qPrintable(cost.readout()));
    }
};

QTEST_MAIN(EquipmentViewsTest)
#include "equipment_views_test.moc"
