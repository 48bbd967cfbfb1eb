#include "tests/widgets/editor_fixture.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/colony/colony_view.h"

#include <QSlider>
#include <QTreeView>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

constexpr std::string_view outpost = R"(resource_categories:
  food: {color: "#2e9e5b"}
  stuff: {}
resources:
  fish: {category: food, start: 10}
  ore: {category: stuff}  # dug
  peat: {}
facilities:
  mine: {outputs: {ore: 2}}
colonies:
  camp: {duration: 100000, facilities: {mine: 1}, population: {start: 1, needs: {fish: 4}}}
)";

void drag(QTreeView& tree, std::string_view from, std::string_view to, bool cancelled = false) {
    const QPoint end = Editor::centreOf(tree, to, 0);
    QTest::mousePress(tree.viewport(), Qt::LeftButton, {}, Editor::centreOf(tree, from, 0));
    QTest::mouseMove(tree.viewport(), end);
    if (cancelled) {
        QTest::keyClick(&tree, Qt::Key_Escape);
    }
    QTest::mouseRelease(tree.viewport(), Qt::LeftButton, {}, end);
}

} // namespace

class ColonyViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aResourceIsDraggedBetweenCategories() {
        Editor editor(outpost);
        editor.open("categories");
        auto& tree = editor.find<QTreeView>();
        QCOMPARE(Editor::cell(tree, "resource_categories.food", 0).swatch, QColor("#2e9e5b"));
        drag(tree, "resources.ore", "resource_categories.food", true);
        QVERIFY(!editor.session().isModified());
        drag(tree, "resources.ore", "resource_categories.food");
        QCOMPARE(tree.currentIndex().parent().data(), "food");
        drag(tree, "resources.fish", "resources.peat");
        QCOMPARE(editor.saveAndDiff(), "-  fish: {category: food, start: 10}\n-  ore: {category: stuff}  # dug\n"
                                       "+  fish: {start: 10}\n+  ore: {category: food}  # dug\n");
    }

    void categoriesAndColoursCanBeTypedToo() {
        Editor editor(outpost);
        editor.open("categories");
        auto& tree = editor.find<QTreeView>();
        Editor::enter(tree, "resource_categories.stuff", 1, "#808890");
        Editor::enter(tree, "resources.peat", 2, "stuff");
        QCOMPARE(editor.saveAndDiff(),
                 "-  stuff: {}\n-  peat: {}\n+  stuff: {color: \"#808890\"}\n+  peat: {category: stuff}\n");
    }

    void theColonyStepsRunsAndPauses() {
        const Editor editor(outpost);
        const ColonyPlayer& player = static_cast<ColonyView&>(editor.page()).player();
        auto& stocks = editor.find<QTreeView>();
        QTRY_VERIFY(editor.page().findChild<ChartWidget*>("stocks.food") != nullptr);
        QCOMPARE(editor.find<ChartWidget>("stocks.stuff").chart().series.at(0).name.str(), "ore");
        for (int tick = 0; tick < 3; ++tick) {
            editor.click("Step");
        }
        QTRY_COMPARE(player.moment().tick, 3);
        QCOMPARE(Editor::cell(stocks, "resources.ore", 1).text, "6");
        QCOMPARE(Editor::cell(stocks, "resources.fish", 1).text, "0");
        QVERIFY(editor.find<QLabel>("state").text().contains("starving"));

        editor.click("Run");
        QTRY_VERIFY(player.moment().tick > 8);
        editor.click("Pause");
        QTest::qWait(100);
        const std::int64_t paused = player.moment().tick;
        QTest::qWait(100);
        QCOMPARE(player.moment().tick, paused);
        QCOMPARE(Editor::cell(stocks, "resources.ore", 1).number, 2.0 * paused);
    }

    void anEditReplaysToTheSameTick() {
        const Editor editor(outpost);
        auto& stocks = editor.find<QTreeView>();
        QTRY_VERIFY(editor.find<QSlider>().maximum() > 1000);
        QTest::keyClick(&editor.find<QSlider>(), Qt::Key_End);
        QTRY_COMPARE(Editor::cell(stocks, "resources.ore", 1).text, "200,000");
        Editor::enter(editor.inspector(), "colonies.camp.facilities.mine", 1, "3");
        QTRY_COMPARE(Editor::cell(stocks, "resources.ore", 1).text, "600,000");
        QTRY_COMPARE(editor.find<ChartWidget>("stocks.stuff").chart().series.size(), 2U);
    }
};

QTEST_MAIN(ColonyViewsTest)
#include "colony_views_test.moc"
