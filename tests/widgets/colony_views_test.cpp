#include "core/analysis/colony/orders.h"
#include "core/document/files.h"
#include "tests/widgets/editor_fixture.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/colony/colony_view.h"
#include "widgets/colony/flow_diagram.h"

#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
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

constexpr std::string_view farmstead = R"(resource_categories:
  power: {}
  vital: {importance: 1}
resources:
  energy: {category: power}
  food: {category: vital, start: 20}
  ore: {}
facilities:
  farm: {inputs: {energy: 2}, outputs: {food: 2}, priority: 20}
  mine: {inputs: {energy: 2}, outputs: {ore: 1}, priority: 30}  # deep
  shed: {cost: {ore: 5}}
  solar: {outputs: {energy: 3}, priority: 10}
techs:
  lamps: {cost: {ore: 9000}}
events:
  storm: {every: 150, duration: 60, rules: [{facility: solar, speed: 0}]}
colonies:
  home:
    duration: 100
    facilities: {solar: 1, farm: 1, mine: 1}
    population: {start: 2, needs: {food: 1}}
    plan:
      - {build: shed}  # first
      - {research: lamps}
)";

std::string stormy() {
    return std::string(farmstead) + "    events: [storm]\n";
}

void openTab(const Editor& editor, const QString& title) {
    auto& bar = editor.find<QTabBar>();
    for (int tab = 0; tab < bar.count(); ++tab) {
        if (bar.tabText(tab) == title) {
            QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(tab).center());
        }
    }
    QApplication::processEvents();
}

