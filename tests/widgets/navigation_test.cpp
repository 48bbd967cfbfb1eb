#include "tests/widgets/shell_support.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/shell/field_guide.h"
#include "widgets/shell/focus_order.h"
#include "widgets/shell/fuzzy.h"
#include "widgets/shell/inspector.h"
#include "widgets/shell/navigator.h"
#include "widgets/shell/start_page.h"

#include <QAccessible>
#include <QClipboard>
#include <QDockWidget>
#include <QListWidget>
#include <QMenuBar>
#include <QSplitter>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

constexpr std::string_view smithy = R"(resources:
  coal: {name: Black Gold}
  iron_ore: {name: 铁矿}
facilities:
  mine: {outputs: {iron_ore: 1}}
upgrades:
  forge: {max_level: 5, success: 0.5}
)";

QString pageId(const Editor& editor) {
    return editor.window().workspace()->pageInSight();
}

std::string inspected(const Editor& editor) {
    return editor.window().findChild<Inspector*>()->record().str();
}

QStringList finderColumn(int column) {
    const auto& list = *QApplication::activePopupWidget()->findChild<QTreeWidget*>();
    QStringList texts;
    for (int row = 0; row < list.topLevelItemCount(); ++row) {
        texts << list.topLevelItem(row)->text(column);
    }
    return texts;
}

