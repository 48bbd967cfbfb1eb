#include "core/document/files.h"
#include "core/gomoku/notation.h"
#include "tests/widgets/editor_fixture.h"
#include "widgets/gomoku/board_widget.h"
#include "widgets/gomoku/engine_settings.h"
#include "widgets/gomoku/evaluation_graph.h"
#include "widgets/gomoku/gomoku_view.h"
#include "widgets/gomoku/match_view.h"

#include <QDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTableWidget>
#include <QTimer>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

const gomoku::Game& gameOf(const Editor& editor) {
    return static_cast<GomokuView&>(editor.page()).game();
}

std::string movesOf(const Editor& editor) {
    return gomoku::pointsText(gameOf(editor).moves());
}

void clickPoints(const Editor& editor, std::string_view points, Qt::MouseButton button = Qt::LeftButton) {
    auto& board = editor.find<BoardWidget>();
    for (const gomoku::Point point : gomoku::parsePoints(points)) {
        QTest::mouseClick(&board, button, {}, board.centreOf(point).toPoint());
    }
}

/// A person's move comes back from another thread, as any player's does.
void playPoints(const Editor& editor, std::string_view points) {
    for (const gomoku::Point point : gomoku::parsePoints(points)) {
        clickPoints(editor, gomoku::pointText(point));
        QVERIFY(QTest::qWaitFor([&] { return gameOf(editor).stoneAt(point).has_value(); }));
    }
}

std::string labelText(const Editor& editor, const char* name) {
    return editor.find<QLabel>(name).text().toStdString();
}

std::filesystem::path besidePack(const Editor& editor, const char* name) {
    return editor.file().parent_path() / name;
}

void useFile(const Editor& editor, const QString& button, const char* name) {
    QTimer::singleShot(0, &editor.window(), [file = QString::fromStdString(besidePack(editor, name).string())] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
        dialog->accept();
    });
    editor.click(button);
}

QString ownEngine() {
    return '"' + QCoreApplication::applicationDirPath() + "/../../bin/pbrain-steelyard\"";
}

const MatchView& matchOf(const Editor& editor) {
    return static_cast<MatchView&>(editor.page());
}

void clickCell(QTableView& table, int row, int column) {
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, column)).center());
}

constexpr std::string_view threeLevels = R"(gomoku_rules: {r: {size: 9}}
gomoku_players:
  weak: {name: Weak, depth: 1, mistakes: 0.9}
  fair: {name: Fair, depth: 1, mistakes: 0.3}
  good: {name: Good, nodes: 500}
)";

} // namespace

class GomokuViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoPeoplePlayToAWinAndTakeItBack() {
        const Editor editor("gomoku_rules: {r: {}}\n");
        playPoints(editor, "h8 a1 i8");
        clickPoints(editor, "h8");
        VERIFY_CONTAINS(labelText(editor, "status"), "already holds");
        playPoints(editor, "a2 j8 a3 k8 a4 l8");
        clickPoints(editor, "a5");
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
        QTRY_VERIFY(!gameOf(editor).moves().empty());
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
        playPoints(editor, "h8 i9 j10");
        clickPoints(editor, "a1");
        QCOMPARE(gameOf(editor).moves().size(), 3U);
        editor.click("Take Black");
        QTRY_COMPARE(gameOf(editor).seatOf(gomoku::Colour::Black), gomoku::Seat::Second);
    }

    void theGameGoesOnUnderEditedRules() {
        const Editor editor("gomoku_rules: {r: {}}\n");
        playPoints(editor, "h8 a1 i8 a2 j8 a3 k8");
        Editor::enter(editor.inspector(), "gomoku_rules.r.win_length", 1, "4");
        QCOMPARE(gameOf(editor).outcome(), gomoku::Outcome::Black);
    }

    void keysTheSliderAndTheGraphGoThroughTheGame() {
        const Editor editor("gomoku_rules: {r: {}}\n");
        playPoints(editor, "h8 a1 i8 a3 j8 a5 k8");
        auto& graph = editor.find<EvaluationGraph>();
        QTRY_COMPARE_WITH_TIMEOUT(graph.prospects().size(), 8U, 30000);
        QVERIFY(graph.prospects().back() > 0.99);
        editor.find<BoardWidget>().setFocus();
        Editor::press(Qt::Key_PageUp);
        QCOMPARE(movesOf(editor), "h8a1i8a3j8a5");
        QTest::keyClick(&editor.find<QSlider>(), Qt::Key_Home);
        QCOMPARE(movesOf(editor), "");
        QTest::mouseClick(&graph, Qt::LeftButton, {}, {static_cast<int>(graph.xOf(2)), 5});
        playPoints(editor, "i8");
        QCOMPARE(editor.find<QSlider>().maximum(), 7);
        playPoints(editor, "g8");
        QCOMPARE(editor.find<QSlider>().maximum(), 4);
        QTRY_COMPARE_WITH_TIMEOUT(graph.prospects().size(), 5U, 30000);
    }

    void aHintShowsOnTheBoardUntilTheNextMove() {
        const Editor editor("gomoku_rules: {r: {}}\n");
        playPoints(editor, "h8 g8 i8 a1 j8 a3 k8");
        editor.find<BoardWidget>().setFocus();
        Editor::press(Qt::Key_H);
        QTRY_COMPARE(gomoku::pointsText(editor.find<BoardWidget>().advice()), "l8");
        playPoints(editor, "l8");
        QVERIFY(editor.find<BoardWidget>().advice().empty());
    }

    void aPuzzleIsSetUpProvedAndSaved() {
        const Editor editor("gomoku_rules: {r: {}}\n");
        editor.click("Set Up");
        clickPoints(editor, "a1 a2 a3 a2");
        clickPoints(editor, "a3", Qt::RightButton);
        editor.click("A white stone");
        clickPoints(editor, "h8 i8 j8");
        editor.click("White moves first");
        editor.click("Done");
        const gomoku::Setup puzzle{{{0, 0}}, gomoku::parsePoints("h8 i8 j8"), gomoku::Colour::White};
        QCOMPARE(gameOf(editor).setup(), puzzle);
        editor.click("Prove");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.find<BoardWidget>().advice().empty(), 30000);
        VERIFY_CONTAINS(labelText(editor, "advice"), "White wins");
        editor.click("Add Line to Game");
        useFile(editor, "Save Game…", "puzzle");
        const gomoku::GameRecord saved = gomoku::readRecord(readFile(besidePack(editor, "puzzle.sgf")), {});
        QCOMPARE(saved.setup, puzzle);
        QCOMPARE(replay(saved, {}).outcome(), gomoku::Outcome::White);
    }

    void eachGameOfAFileCanBeOpened() {
        const Editor editor("gomoku_rules: {r: {}}\ngomoku_players: {club: {nodes: 50}}\n");
        writeFile(besidePack(editor, "three.sgf"), "(;B[hh])(;SZ[20];B[ta];W[aa])\n(;B[zz])");
        useFile(editor, "Open Game…", "three.sgf");
        QTRY_COMPARE(movesOf(editor), "h8");
        // The computer is to move, but an opened game is for looking at.
        QTest::qWait(300);
        QCOMPARE(movesOf(editor), "h8");
        auto& games = editor.find<QComboBox>("gamesOfFile");
        QTest::keyClick(&games, Qt::Key_Down);
        QCOMPARE(movesOf(editor), "t20a20");
        VERIFY_CONTAINS(labelText(editor, "notice"), "20x20");
        QTest::keyClick(&games, Qt::Key_Down);
        VERIFY_CONTAINS(labelText(editor, "notice"), "Line 2: B[zz]");
        editor.click("New Game");
        QCOMPARE(gameOf(editor).rules().size, gomoku::BoardSize{});
    }

    void anEngineFromTheSettingsTakesASeat() {
        Editor editor("gomoku_rules: {r: {}}\n");
        EngineSettings{{{"own", ownEngine()}, {"mute", ownEngine() + "-gone"}}, 50}.save();
        editor.open("matches");
        editor.open("gomoku");
        QTest::keyClick(&editor.find<QComboBox>("secondSeat"), Qt::Key_Down);
        playPoints(editor, "h8");
        QTRY_COMPARE_WITH_TIMEOUT(gameOf(editor).moves().size(), 2U, 30000);
        QTest::keyClick(&editor.find<QComboBox>("firstSeat"), Qt::Key_End);
        QTRY_VERIFY(labelText(editor, "status").starts_with("Cannot run"));
        QVERIFY(!editor.session().isModified());
    }

    void theSettingsRefuseAProgramThatIsNotThere() {
        const Editor editor("gomoku_rules: {r: {}}\n");
        EngineSettings{{{"own", ownEngine() + "-gone"}}, 50}.save();
        QString complaint;
        QTimer::singleShot(0, &editor.window(), [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            QPushButton* accept = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            QTest::mouseClick(accept, Qt::LeftButton);
            complaint = dialog->findChild<QLabel*>("notice")->text();
            dialog->findChild<QTableWidget*>()->item(0, 1)->setText(ownEngine());
            QTest::mouseClick(accept, Qt::LeftButton);
        });
        editor.click("Outside Engines…");
        VERIFY_CONTAINS(complaint.toStdString(), "no such file");
        QCOMPARE(EngineSettings::load().engines.at(0).command, ownEngine());
    }

    void aMatchFillsItsViewsAndAnyGameIsAClickAway() {
        Editor editor(threeLevels);
        editor.open("matches");
        editor.find<QSpinBox>("games").setValue(4);
        editor.click("Start");
        QTRY_VERIFY_WITH_TIMEOUT(!matchOf(editor).isPlaying(), 30000);
        QCOMPARE(editor.find<QProgressBar>("played").text(), "12 of 12 games");
        const Result same = analyse("match", editor.session().content(), matchOf(editor).question()->options);
        QCOMPARE(matchOf(editor).report()->result.table("games")->rows, same.table("games")->rows);
        auto& cross = editor.find<QTableView>("crossTable");
        QCOMPARE(cross.model()->index(0, 0).data().toString(), "Good");

        clickCell(cross, 0, 3);
        auto& games = editor.find<QTableView>("gameTable");
        QVERIFY(games.isVisible());
        QCOMPARE(games.model()->rowCount(), 4);
        clickCell(games, 2, 1);
        QCOMPARE(editor.find<QSlider>().value(), games.model()->index(2, 4).data().toInt());
        VERIFY_CONTAINS(labelText(editor, "caption"), "Good has");

        useFile(editor, "Save Games…", "all.sgf");
        QCOMPARE(gomoku::RecordFile(readFile(besidePack(editor, "all.sgf")), {}).size(), 12U);
    }

    void aMatchShowsItsGamesAsTheyEndAndCanBeStopped() {
        Editor editor(threeLevels);
        editor.open("matches");
        editor.find<QSpinBox>("games").setValue(100'000);
        editor.click("Start");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QProgressBar>("played").value() > 1, 30000);
        QVERIFY(matchOf(editor).isPlaying());
        editor.click("Stop");
        QVERIFY(!matchOf(editor).isPlaying());
        VERIFY_CONTAINS(labelText(editor, "findings"), "black won");
    }

    void aMatchSaysWhatItLacks() {
        Editor editor("gomoku_rules: {r: {}}\n");
        editor.open("matches");
        editor.click("Start");
        VERIFY_CONTAINS(labelText(editor, "notice"), "at least one player");
    }
};

QTEST_MAIN(GomokuViewTest)
#include "gomoku_view_test.moc"
