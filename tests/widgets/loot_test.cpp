#include "tests/widgets/editor_fixture.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/equipment/parameter_slider.h"
#include "widgets/loot/condition_list.h"
#include "widgets/loot/item_card.h"

#include <QCompleter>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QToolButton>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

// Two draws from four affixes that weigh the same. Fire and ice shut each other out.
constexpr std::string_view hoard = R"(slots: {hand: {}}
stats: {health: {name: Health}}
bases:
  sword: {name: <b>Sword, slot: hand}
affix_types: {k: {}}
conflict_groups: {element: {}}
rarities: {magic: {affix_count: {2: 1}}}
affixes:
  fire: {name: Fire, type: k, weight: 1, groups: [element], tiers: {common: {}, rare: {level: 10}}}
  ice: {name: Ice, type: k, weight: 1, groups: [element], tiers: {t: {}}}
  life: {name: Life, type: k, weight: 1, tiers: {t: {modifiers: [{stat: health, min: 1, max: 4}]}}}
  luck: {name: Fortune, type: k, weight: 1, tiers: {t: {}}}
resources: {gold: {}}
upgrades:
  coin:
    max_level: 3
    params: {rate: 0.5}
    success: rate
    cost: {gold: 1000}
    bonus: 5 * level
  sure: {max_level: 2, success: 1}
)";

/// Of the last condition.
template <class Widget>
Widget& control(const Editor& editor, const QString& name) {
    return *editor.find<ConditionList>().findChildren<Widget*>(name).back();
}

void search(const Editor& editor, const QString& text) {
    auto* picker = &control<QComboBox>(editor, "affixes");
    picker->setFocus();
    QTest::keyClick(picker, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(picker, text);
    QTest::keyClick(picker->completer()->popup(), Qt::Key_Down);
    QTest::keyClick(picker->completer()->popup(), Qt::Key_Return);
}

void want(const Editor& editor, const QString& affix) {
    editor.click("Add Condition");
    search(editor, affix);
}

void typeOver(QWidget& box, const QString& text) {
    QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
}

QString said(const Editor& editor, const QString& label) {
    return editor.find<QLabel>(label).text();
}

QString loot(const Editor& editor) {
    QString all;
    for (const ItemCard* card : editor.page().findChildren<ItemCard*>()) {
        all += card->isVisible() ? card->text() : QString();
    }
    return all;
}

void openRisk(Editor& editor) {
    editor.open("curves");
    auto& tabs = editor.find<QTabBar>();
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
}

} // namespace

#define TRY_SAYS(label, words) QTRY_VERIFY2(said(editor, label).contains(words), qPrintable(said(editor, label)))

class LootTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void conditionsAreAnsweredInASentence() {
        Editor editor(hoard);
        editor.open("loot");
        want(editor, "ir");
        QTRY_COMPARE(said(editor, "answer"), "Fire: 1 in 2.4");
        QTest::keyClick(&control<QComboBox>(editor, "tier"), Qt::Key_End);
        want(editor, "lif");
        // Fire and then life is 1/4 × 1/2, life and then fire is 1/4 × 1/3, and half of all fire is rare.
        QTRY_COMPARE(said(editor, "answer"), "Fire, rare or better, with Life: 1 in 9.6");
        TRY_SAYS("details", "7 for half of all players, 21 for 90%, and 42 for 99%");

