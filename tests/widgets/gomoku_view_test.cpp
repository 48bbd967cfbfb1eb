#include "core/gomoku/notation.h"
#include "tests/widgets/editor_fixture.h"
#include "widgets/gomoku/board_widget.h"
#include "widgets/gomoku/gomoku_view.h"

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

const gomoku::Game& gameOf(const Editor& editor) {
    return static_cast<GomokuView&>(editor.page()).game();
}

void clickPoints(const Editor& editor, std::string_view points) {
    auto& board = editor.find<BoardWidget>();
    for (const gomoku::Point point : gomoku::parsePoints(points)) {
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.centreOf(point).toPoint());
    }
}

} // namespace

class GomokuViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoPeoplePlayToAWinAndTakeItBack() {
        const Editor editor("gomoku_rules: {r: {}}\n");
        clickPoints(editor, "h8 a1 i8 h8 a2 j8 a3 k8 a4 l8 a5");
        QCOMPARE(gomoku::pointsText(gameOf(editor).moves()), "h8a1i8a2j8a3k8a4l8");
        QCOMPARE(gameOf(editor).outcome(), gomoku::Outcome::Black);
        QVERIFY(editor.find<QLabel>("status").text().contains("Black"));
        editor.click("Undo Move");
        QCOMPARE(gameOf(editor).moves().size(), 8U);
        QVERIFY(!gameOf(editor).isOver());
    }

    void theEngineAnswersAndUndoTakesBackBothMoves() {
        const Editor editor("gomoku_rules: {r: {}}\ngomoku_players: {club: {nodes: 500}}\n");
        editor.find<BoardWidget>().setFocus();
        Editor::press(Qt::Key_Right);
        Editor::press(Qt::Key_Return);
        // It is not the person's turn, so this is ignored.
        clickPoints(editor, "a1");
        QTRY_COMPARE(gameOf(editor).moves().size(), 2U);
        QCOMPARE(gomoku::pointText(gameOf(editor).moves()[0]), "i8");
        QVERIFY(!gameOf(editor).stoneAt({0, 0}));
        editor.click("Undo Move");
        QVERIFY(gameOf(editor).moves().empty());
    }

    void twoEnginesDrawNoughtsAndCrosses() {
        const Editor editor("gomoku_rules: {r: {size: 3, win_length: 3}}\ngomoku_players: {master: {nodes: 50000}}\n");
        QTest::keyClick(&editor.find<QComboBox>("firstSeat"), Qt::Key_Down);
        QTRY_COMPARE_WITH_TIMEOUT(gameOf(editor).outcome(), gomoku::Outcome::Draw, 30000);
        editor.click("Undo Move");
        QTest::qWait(300);
        QCOMPARE(gameOf(editor).moves().size(), 8U);
        editor.click("Play On");
        QTRY_VERIFY(gameOf(editor).isOver());
    }

    void aSwapIsChosenByButton() {
        const Editor editor("gomoku_rules: {r: {opening: swap}}\n");
        clickPoints(editor, "h8 i9 j10 a1");
        QCOMPARE(gameOf(editor).moves().size(), 3U);
        editor.click("Take Black");
        QCOMPARE(gameOf(editor).seatOf(gomoku::Colour::Black), gomoku::Seat::Second);
    }

    void theGameGoesOnUnderEditedRules() {
        const Editor editor("gomoku_rules: {r: {}}\n");
        clickPoints(editor, "h8 a1 i8 a2 j8 a3 k8");
        Editor::enter(editor.inspector(), "gomoku_rules.r.win_length", 1, "4");
        QCOMPARE(gameOf(editor).outcome(), gomoku::Outcome::Black);
    }
};

QTEST_MAIN(GomokuViewTest)
#include "gomoku_view_test.moc"