/// As a screen reader has it. Qt names a combo box by its value, which does not say what it is for.
QString spokenName(QWidget& widget) {
    for (const QLabel* label : widget.parentWidget()->findChildren<QLabel*>()) {
        if (label->buddy() == &widget) {
            return label->text();
        }
    }
    return qobject_cast<QComboBox*>(&widget) != nullptr
               ? widget.accessibleName()
               : QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

QWidgetList allStops(const Editor& editor) {
    QWidgetList stops{&editor.page()};
    for (QWidget* pane : editor.window().workspace()->panes()) {
        stops << tabStops(*pane);
    }
    return stops;
}

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fuzzyMatchesPreferWholeWordsThenStartsThenInitials() {
        const auto score = [](const QString& typed, const QString& text) { return FuzzyQuery(typed).score(text); };
        QVERIFY(score("Fire", "fire damage") > score("Fire", "firewall"));
        QVERIFY(score("fire", "wild firewall") > score("fire", "bonfire"));
        QVERIFY(score("fd", "fire_damage") > score("fd", "field"));
        QVERIFY(score("dam fire", "fire_damage"));
        QVERIFY(!score("df", "fire_damage"));
    }

    void quickOpenFindsRecordsPagesAndFiles() {
        const Editor editor(smithy);
        quickOpen(editor, "blkgld");
        QCOMPARE(pageId(editor), "table/resources");
        QCOMPARE(inspected(editor), "resources.coal");
        QVERIFY(editor.page().isAncestorOf(QApplication::focusWidget()));
        quickOpen(editor, "铁");
        QCOMPARE(inspected(editor), "resources.iron_ore");
        quickOpen(editor, "upg curv");
        QCOMPARE(pageId(editor), "curves");
        quickOpen(editor, "p.yaml");
        QCOMPARE(pageId(editor), "file/p.yaml");
        quickOpen(editor, "");
        QCOMPARE(pageId(editor), "curves");
    }

    void quickOpenListsTheBestOfManyAndSaysWhenThereIsNone() {
        std::string yaml = "stats:\n";
        for (int number = 0; number < 20'000; ++number) {
            yaml += "  stat_" + std::to_string(number) + ": {}\n";
        }
        const Editor editor(yaml);
        Editor::press(Qt::Key_P, Qt::ControlModifier);
        auto& line = *QApplication::activePopupWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(&line, "stat 19");
        QCOMPARE(finderColumn(0).size(), 100);
        QCOMPARE(finderColumn(0).front(), "stat_19");
        QTest::keyClick(&line, Qt::Key_Down);
        QCOMPARE(QApplication::activePopupWidget()->findChild<QTreeWidget*>()->currentIndex().row(), 1);
        QTest::keyClicks(&line, "zz");
        QVERIFY(QApplication::activePopupWidget()->findChild<QLabel*>("placeholder")->isVisible());
        QTest::keyClick(&line, Qt::Key_Return);
        QTest::keyClick(&line, Qt::Key_Escape);
        QCOMPARE(QApplication::activePopupWidget(), nullptr);
    }

    void thePaletteHasTheMenusAndTheViewsOwnCommands() {
        Editor editor(smithy);
        editor.open("curves");
        QTRY_VERIFY(!editor.find<ChartWidget>("success").chart().series.empty());
        Editor::press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        for (const char* command : {"Save", "Dark", "Pin to Dashboard…", "New Track…", "Copy Data as CSV"}) {
            QVERIFY2(finderColumn(0).contains(command), command);
        }
        QVERIFY(!finderColumn(0).contains("Undo"));
        QVERIFY(finderColumn(2).contains("Ctrl+S"));
        QApplication::activePopupWidget()->close();
        settle(editor);
        runCommand(editor, "copy data");
        QVERIFY(QApplication::clipboard()->text().contains("50") || QApplication::clipboard()->text().contains("0.5"));
        editor.session().setValue({"resources", "coal", "max"}, "5");
        runCommand(editor, "undo");
        QVERIFY(!editor.session().isModified());
    }

    void theEditMenuActsOnWhatHasTheFocus() {
        const Editor editor(smithy);
        quickOpen(editor, "p.yaml");
        runCommand(editor, "select all");
        runCommand(editor, "edit copy");
        QVERIFY(QApplication::clipboard()->text().contains("Black Gold"));
    }

    void backAndForwardReturnToTheRecord() {
        Editor editor(smithy);
        quickOpen(editor, "coal");
        quickOpen(editor, "iron_ore");
        editor.open("curves");
        Editor::press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(inspected(editor), "resources.iron_ore");
        Editor::press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(inspected(editor), "resources.coal");
        Editor::press(Qt::Key_Right, Qt::AltModifier);
        Editor::press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(pageId(editor), "curves");
        editor.session().edit("", [](Draft& draft) { draft.remove({"resources", "iron_ore"}); });
        Editor::press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(pageId(editor), "table/resources");
        Editor::press(Qt::Key_0, Qt::ControlModifier);
        Editor::press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(pageId(editor), "dashboard");
        Editor::press(Qt::Key_PageDown, Qt::ControlModifier);
        QCOMPARE(pageId(editor), "changes");
    }

    void f6GoesRoundThePanesAndLeavesTheText() {
        Editor editor(smithy);
        editor.open("file/p.yaml");
        auto* navigator = editor.window().findChild<Navigator*>();
        navigator->setFocus();
        Editor::press(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget(), &editor.find<QAbstractScrollArea>());
        Editor::press(Qt::Key_F6);
        QCOMPARE(QApplication::focusWidget(), &editor.inspector());
        Editor::press(Qt::Key_F6);
        QCOMPARE(QApplication::focusWidget(), navigator);
        Editor::press(Qt::Key_F6, Qt::ShiftModifier);
        QCOMPARE(QApplication::focusWidget(), &editor.inspector());
    }

    void tabGoesFromTheNavigatorThroughThePageToTheInspector() {
        Editor editor(smithy);
        editor.open("curves");
        QTRY_VERIFY(!editor.find<ChartWidget>("success").chart().series.empty());
        editor.window().findChild<Navigator*>()->setFocus();
        Editor::press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), &editor.find<RecordPicker>());
        bool readChart = false;
        for (int presses = 0; presses < 40 && editor.page().isAncestorOf(QApplication::focusWidget()); ++presses) {
            readChart = readChart || editor.find<ChartWidget>("success").isAncestorOf(QApplication::focusWidget());
            Editor::press(Qt::Key_Tab);
        }
        QVERIFY(readChart);
        QVERIFY(editor.window().findChild<Inspector*>()->isAncestorOf(QApplication::focusWidget()));
    }

    void aChartIsReadByKeys() {
        ChartWidget chart;
        chart.setChart({.series = {{.name = "cost", .x = {1, 2, 3}, .y = {10, 20, 40}}}});
        chart.show();
        QVERIFY(QTest::qWaitForWindowActive(&chart));
        tabStops(chart).front()->setFocus(Qt::TabFocusReason);
        Editor::press(Qt::Key_Right);
        QVERIFY(chart.readout().contains("cost: 20"));
        Editor::press(Qt::Key_End);
        QVERIFY(chart.readout().contains("cost: 40"));
        const int gap = chart.pixelOf(3, 0).x() - chart.pixelOf(2, 0).x();
        Editor::press(Qt::Key_Plus);
        QVERIFY(chart.pixelOf(3, 0).x() - chart.pixelOf(2, 0).x() > gap * 3 / 2);
    }

    void f8StepsThroughTheProblems() {
        const Editor editor("resources:\n  coal: {start: some}\n  ore: {start: lots}\n");
        Editor::press(Qt::Key_F8);
        QCOMPARE(inspected(editor), "resources.coal");
        Editor::press(Qt::Key_F8);
        QCOMPARE(inspected(editor), "resources.ore");
        Editor::press(Qt::Key_F8, Qt::ShiftModifier);
        QCOMPARE(inspected(editor), "resources.coal");
    }

    void everyControlHasANameAndNoKeysClash() {
        TemplateEditor editor("sample");
        editor.window().workspace()->problemsDock().show();
        QList<QKeySequence> windowKeys;
        for (const QAction* action : editor.window().menuBar()->findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!windowKeys.contains(keys), qPrintable(keys.toString()));
                windowKeys << (action->shortcutContext() == Qt::WindowShortcut ? keys : QKeySequence());
            }
        }
        QStringList faults;
        editor.walk([&](const Page& page) {
            for (QWidget* control : allStops(editor)) {
                if (spokenName(*control).isEmpty()) {
                    faults << page.id + ": no name: " + control->metaObject()->className() + ' ' +
                                  control->objectName();
                }
            }
            for (const QAction* action : editor.window().workspace()->findChildren<QAction*>()) {
                if (!action->shortcut().isEmpty() && windowKeys.contains(action->shortcut())) {
                    faults << "keys taken: " + action->text();
                }
            }
        });
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void everyEmptyPageSaysWhatToDo() {
        TemplateEditor editor("empty");
        QStringList silent;
        editor.walk([&](const Page& page) {
            const auto speaks = [&] {
                return std::ranges::any_of(editor.page().findChildren<QLabel*>("notice"), &QWidget::isVisible);
            };
            // Some pages, such as a game under the default rules, have something to show of any pack.
            const auto answers = [&] {
                const auto* runner = editor.page().findChild<AnalysisRunner*>();
                return runner != nullptr && runner->result() != nullptr;
            };
            if (!page.source && !QTest::qWaitFor([&] { return speaks() || answers(); }, 2000)) {
                silent << page.id;
            }
        });
        QVERIFY2(silent.isEmpty(), qPrintable(silent.join(' ')));
        editor.open("analysis/odds");
        QVERIFY(editor.find<QLabel>("notice").text().contains("Bases"));
    }

    void aFilterThatLeavesNothingSaysSo() {
        Editor editor(smithy);
        editor.open("table/resources");
        Editor::press(Qt::Key_F, Qt::ControlModifier);
        Editor::type("zz");
        const auto placeholders = editor.page().findChildren<QLabel*>("placeholder");
        QVERIFY(std::ranges::any_of(placeholders, &QWidget::isVisible));
        Editor::press(Qt::Key_Backspace);
        Editor::press(Qt::Key_Backspace);
        QVERIFY(std::ranges::none_of(placeholders, &QWidget::isVisible));
    }

    void f1ExplainsTheFieldUnderTheCursor() {
        const Editor editor(smithy);
        editor.window().workspace()->visit({"table/upgrades", {"upgrades", "forge", "max_level"}});
        Editor::press(Qt::Key_F1);
        const auto& guide = *editor.window().findChild<FieldGuide*>();
        auto& fields = *guide.findChild<QTreeWidget*>();
        QCOMPARE(fields.currentItem()->text(1), "max_level");
        QVERIFY(guide.findChild<QLabel*>("fieldHelp")->text().contains("At least 1."));
        QTest::keyClicks(guide.findChild<QLineEdit*>(), "substitutes");
        QVERIFY(fields.currentItem()->isHidden());
        QVERIFY(!fields.findItems("substitutes", Qt::MatchRecursive, 1).front()->isHidden());
        for (QTreeWidgetItemIterator item(&fields); *item != nullptr; ++item) {
            QVERIFY2(!(*item)->text(2).isEmpty(), qPrintable((*item)->text(1)));
        }
    }

    void theLayoutAndLastPageComeBack() {
        Editor editor(smithy);
        editor.open("table/upgrades");
        QSplitterHandle* handle = editor.find<QSplitter>().handle(1);
        const QList<int> first = editor.find<QSplitter>().sizes();
        QTest::mousePress(handle, Qt::LeftButton);
        QTest::mouseMove(handle, handle->rect().center() - QPoint(0, 90));
        QTest::mouseRelease(handle, Qt::LeftButton);
        const QList<int> dragged = editor.find<QSplitter>().sizes();
        QVERIFY(dragged[0] < first[0] - 50);
        editor.window().findChild<QDockWidget*>("inspector")->close();
        QVERIFY(editor.window().close());

        MainWindow next;
        next.openPack(QString::fromStdString(editor.file().parent_path().string()));
        next.resize(editor.window().size());
        next.show();
        QVERIFY(QTest::qWaitForWindowActive(&next));
        QCOMPARE(next.workspace()->pageInSight(), "table/upgrades");
        QVERIFY(!next.findChild<QDockWidget*>("inspector")->isVisible());
        const auto& splitter = *next.workspace()->viewInSight().findChild<QSplitter*>();
        QVERIFY(std::abs(splitter.sizes()[0] - dragged[0]) < 20);
        next.workspace()->resetArrangement();
        QVERIFY(next.findChild<QDockWidget*>("inspector")->isVisible());
        QVERIFY(splitter.sizes()[0] > dragged[0] + 30);
    }

    void aClosedPackIsOfferedAsRecent() {
        Editor editor(smithy);
        editor.session().setValue({"resources", "coal", "max"}, "5");
        editor.answerDialog({}, QDialogButtonBox::Cancel);
        Editor::press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(editor.session().isModified());
        settle(editor);
        editor.answerDialog({}, QDialogButtonBox::Save);
        Editor::press(Qt::Key_W, Qt::ControlModifier);
        settle(editor);
        QCOMPARE(editor.window().workspace(), nullptr);
        auto* recent = editor.window().findChild<StartPage*>()->findChild<QListWidget*>();
        recent->setCurrentRow(0);
        QTest::keyClick(recent, Qt::Key_Return);
        QTRY_VERIFY(editor.window().workspace() != nullptr);
        QVERIFY(editor.session().find({"resources", "coal", "max"}) != nullptr);
        settle(editor);
        runCommand(editor, "recent clear");
        QVERIFY(recentPacks().isEmpty());
    }
};

QTEST_MAIN(NavigationTest)
#include "navigation_test.moc"
