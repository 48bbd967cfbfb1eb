#include "tests/gomoku/games.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::gomoku;
using namespace steelyard::testing;

class GomokuGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsAndWritesPoints() {
        QCOMPARE(pointsText(parsePoints(" H8,i10; z26a1")), "h8i10z26a1");
        QCOMPARE(pointAt("i9"), (Point{8, 8}));
        for (const char* bad : {"8h", "h", "h0", "h-1", "h99999999999", "h8!"}) {
            VERIFY_CONTAINS(errorOf([&] { parsePoints(bad); }), "is not a point");
        }
    }

    void aLineWinsAndUndoReopens() {
        Game game = gameAfter({}, "h8a1i9a2j10a3l12a4k11");
        QCOMPARE(game.outcome(), Outcome::Black);
        QCOMPARE(pointsText(game.winningLine()), "h8i9j10k11l12");
        QCOMPARE(statusOf(game).str(), "Black wins with 5 in a row, from h8 to l12.");
        game.undo();
        QCOMPARE(game.outcome(), Outcome::Open);
        QCOMPARE(game.turn(), Colour::Black);
        QVERIFY(!game.stoneAt(pointAt("k11")) && game.winningLine().empty());
    }

    void linesDoNotWrapOnTheWidestBoard() {
        QCOMPARE(gameAfter({.size = {26, 3}}, "b2", stones("x1y1z1a2")).outcome(), Outcome::Open);
    }

    void aFullBoardIsADraw() {
        QCOMPARE(gameAfter({.size = {3, 3}, .winLength = 3}, "b2a1a2c2c1a3b1b3c3").outcome(), Outcome::Draw);
    }

    void sixWinsUnlessTheLineMustBeExact() {
        QCOMPARE(gameAfter({}, "d1", stones("a1b1c1e1f1")).outcome(), Outcome::Black);
        QCOMPARE(gameAfter({.exact = true}, "d1", stones("a1b1c1e1f1")).outcome(), Outcome::Open);
        QCOMPARE(gameAfter({.renju = true}, "d1", stones("", "a1b1c1e1f1", Colour::White)).outcome(), Outcome::White);
    }

    void caroRefusesOnlyAFiveShutInByStones() {
        QCOMPARE(gameAfter({.caro = true}, "d1", stones("b1c1e1f1", "a1g1")).outcome(), Outcome::Open);
        QCOMPARE(gameAfter({.caro = true}, "d1", stones("a1b1c1e1", "f1")).outcome(), Outcome::Black);
        QCOMPARE(gameAfter({.caro = true}, "d1", stones("b1c1e1f1g1", "a1h1")).outcome(), Outcome::Black);
    }

    void judgesFouls_data() {
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("foul");
        QTest::newRow("two threes") << "f8g8h9h10" << "" << "double three";
        QTest::newRow("a three with no room") << "f8g8h9h10" << "d8j8" << "";
        QTest::newRow("a three that leads to six") << "f8g8c8k8h9h10" << "" << "";
        QTest::newRow("a four and a three") << "e8f8g8h9h10" << "" << "";
        QTest::newRow("two fours") << "e8f8g8h9h10h11" << "d8h12" << "double four";
        QTest::newRow("two fours in one line") << "e8g8i8k8" << "" << "double four";
        QTest::newRow("six") << "e8f8g8i8j8" << "" << "overline";
        QTest::newRow("five beats six") << "e8f8g8i8j8h9h10h11h12" << "" << "";
        QTest::newRow("a split three") << "e8g8h9h10" << "" << "double three";
        QTest::newRow("its gap is forbidden") << "e8g8h9h10f5f6f7f9f10" << "" << "";
        QTest::newRow("its gap makes five") << "e8g8h9h10f4f5f6f7" << "" << "";
    }

    void judgesFouls() {
        QFETCH(const QString, black);
        QFETCH(const QString, white);
        QFETCH(const QString, foul);
        Game game({.renju = true}, stones(black.toStdString(), white.toStdString()));
        QCOMPARE(std::ranges::count(game.forbiddenPoints(), pointAt("h8")), foul.isEmpty() ? 0 : 1);
        game.play(pointAt("h8"));
        QCOMPARE(game.foul() ? nameOf(*game.foul()).str() : "", foul.toStdString());
        QCOMPARE(game.outcome() == Outcome::White, !foul.isEmpty());
    }

    void saysWhyAMoveIsNotAllowed() {
        QCOMPARE(errorOf([] { gameAfter({}, "h8i9h8"); }), "move 3: h8 already holds a black stone");
        QCOMPARE(errorOf([] { gameAfter({.size = {9, 7}}, "a8"); }), "move 1: a8 is off the 9x7 board");
        VERIFY_CONTAINS(errorOf([] { gameAfter({}, "h8", stones("a1a2a3a4a5")); }), "after the end");
        VERIFY_CONTAINS(errorOf([] { gameAfter({}, "", stones("a1", "a1")); }), "already holds");
        VERIFY_CONTAINS(errorOf([] { gameAfter({}, "", stones("a1a2a3a4a5", "b1b2b3b4b5")); }), "both colours");
    }

    void proKeepsBlackFromTheCentre() {
        const Rules pro{.opening = Opening::Pro};
        QCOMPARE(pointsText(Game(pro).playablePoints()), "h8");
        QCOMPARE(pointsText(Game({.size = {8, 7}, .opening = Opening::Pro}).playablePoints()), "d4e4");
        const Game game = gameAfter(pro, "h8h9");
        QVERIFY(game.whyNot(pointAt("j10")));
        QVERIFY(!game.whyNot(pointAt("k8")));
    }

    void underSwapTheSecondPlayerPicksAColour() {
        Game game = gameAfter({.opening = Opening::Swap}, "h8");
        QCOMPARE(game.seatToAct(), Seat::First);
        game.playMoves(parsePoints("h9h10"));
        QCOMPARE(game.seatToAct(), Seat::Second);
        QVERIFY(game.whyNot(pointAt("a1")) && game.whyNot(Choice::PlaceTwo));
        game.play(Choice::TakeBlack);
        QCOMPARE(game.seatOf(Colour::Black), Seat::Second);
        QCOMPARE(game.seatToAct(), Seat::First);
        game.undo();
        game.play(Choice::TakeWhite);
        QCOMPARE(game.seatToAct(), Seat::Second);
    }

    void underSwap2TheChoiceCanBeHandedBack() {
        Game game = gameAfter({.opening = Opening::Swap2}, "h8h9h10");
        game.play(Choice::PlaceTwo);
        game.play(pointAt("a1"));
        QCOMPARE(game.seatToAct(), Seat::Second);
        game.play(pointAt("a2"));
        QCOMPARE(statusOf(game).str(), "The first player is to choose a colour.");
        game.play(Choice::TakeWhite);
        QCOMPARE(game.seatToAct(), Seat::First);
        QCOMPARE(game.turn(), Colour::White);
        QVERIFY(game.choices().empty());
    }

    void checksRulesAndPlayers() {
        const auto ofRules = [](const std::string& fields) {
            return problemsOf("gomoku_rules: {r: {" + fields + "}}\n");
        };
        QCOMPARE(ofRules("opening: swap2, openings: [h8h9h10a1a2a3]"), "");
        VERIFY_CONTAINS(ofRules("size: 4"), "does not fit on a 4x4 board");
        VERIFY_CONTAINS(ofRules("renju: true, caro: true"), "cannot be combined");
        VERIFY_CONTAINS(ofRules("renju: true, win_length: 4"), "win_length of 5");
        VERIFY_CONTAINS(ofRules("size: 5, opening: pro"), "pro opening");
        VERIFY_CONTAINS(ofRules("openings: [h8, h8h8]"), "gomoku_rules.r.openings.1");
        VERIFY_CONTAINS(ofRules("opening: pro, openings: [h8h9h10]"), "move 3");
        VERIFY_CONTAINS(ofRules("openings: [a1b1a2b2a3b3a4b4a5]"), "ends the game");
        VERIFY_CONTAINS(ofRules("openings: [h8, H8]"), "warning");
        VERIFY_CONTAINS(ofRules("size: [9, 3]"), "one direction only");
        VERIFY_CONTAINS(problemsOf("gomoku_players: {p: {nodes: 5, time_ms: 5}}\n"), "not both");
        VERIFY_CONTAINS(problemsOf("gomoku_players: {p: {depth: 30}}\n"), "very long");
    }
};

QTEST_APPLESS_MAIN(GomokuGameTest)
#include "gomoku_game_test.moc"