/// As "a|b;c|d;".
QString textOf(const QAbstractItemView& view, std::initializer_list<int> columns) {
    QString text;
    for (int row = 0; row < view.model()->rowCount(); ++row) {
        QStringList cells;
        for (const int column : columns) {
            cells << view.model()->index(row, column).data().toString();
        }
        text += cells.join('|') + ';';
    }
    return text;
}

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
        auto& stocks = editor.find<QTreeView>("stocks");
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
        auto& stocks = editor.find<QTreeView>("stocks");
        QTRY_VERIFY(editor.find<QSlider>().maximum() > 1000);
        QTest::keyClick(&editor.find<QSlider>(), Qt::Key_End);
        QTRY_COMPARE(Editor::cell(stocks, "resources.ore", 1).text, "200,000");
        Editor::enter(editor.inspector(), "colonies.camp.facilities.mine", 1, "3");
        QTRY_COMPARE(Editor::cell(stocks, "resources.ore", 1).text, "600,000");
        QTRY_COMPARE(editor.find<ChartWidget>("stocks.stuff").chart().series.size(), 2U);
    }

    void theScrubberShowsTheLedgerAtItsTick() {
        const Editor editor(farmstead);
        auto& stocks = editor.find<QTreeView>("stocks");
        auto& ledger = editor.find<QTableView>("ledger");
        QTRY_COMPARE(textOf(stocks, {0}), "food;energy;ore;");
        QTRY_VERIFY(editor.page().findChild<ChartWidget*>("stocks.vital") != nullptr);
        QTRY_VERIFY(editor.find<ChartWidget>("stocks.vital").y() < editor.find<ChartWidget>("stocks.power").y());
        QTest::keyClick(&editor.find<QSlider>(), Qt::Key_End);
        QTRY_COMPARE(textOf(ledger, {0, 1, 2}), "Farm|2|200;The population|-2|-200;");
        Editor::click(stocks, "resources.energy", 0);
        QCOMPARE(textOf(ledger, {0, 1, 2}), "Solar|3|300;Farm|-2|-200;Mine|-2|-100;");
        QTest::keyClick(&editor.find<QSlider>(), Qt::Key_Left);
        QTRY_COMPARE(textOf(ledger, {0, 1, 2}), "Solar|3|297;Farm|-2|-198;Mine||-98;");
        QCOMPARE(Editor::cell(stocks, "resources.energy", 1).text, "1");
    }

    void theWorstRunIsOneClickFromItsReplay() {
        const Editor editor(stormy());
        const Result many = analyse("colony", editor.session().content(), {{"runs", "100"}});
        QTRY_COMPARE(editor.find<QLabel>("odds").text().toStdString(), many.findings.front().str());
        editor.click("Bands");
        QCOMPARE(editor.find<ChartWidget>("stocks.vital").chart().series.at(0).low,
                 many.chart("stocks.vital")->series.at(0).low);

        editor.click("Replay Worst");
        const auto worst = static_cast<int>(many.number("worst.run"));
        QVERIFY(worst > 1);
        QTRY_VERIFY(
            editor.find<QLabel>("findings").text().startsWith(QString("Run %1: The colony starved").arg(worst)));
        QVERIFY(editor.find<QLabel>("findings").text().contains("storm"));
        const Result one = analyse("colony", editor.session().content(), {{"run", std::to_string(worst)}});
        QCOMPARE(editor.find<ChartWidget>("stocks.vital").chart().series.at(0).y,
                 one.chart("stocks.vital")->series.at(0).y);
        QTest::keyClick(&editor.find<QSlider>(), Qt::Key_End);
        QTRY_COMPARE(Editor::cell(editor.find<QTreeView>("stocks"), "resources.ore", 1).number,
                     one.number("resource.ore.end"));
    }

    void theDiagramMarksTheBottleneckAndNarrowsToNeighbours() {
        const Editor editor(farmstead);
        openTab(editor, "Flows");
        auto& diagram = static_cast<FlowDiagram&>(editor.find<QGraphicsView>());
        const auto& nodes = diagram.graph().nodes;
        const auto placeOf = [&](const QString& name) {
            return diagram.pixelOf(std::ranges::find(nodes, name, &FlowGraph::Node::name) - nodes.begin());
        };
        QTRY_COMPARE(nodes.size(), 7U);
        QCOMPARE(std::ranges::count(nodes, QString(), &FlowGraph::Node::mark), 6);
        QCOMPARE(std::ranges::find(nodes, "Bottleneck", &FlowGraph::Node::mark)->name, "energy");
        for (const FlowGraph::Edge& edge : diagram.graph().edges) {
            QVERIFY(diagram.pixelOf(edge.link.from).x() < diagram.pixelOf(edge.link.to).x());
        }
        QTest::mouseDClick(diagram.viewport(), Qt::LeftButton, {}, placeOf("ore"));
        QCOMPARE(nodes.size(), 3U);
    }

    void aLoopIsLaidOutWithNoTwoNodesInOnePlace() {
        const std::vector<FlowLink> links{{0, 1}, {1, 2}, {2, 3}, {3, 0}, {1, 0}, {0, 4}, {0, 5}, {4, 3}};
        const FlowLayout layout = layOutFlows(6, links, {100, 40});
        for (const QPointF& centre : layout.centres) {
            const auto overlaps = [&](QPointF other) {
                return other.x() == centre.x() && std::abs(other.y() - centre.y()) < 39.9;
            };
            QCOMPARE(std::ranges::count_if(layout.centres, overlaps), 1);
        }
        QCOMPARE(layout.routes.at(3).front(), layout.centres[3]);
        QCOMPARE(layout.routes.at(3).back(), layout.centres[0]);
    }

    void eachFacilityHasItsUseAndReasons() {
        const Editor editor(farmstead);
        openTab(editor, "Use");
        auto& bars = editor.find<QTreeView>("use");
        QTRY_COMPARE(textOf(bars, {0, 2, 4}), "solar|100%|;farm|100%|;mine|50.00%|want of energy;");
        QCOMPARE(Editor::cell(bars, "facilities.mine", 3).tip, "50.00%  Short of an input: energy");
    }

    void recipesAreTypedInPlace() {
        Editor editor(farmstead);
        openTab(editor, "Recipes");
        auto& grid = editor.find<QTableView>("recipes");
        QCOMPARE(textOf(grid, {1, 2, 3}), "+2|−2|;|−2|+1;||;|+3|;");
        editor.answerDialog({});
        Editor::enter(grid, "facilities.farm", 2, "much");
        QTRY_VERIFY(editor.dialogText().contains("for an input"));
        QVERIFY(QTest::qWaitForWindowActive(&editor.window()));
        QVERIFY(!editor.session().isModified());
        Editor::enter(grid, "facilities.farm", 2, "1.5");
        Editor::enter(grid, "facilities.mine", 3, "-1 +4");
        Editor::click(grid, "facilities.solar", 2);
        Editor::press(Qt::Key_Delete);
        QCOMPARE(editor.session().undoStack().count(), 3);
        QCOMPARE(editor.saveAndDiff(),
                 "-  farm: {inputs: {energy: 2}, outputs: {food: 2}, priority: 20}\n"
                 "-  mine: {inputs: {energy: 2}, outputs: {ore: 1}, priority: 30}  # deep\n"
                 "-  solar: {outputs: {energy: 3}, priority: 10}\n"
                 "+  farm: {inputs: {energy: 1.5}, outputs: {food: 2}, priority: 20}\n"
                 "+  mine: {inputs: {energy: 2, ore: 1}, outputs: {ore: 4}, priority: 30}  # deep\n"
                 "+  solar: {priority: 10}\n");
    }

    void aPriorityIsDraggedOrMovedByKeys() {
        Editor editor(farmstead);
        openTab(editor, "Priorities");
        auto& list = editor.find<QTreeView>("priorities");
        drag(list, "facilities.mine", "facilities.farm", true);
        QVERIFY(!editor.session().isModified());
        drag(list, "facilities.mine", "facilities.farm");
        QCOMPARE(textOf(list, {0, 1}), "solar|10;mine|15;farm|20;shed|100;");
        QTest::keyClick(&list, Qt::Key_Up, Qt::ControlModifier);
        QTest::keyClick(&list, Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(editor.session().undoStack().count(), 2);
        QCOMPARE(editor.saveAndDiff(), "-  mine: {inputs: {energy: 2}, outputs: {ore: 1}, priority: 30}  # deep\n"
                                       "+  mine: {inputs: {energy: 2}, outputs: {ore: 1}, priority: 0}  # deep\n");
    }

    void anyMoveAmongTiedPrioritiesGivesTheOrderAsked() {
        colony::Content content;
        for (const double priority : {100.0, 100.0, 1.0, 100.0, 2.0, 100.0, 100.5, 100.0}) {
            content.facilities.items.emplace_back().priority = priority;
        }
        std::vector<Ref<colony::Facility>> served{{0}, {1}, {2}, {3}, {4}, {5}, {6}, {7}};
        colony::sortByPriority(content, served);
        for (int move = 0; move < 64; ++move) {
            auto wanted = served;
            wanted.erase(wanted.begin() + move / 8);
            wanted.insert(wanted.begin() + move % 8, served[move / 8]);
            const auto changes = colony::prioritiesFor(content, wanted, served[move / 8]);
            // At worst, the smaller part of the five that are tied has to make room.
            QVERIFY(changes.size() <= (wanted == served ? 0U : move % 8 < 2 || move % 8 > 6 ? 1U : 3U));
            colony::Content after = content;
            for (const auto& [facility, priority] : changes) {
                after.facilities.items[facility.index].priority = priority;
            }
            auto got = served;
            colony::sortByPriority(after, got);
            QVERIFY(got == wanted);
        }
    }

    void planStepsAreAddedMovedEditedAndRemoved() {
        Editor editor(farmstead);
        openTab(editor, "Plan");
        auto& plan = editor.find<QTreeView>("plan");
        QTRY_COMPARE(textOf(plan, {0, 1, 4}), "1. Build|shed|0:10;2. Research|lamps|Never;");
        Editor::click(plan, "colonies.home.plan.0", 0);
        editor.click("Add");
        Editor::enter(plan, "colonies.home.plan.1", 3, "30");
        QTRY_COMPARE(textOf(plan, {1, 4}), "shed|0:10;farm|0:30;lamps|Never;");
        drag(plan, "colonies.home.plan.0", "colonies.home.plan.2");
        Editor::click(plan, "colonies.home.plan.1", 0);
        editor.click("Remove");
        QCOMPARE(editor.session().undoStack().count(), 4);
        QCOMPARE(editor.saveAndDiff(), "-      - {research: lamps}\n+      - {build: farm, at: 30}\n");
        QVERIFY(readFile(editor.file()).find("at: 30}\n      - {build: shed}  # first\n") != std::string::npos);
        editor.click("Remove");
        editor.click("Remove");
        QCOMPARE(editor.session().find(Path::parse("colonies.home.plan")), nullptr);
        editor.click("Add");
        QCOMPARE(textOf(plan, {0, 1}), "1. Build|farm;");
    }

    void everyTabOpensOnAnEmptyPackAndOnOneWithErrors() {
        for (const char* yaml : {"", "facilities: {a: {inputs: {b: x}}, c: 3}\n"
                                     "colonies: {d: {facilities: {a: 1, e: 1}, plan: [{build: f}, {}, 4]}}\n"}) {
            Editor editor(yaml);
            editor.open("colony");
            for (const char* tab : {"Flows", "Use", "Recipes", "Priorities", "Plan", "Timeline"}) {
                openTab(editor, tab);
                QVERIFY(!editor.page().grab().isNull());
                QVERIFY(editor.find<QLabel>("notice").isVisible());
            }
        }
    }
};

QTEST_MAIN(ColonyViewsTest)
#include "colony_views_test.moc"
