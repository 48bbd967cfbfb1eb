#include "core/gomoku/engine.h"
#include "core/gomoku/evaluation.h"
#include "core/gomoku/openings.h"
#include "core/gomoku/thinker.h"
#include "tests/gomoku/brute_force.h"
#include "tests/gomoku/games.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::gomoku;
using namespace steelyard::testing;

namespace {

std::vector<Rules> variedRules() {
    return {{.size = {9, 9}},
            {.size = {10, 7}, .exact = true},
            {.size = {9, 9}, .renju = true},
            {.size = {9, 9}, .caro = true},
            {.size = {8, 8}, .winLength = 4, .exact = true, .caro = true},
            {.size = {3, 4}, .winLength = 2},
            {.size = {26, 3}, .winLength = 7},
            {.size = {9, 4}, .winLength = 8}};
}

/// The empty points at which the engine's tables and the referee disagree on a win or a foul.
std::string disagreements(Game& game, SearchPosition& position) {
    std::vector<Point> wrong;
    for (const Point point : game.playablePoints()) {
        const Cell cell = Board::cellOf(point);
        const bool five = position.threat(game.turn(), cell) == Threat::Five;
        const bool forbidden = position.isForbidden(game.turn(), cell);
        game.play(point);
        if (five == game.winningLine().empty() || forbidden != game.foul().has_value()) {
            wrong.push_back(point);
        }
        game.undo();
    }
    return pointsText(wrong);
}

} // namespace

class GomokuEngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noRandomOpeningDecidesTheGame() {
        const OpeningDealer dealer({}, std::nullopt, 1);
        for (int round = 0; round < 50; ++round) {
            const double black = Engine({.nodes = 500}).think(dealer.deal(round)).expectation();
            QVERIFY(black >= 0.1 && black <= 0.9);
        }
    }

    void itsTablesAgreeWithTheReferee() {
        Random random(1, 0);
        for (const Rules& rules : variedRules()) {
            for (int round = 0; round < 15; ++round) {
                Game game(rules);
                ShapeTable shapes(rules);
                SearchPosition position(rules, shapes, game.board(), game.turn());
                while (!game.isOver()) {
                    QCOMPARE(disagreements(game, position), "");
                    position.play(Board::cellOf(anyPoint(game, random)));
                    position.undo();
                    game.play(anyPoint(game, random));
                    position.play(Board::cellOf(game.moves().back()));
                }
            }
        }
    }

    void whatItKeepsUpToDateIsWhatItWouldFindAfresh() {
        Random random(4, 0);
        for (const Rules& rules : variedRules()) {
            Game game(rules);
            ShapeTable shapes(rules);
            SearchPosition position(rules, shapes, game.board(), game.turn());
            Evaluation evaluation(Network::builtIn(), position);
            while (!game.isOver()) {
                const SearchPosition fresh(rules, shapes, game.board(), game.turn());
                QCOMPARE(position.hash(), fresh.hash());
                for (const Cell cell : fresh.cells()) {
                    for (int direction = 0; direction < 4; ++direction) {
                        QCOMPARE(pairAlong(position.crossing(cell), direction),
                                 shapes.find(game.board(), cell, Board::steps[direction]));
                    }
                }
                QCOMPARE(evaluation.score(), Evaluation(Network::builtIn(), fresh).score());
                position.play(Board::cellOf(anyPoint(game, random)));
                position.pass();
                evaluation.score();
                position.undo();
                position.undo();
                game.play(anyPoint(game, random));
                position.play(Board::cellOf(game.moves().back()));
            }
        }
    }

    void aThinkerRemembersUntilTheRulesChange() {
        const Game game = gameAfter({}, "h8i9j8i8");
        Thinker thinker;
        const auto nodesUnder = [&](const Rules& rules) {
            return thinker.think(rules, game.board(), game.turn(), game.playablePoints(), {.depth = 6}).nodes;
        };
        const std::int64_t afresh = nodesUnder({});
        QVERIFY(nodesUnder({}) != afresh);
        nodesUnder({.exact = true});
        QCOMPARE(nodesUnder({}), afresh);
    }

    void playsSmallBoardsPerfectly() {
        Random random(2, 0);
        for (int round = 0; round < 300; ++round) {
            Game game({.size = {4 + round % 2, 3}, .winLength = 3, .exact = round % 3 == 0, .caro = round % 5 < 2});
            while (game.playablePoints().size() > 7) {
                game.play(anyPoint(game, random));
            }
            if (!game.isOver()) {
                BruteForce bruteForce;
                const Outcome truth = bruteForce.outcomeOf(game);
                const bool wins = truth == (game.turn() == Colour::Black ? Outcome::Black : Outcome::White);
                const Thought thought = Engine({.nodes = 100'000}, round).think(game);
                QCOMPARE(thought.seesWin(), wins);
                QCOMPARE(thought.seesLoss(), !wins && truth != Outcome::Draw);
                game.play(thought.move);
                QCOMPARE(bruteForce.outcomeOf(game), truth);
            }
        }
    }

    void knowsTheResultsOfEmptySmallBoards() {
        const Engine engine({.nodes = 2'000'000});
        QVERIFY(engine.think(Game({.size = {4, 3}, .winLength = 3})).seesWin());
        const Thought square = engine.think(Game({.size = {4, 4}, .winLength = 4}));
        QCOMPARE(square.depth, 16);
        QCOMPARE(square.score, 0);
    }

    void answersTheCentreFromNextToIt() {
        QCOMPARE(distanceBetween(Engine({.nodes = 2000}).think(gameAfter({}, "h8")).move, pointAt("h8")), 1);
    }

    void winsByContinuousFours() {
        Game game({}, stones("e8f8g8h10h11i9j10", "d8h12l12a1a2o1o2"));
        Engine attacker({.nodes = 200});
        Engine defender({.nodes = 5000});
        QVERIFY(attacker.think(game).seesWin());
        playOut(game, attacker, defender);
        QCOMPARE(game.outcome(), Outcome::Black);
    }

    void aShortSightMissesALongWin() {
        const Game game({}, stones("h8i8h9", "a1a15o1"));
        QVERIFY(!Engine({.depth = 1}).think(game).seesWin());
        QVERIFY(Engine({.depth = 8}).think(game).seesWin());
    }

    void shutsInACaroFour() {
        // Blocking at f1 or g1 both hold, but g1 also stops the three above it.
        const Game game({.caro = true}, stones("a1", "b1c1d1e1h2i3j4"));
        QCOMPARE(pointText(Engine({.nodes = 5000}).think(game).move), "g1");
    }

    void makesBlackBlockOnAForbiddenPoint() {
        const Game game({.renju = true}, stones("f8g8h9h10m3", "j6k5l4", Colour::White));
        const Thought thought = Engine({.nodes = 1000}).think(game);
        QVERIFY(thought.seesWin());
        QCOMPARE(pointText(thought.move), "i7");
    }

    void neverFoulsWhileItHasAnotherPoint() {
        Random random(3, 0);
        for (int round = 0; round < 40; ++round) {
            Game game({.size = {8, 8}, .renju = true});
            Engine black({.nodes = 1 + round * 5}, round, 0.9);
            while (!game.isOver()) {
                const bool cornered = game.forbiddenPoints() == game.playablePoints();
                game.play(game.turn() == Colour::Black ? black.act(game, {}) : anyPoint(game, random));
                QVERIFY(!game.foul() || cornered);
            }
        }
        const Game lost({.renju = true}, stones("f8g8h9h10m3", "i7j6k5l4"));
        QVERIFY(!lost.foulAt(Engine({.nodes = 1000}).think(lost).move));
    }

    void finishesGamesUnderEveryRule() {
        for (Rules rules : variedRules()) {
            for (const Opening opening : {Opening::Pro, Opening::Swap, Opening::Swap2}) {
                rules.opening = opening == Opening::Pro && rules.size.width < 6 ? Opening::Free : opening;
                Game game = OpeningDealer(rules, std::nullopt, 1).deal(0);
                Engine first({.nodes = 100}, 1);
                Engine second({.depth = 1}, 2, 0.3);
                QCOMPARE(errorOf([&] { playOut(game, first, second); }), "no error");
            }
        }
    }

    void takesTheBetterColour() {
        Engine engine({.nodes = 2000});
        QCOMPARE(engine.act(gameAfter({.opening = Opening::Swap2}, "h8a1h9"), {}), Action(Choice::TakeBlack));
        QCOMPARE(engine.act(gameAfter({.opening = Opening::Swap2}, "a1h8o15"), {}), Action(Choice::TakeWhite));
    }

    void obeysItsLimits() {
        const Game game = gameAfter({}, "h8i9j8i8");
        QCOMPARE(Engine({.nodes = 777}).think(game).nodes, 777);
        QCOMPARE(Engine({.depth = 3}).think(game).depth, 3);
        QVERIFY(!game.whyNot(Engine({.time = std::chrono::milliseconds(5)}).think(game).move));
        const Thought stopped = Engine({}).think(game, stoppedToken());
        QCOMPARE(stopped.nodes, 0);
        QVERIFY(!game.whyNot(stopped.move));
    }

    void playDependsOnlyOnTheSeed() {
        const auto gameOf = [](std::uint64_t seed) {
            Game game({});
            Engine engine({.nodes = 200}, seed, 0.1);
            playOut(game, engine, engine);
            return pointsText(game.moves());
        };
        QCOMPARE(gameOf(1), gameOf(1));
        QVERIFY(gameOf(1) != gameOf(2));
    }

    void mistakesMissItsOwnChancesToo() {
        const Game game({}, stones("h8i9j10", "c3c4"));
        int missed = 0;
        for (int seed = 0; seed < 200; ++seed) {
            missed += Engine({.depth = 1}, seed, 0.3).think(game).seesWin() ? 0 : 1;
        }
        QVERIFY2(missed > 40 && missed < 80, qPrintable(QString::number(missed)));
    }

    void mistakesAreOversightsAtTheGivenRate() {
        const Game game({}, stones("c3c4", "h8i9j10"));
        int missed = 0;
        for (int seed = 0; seed < 200; ++seed) {
            const Point move = Engine({.depth = 2}, seed, 0.3).think(game).move;
            missed += move != pointAt("g7") && move != pointAt("k11") ? 1 : 0;
            QCOMPARE(pointText(Engine({.depth = 1}, seed, 1).think(Game({}, stones("a1a2a3a4"))).move), "a5");
        }
        QVERIFY2(missed > 40 && missed < 80, qPrintable(QString::number(missed)));
    }

    void refusesLuaPlayers() {
        VERIFY_CONTAINS(errorOf([] { makePlayer({{"bot"}, {}, {}, {}, 0, "bot.lua"}, 1); }), "'bot' is a Lua player");
    }
};

QTEST_APPLESS_MAIN(GomokuEngineTest)
#include "gomoku_engine_test.moc"
