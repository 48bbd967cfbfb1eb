#include "core/document/files.h"
#include "tests/widgets/editor_fixture.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/equipment/affix_weights_model.h"

#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTimer>
#include <QTreeView>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

constexpr std::string_view smithy = R"(upgrades:
  anvil: {max_level: 5, params: {rate: 0.5}, success: rate}
studies:
  effort: {name: <b>Effort, run: upgrade, with: {track: anvil, to: 4}, expect: {attempts.mean: {max: 9}}}
)";

constexpr std::string_view twoAffixes = R"(slots: {hand: }
bases: {axe: {slot: hand}}
rarities: {magic: {affix_count: {1: 1}}}
affix_types: {prefix: }
affixes:
  keen: {type: prefix, weight: 100, tiers: {t: }}
  rough: {type: prefix, weight: 100, tiers: {t: }}
)";

void setRate(const Editor& editor, const std::string& rate) {
    editor.session().setValue(Path::parse("upgrades.anvil.params.rate"), rate);
}

QString wordsOn(const QWidget& widget) {
    QString words;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        words += label->isVisible() ? label->text() + '\n' : "";
    }
    return words;
}

void retype(QWidget& control, const QString& text) {
    QTest::keyClick(&control, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&control, text);
    if (QWidget* suggestions = QApplication::activePopupWidget()) {
        suggestions->hide();
    }
}

void push(const QWidget& parent, const QString& text) {
    const auto buttons = parent.findChildren<QPushButton*>();
    const auto found = std::ranges::find(buttons, text, &QPushButton::text);
    QVERIFY(found != buttons.end());
    QTest::mouseClick(*found, Qt::LeftButton);
}

/// Right-clicks, and takes the first entry of the menu.
QDialog& tuneAt(const Editor& editor, QWidget& widget, QPoint point) {
    QContextMenuEvent click(QContextMenuEvent::Mouse, point, widget.mapToGlobal(point));
    QApplication::sendEvent(&widget, &click);
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
    }
    return editor.find<QDialog>("tune");
}

void searchFor(QDialog& dialog, const QString& goal, const QString& outcome) {
    retype(*dialog.findChild<QLineEdit*>("goal"), goal);
    push(dialog, "Search");
    QTRY_VERIFY2_WITH_TIMEOUT(wordsOn(dialog).contains(outcome), qPrintable(wordsOn(dialog)), 20000);
}

std::string editedText(const Editor& editor) {
    return editor.session().pack()->sources().files.front().document->text();
}

} // namespace

#define AWAIT_WORDS(editor, words)                                                                                     \
    QTRY_VERIFY2(wordsOn((editor).page()).contains(words), qPrintable(wordsOn((editor).page())))

class StudyViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSoundPackOpensOnTheDashboardWhichLeadsOnWhenEmpty() {
        const Editor editor(twoAffixes);
        editor.window().openPack(QString::fromStdString(editor.file().string()));
        QCOMPARE(editor.page().windowTitle(), "Dashboard");
        AWAIT_WORDS(editor, "no studies yet");
        QVERIFY(editor.window().findChild<QWidget*>("navigator")->width() > 150);
        editor.click("Affix Weights");
        QCOMPARE(editor.page().windowTitle(), "Affix weights");
    }

    void aCardFollowsEditsAndShowsTheSavedResult() {
        Editor editor(smithy);
        editor.open("dashboard");
        AWAIT_WORDS(editor, "1 passed");
        AWAIT_WORDS(editor, "<b>Effort");
        setRate(editor, "0.25");
        AWAIT_WORDS(editor, "attempts.mean is 16, but should be at most 9. Saved: 8.");
        AWAIT_WORDS(editor, "1 failed");
        QVERIFY(std::ranges::any_of(editor.find<ChartWidget>("chart").chart().series, &Series::ghost));
        setRate(editor, "nonsense");
        AWAIT_WORDS(editor, "Mend the errors");
    }

    void aCardOpensInItsPanelAndIsUnpinned() {
        Editor editor(smithy);
        editor.open("dashboard");
        AWAIT_WORDS(editor, "1 passed");
        editor.click("Open");
        QCOMPARE(editor.find<QLineEdit>("to").text(), "4");
        AWAIT_WORDS(editor, "takes 8 attempts");
        editor.open("dashboard");
        editor.click("Unpin");
        AWAIT_WORDS(editor, "no studies yet");
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.session().isModified());
    }

    void aDesignViewIsPinnedInOneEdit() {
        Editor editor(twoAffixes);
        editor.answerDialog("Axes: all, #1");
        Editor::press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(editor.page().windowTitle(), "Dashboard");
        AWAIT_WORDS(editor, "2 of the 2 affixes can roll");
        QCOMPARE(editor.session().undoStack().count(), 1);
        const Study& study = editor.session().content().studies.items.at(0);
        QCOMPARE(study.name, "Axes: all, #1");
        QCOMPARE(study.with.at("base").at(0), "axe");
    }

    void aFigureIsTunedInOneEdit() {
        Editor editor(smithy);
        editor.open("dashboard");
        AWAIT_WORDS(editor, "1 passed");
        auto& figure = editor.find<QLabel>("remark");
        QTest::qWait(20);
        QDialog& dialog = tuneAt(editor, figure, figure.rect().center());
        searchFor(dialog, "soon", "must be a number");
        searchFor(dialog, "2", "Out of reach: the nearest attempts.mean is 4");
        searchFor(dialog, "5", "Reached");
        push(dialog, "Apply");
        VERIFY_CONTAINS(editedText(editor), "{rate: 0.8}");
        QCOMPARE(editor.session().undoStack().count(), 1);
    }

    void aCurveIsTunedFromItsOwnPage() {
        Editor editor(smithy);
        editor.open("curves");
        AWAIT_WORDS(editor, "takes 10 attempts");
        editor.find<QTabWidget>().setCurrentIndex(1);
        Editor::press(Qt::Key_T, Qt::ControlModifier);
        QTRY_VERIFY(editor.page().findChild<QDialog*>("tune") != nullptr);
        auto& dialog = editor.find<QDialog>("tune");
        retype(*dialog.findChild<QComboBox*>("metric"), "attempts.mean");
        searchFor(dialog, "20", "Reached");
        push(dialog, "Apply");
        VERIFY_CONTAINS(editedText(editor), "{rate: 0.25}");
    }

    void aChanceCellTunesItsOwnWeight() {
        const Editor editor(twoAffixes);
        auto& tree = editor.find<QTreeView>();
        QTRY_VERIFY(Editor::cell(tree, "affixes.rough", AffixWeightsModel::Chance).number.has_value());
        QDialog& dialog =
            tuneAt(editor, *tree.viewport(), Editor::centreOf(tree, "affixes.rough", AffixWeightsModel::Chance));
        searchFor(dialog, "75%", "Reached");
        push(dialog, "Apply");
        VERIFY_CONTAINS(editedText(editor), "rough: {type: prefix, weight: 300,");
    }

    void aTableCellNamesItsMetric() {
        Editor editor(smithy);
        editor.open("analysis/upgrade");
        AWAIT_WORDS(editor, "attempts on average");
        auto& table = editor.find<QTableView>();
        const QDialog& dialog =
            tuneAt(editor, *table.viewport(), table.visualRect(table.model()->index(0, 1)).center());
        QCOMPARE(dialog.findChild<QComboBox*>("metric")->currentText(), "attempts.mean");
    }

    void changesAreListedWithWhatTheyMove() {
        Editor editor(smithy);
        editor.open("changes");
        AWAIT_WORDS(editor, "no unsaved edits");
        setRate(editor, "0.25");
        AWAIT_WORDS(editor, "Values changed: 1.");
        QCOMPARE(editor.find<QTableView>("values").model()->index(0, 2).data().toString(), "0.25");
        QVERIFY(std::ranges::any_of(editor.find<ChartWidget>("chart").chart().series, &Series::ghost));
        QTest::keyClick(&editor.find<QComboBox>("against"), Qt::Key_Down);
        QTRY_VERIFY(editor.find<QLabel>("notice").text().contains("git", Qt::CaseInsensitive));
    }

    void aSweepStartsOnALikelyValueAndTakesASecond() {
        Editor editor(std::string(twoAffixes) + "studies: {s: {run: odds, expect: {affix.keen: {max: 1}}}}\n");
        editor.open("sweep");
        const Chart& chart = editor.find<ChartWidget>("chart").chart();
        QTRY_VERIFY(!chart.series.empty());
        QCOMPARE(chart.series.front().x.back(), 200.0);
        QCOMPARE(chart.series.front().y.back(), 2.0 / 3);
        retype(*editor.find<QWidget>("second").findChild<QComboBox*>(), "affixes.rough.weight");
        QTRY_COMPARE(chart.cells.size(), 21U);
        QTest::keyClick(editor.find<QTabWidget>().tabBar(), Qt::Key_Right);
        AWAIT_WORDS(editor, "2 change it");
    }

    void theReportHasTheUnsavedEdits() {
        const Editor editor(smithy);
        setRate(editor, "0.25");
        const auto file = editor.file().replace_filename("out.html");
        QTimer::singleShot(0, [&] {
            auto& name = *editor.window().findChild<QLineEdit*>("fileNameEdit");
            name.setText(QString::fromStdString(file.string()));
            static_cast<QDialog*>(name.window())->accept();
        });
        Editor::press(Qt::Key_E, Qt::ControlModifier);
        VERIFY_CONTAINS(readFile(file), "attempts.mean is 16");
        VERIFY_CONTAINS(readFile(file), "unsaved edits");
    }

    void aPreviewSavesNothing() {
        Editor editor(smithy, MainWindow::Mode::Preview);
        setRate(editor, "0.25");
        QCOMPARE(editor.saveAndDiff(), "");
        QVERIFY(editor.window().findChild<QLabel*>("unsaved")->text().contains("not be saved"));
        QVERIFY(editor.window().close());
    }
};

QTEST_MAIN(StudyViewsTest)
#include "study_views_test.moc"