        QTest::keyClick(&control<QComboBox>(editor, "kind"), Qt::Key_End);
        QTest::keyClicks(&control<QLineEdit>(editor, "amount"), "3");
        QTRY_COMPARE(said(editor, "answer"), "Fire, rare or better, with at least 3 Health: 1 in 19.2");
        QTest::mouseClick(editor.find<ConditionList>().findChild<QToolButton*>(), Qt::LeftButton);
        QTest::keyClick(&control<QComboBox>(editor, "kind"), Qt::Key_Up);
        QTRY_COMPARE(said(editor, "answer"), "Without Life: 1 in 2.4");
        QTest::keyClick(&control<QComboBox>(editor, "kind"), Qt::Key_Up);
        QTRY_COMPARE(said(editor, "answer"), "Any of the group element: 1 in 1.2");
        QVERIFY(!editor.session().isModified());
    }

    void neverComesWithItsCause() {
        Editor editor(hoard);
        editor.open("loot");
        want(editor, "fire");
        want(editor, "life");
        want(editor, "ice");
        TRY_SAYS("answer", ": never");
        TRY_SAYS("details", "all of fire, ice: the conflict group element allows only 1");
        search(editor, "luck");
        TRY_SAYS("details", "all of fire, life, luck: its number of affixes is at most 2");
        QTRY_COMPARE(control<QComboBox>(editor, "affixes").currentText(), "Fortune");
        QTest::keyClick(&control<QComboBox>(editor, "kind"), Qt::Key_End);
        typeOver(control<QLineEdit>(editor, "amount"), "5");
        TRY_SAYS("details", "never add as much as 5 to health");

        QTest::keyClick(&editor.find<QComboBox>("tier"), Qt::Key_End);
        typeOver(editor.find<QSpinBox>("level"), "9");
        TRY_SAYS("details", "The tier rare of fire cannot roll");
    }

    void anEditLeavesTheSavedOddsAsAGhost() {
        Editor editor(hoard);
        editor.open("loot");
        want(editor, "fire");
        editor.session().setValue(Path::parse("affixes.ice.weight"), "0");
        QTRY_COMPARE(said(editor, "answer"), "Fire: 1 in 1.5");
        TRY_SAYS("details", "As saved: 1 in 2.4.");
        const Chart& chart = editor.find<ChartWidget>("by_level").chart();
        QTRY_VERIFY(chart.series.size() == 2 && chart.series[1].ghost);
        QVERIFY(std::abs(chart.series[0].y[0] - 2.0 / 3) < 1e-9);
        QVERIFY(std::abs(chart.series[1].y[0] - 5.0 / 12) < 1e-9);
    }

    void aSampledAnswerSaysSoWithItsInterval() {
        Editor editor(hoard);
        editor.session().setValue(Path::parse("affixes.life.tiers.t.modifiers"),
                                  "[{stat: health, min: 1, max: 1e9}, {stat: health, min: 1, max: 1e9}]");
        editor.open("loot");
        editor.click("Add Condition");
        QTest::keyClick(&control<QComboBox>(editor, "kind"), Qt::Key_End);
        control<QLineEdit>(editor, "amount").insert("1e9");
        QTRY_VERIFY_WITH_TIMEOUT(said(editor, "answer").contains("(sampled; 95% interval: 1 in 3.4"), 30'000);
        TRY_SAYS("details", "3 (95% interval: 3 to 3) for half");
        const Chart& chart = editor.find<ChartWidget>("by_level").chart();
        QTRY_VERIFY_WITH_TIMEOUT(chart.title.str().ends_with("(sampled)"), 30'000);
        QVERIFY(chart.series[0].low[0] < chart.series[0].high[0]);
    }

    void thePreviewMarksMatchesAndRollsAgain() {
        Editor editor(hoard);
        editor.open("loot");
        want(editor, "life");
        TRY_SAYS("answer", "Life");
        const QList<ItemCard*> cards = editor.page().findChildren<ItemCard*>();
        const auto isMarkedRightly = [](const ItemCard* card) {
            return card->isMarked() == card->text().contains("Health");
        };
        TRY_SAYS("tally", "among 12 rolled");
        QTRY_VERIFY(std::ranges::all_of(cards, isMarkedRightly));
        QVERIFY(!std::ranges::all_of(cards, &ItemCard::isMarked));
        const QString before = loot(editor);
        QVERIFY(before.contains("&lt;b&gt;Sword"));
        editor.click("Re-roll");
        QTRY_VERIFY(loot(editor) != before);
        editor.click("Only matches");
        QTRY_VERIFY(std::ranges::all_of(cards, &ItemCard::isMarked));
        QVERIFY(std::ranges::all_of(cards, isMarkedRightly));
    }

    void anEmptyOrFaultyPackSaysWhatToDo() {
        for (const auto& [yaml, advice] :
             {std::pair("", "There are no"),
              std::pair("bases: {a: {slot: x}}\nupgrades: {u: {max_level: -1, cost: {y: 1}}}\n", "Mend")}) {
            Editor editor(yaml);
            editor.open("loot");
            editor.click("Add Condition");
            editor.click("Re-roll");
            TRY_SAYS("notice", advice);
            QCOMPARE(loot(editor), "");
            openRisk(editor);
            QTRY_VERIFY((said(editor, "notice") + said(editor, "failure")).contains(advice));
        }
    }

    void theUnluckyPlayerHasABandABudgetAndRivals() {
        Editor editor(hoard);
        openRisk(editor);
        const Chart& band = editor.find<ChartWidget>("band").chart();
        QTRY_COMPARE(band.series.size(), 1U);
        QCOMPARE(band.series[0].x, (std::vector<double>{1, 2, 3}));
        QCOMPARE(editor.find<ChartWidget>("power").chart().series.at(0).x, (std::vector<double>{5, 10, 15}));
        QTRY_COMPARE(editor.find<ChartWidget>("tracks").chart().series.size(), 2U);

        // One level is a coin that is tossed until it comes up heads.
        typeOver(editor.find<QSpinBox>("from"), "2");
        QTRY_COMPARE(band.series[0].high, std::vector<double>{7000});
        QCOMPARE(editor.page().question().value_or(Question{}).options.whole("from"), 2);
        typeOver(editor.find<QLineEdit>("budget"), "2,000");
        TRY_SAYS("chance", "75.00% of players finish within 2,000");
        QTest::keyClick(editor.find<ParameterSlider>("rate").findChild<QSlider*>(), Qt::Key_End);
        TRY_SAYS("chance", "100% of players finish within 2,000. As saved: 75.00%.");
        QTRY_VERIFY(band.series.back().ghost);
        typeOver(editor.find<QLineEdit>("budget"), "lots");
        TRY_SAYS("chance", "A budget is a number");
    }

    void percentilesWaitUntilTheirTabIsOpen() {
        Editor editor(hoard);
        editor.open("curves");
        QTRY_VERIFY(!editor.find<ChartWidget>("success").chart().series.empty());
        QTest::qWait(100);
        QVERIFY(editor.find<ChartWidget>("band").chart().series.empty());
    }
};

QTEST_MAIN(LootTest)
#include "loot_test.moc"
