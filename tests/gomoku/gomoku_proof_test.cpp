#include "core/analysis/registry.h"
#include "core/gomoku/proof.h"
#include "core/gomoku/win_search.h"
#include "core/pack/content.h"
#include "tests/gomoku/brute_force.h"
#include "tests/gomoku/games.h"
#include "tests/test_support.h"

#include <set>

using namespace steelyard;
using namespace steelyard::gomoku;
using namespace steelyard::testing;

namespace {

constexpr Limits ampleNodes{.nodes = 20'000'000, .tableBytes = 1U << 20U};

Outcome outcomeAfter(Game game, const Proof& proof) {
    game.playMoves(proof.line);
    return game.outcome();
}

/// Whether the searches that are meant for large boards claim something that is not so.
bool threatsMislead(const Game& game, Outcome truth) {
    WinSearch search(game, {.nodes = 2000});
    for (const auto& [attacker, win] : {std::pair(Colour::Black, Outcome::Black), {Colour::White, Outcome::White}}) {
        for (const auto scope : {WinSearch::Scope::Fours, WinSearch::Scope::Threats}) {
            Budget budget({.nodes = 2000}, {});
            const WinSearch::Verdict verdict = search.ask(attacker, scope, budget).verdict;
            if (verdict == (truth == win ? WinSearch::Verdict::Refuted : WinSearch::Verdict::Won)) {
                return true;
            }
        }
    }
    return false;
}

/// A crowded board on which neither colour wins at once. Black has more stones, so that it has fouls.
Setup quietEnding(const Rules& rules, std::size_t emptyPoints, Random& random) {
    ShapeTable shapes(rules);
    Board board(rules.size);
    const auto isQuiet = [&](Point point) {
        const SearchPosition position(rules, shapes, board, Colour::Black);
        return !position.has(Colour::Black, Threat::Five) && !position.has(Colour::White, Threat::Five) &&
               winningLineThrough(board, rules, point).empty();
    };
    // The points that stay empty lie together, where they can make threats.
    std::vector<Point> points = board.pointsWith(Stone::None);
    std::map<Point, std::uint64_t> remoteness;
    for (const Point point : points) {
        remoteness[point] = 4 * distanceBetween(point, board.centre()) + random.below(10);
    }
    std::ranges::stable_sort(points, {}, [&](Point point) { return remoteness[point]; });
    for (const Point point : std::span(points).subspan(emptyPoints)) {
        const Colour first = random.below(3) == 0 ? Colour::White : Colour::Black;
        for (const Stone stone : {stoneOf(first), stoneOf(opponentOf(first)), Stone::None}) {
            board[Board::cellOf(point)] = stone;
            if (isQuiet(point)) {
                break;
            }
        }
    }
    return {board.pointsWith(Stone::Black), board.pointsWith(Stone::White), static_cast<Colour>(random.below(2))};
}

Result askToProve(const Options& options, const Run& run = {}) {
    return analyse("prove", contentOf("gomoku_rules: {free: {}, noughts: {size: 3, win_length: 3}}"), options, run);
}

} // namespace

class GomokuProofTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithBruteForceUnderEveryRule() {
        Random random(1, 0);
        for (const Rules& rules : std::vector<Rules>{{.size = {4, 4}, .winLength = 3},
                                                     {.size = {5, 4}, .winLength = 4},
                                                     {.size = {6, 3}, .winLength = 3, .exact = true},
                                                     {.size = {6, 3}, .winLength = 3, .caro = true},
                                                     {.size = {7, 4}, .winLength = 4, .exact = true, .caro = true},
                                                     {.size = {4, 3}, .winLength = 2, .caro = true},
                                                     {.size = {8, 6}, .caro = true},
                                                     {.size = {8, 8}, .renju = true}}) {
            std::set<Outcome> seen;
            for (int round = 0; round < 60; ++round) {
                Game game(rules);
                fillAtRandom(game, 3 + round % 6, random);
                const Outcome truth = BruteForce().outcomeOf(game);
                const Proof proof = prove(game, {.nodes = 1'000'000, .tableBytes = 1U << (round % 2 == 0 ? 16U : 10U)});
                const std::string moves = pointsText(game.moves());
                QVERIFY2(proof.outcome == truth, moves.c_str());
                QVERIFY2(truth == Outcome::Draw || outcomeAfter(game, proof) == truth, moves.c_str());
                QVERIFY2(!threatsMislead(game, truth), moves.c_str());
                seen.insert(truth);
            }
            QVERIFY(seen.size() >= 2);
        }
    }

    void agreesWithBruteForceWhereNoFourLiesAbout() {
        Random random(2, 0);
        for (int round = 0; round < 400; ++round) {
            const Rules rules{.size = {8, 6}, .exact = round % 3 == 0, .renju = round % 4 < 2, .caro = round % 4 == 2};
            Game game(rules, quietEnding(rules, 5 + round % 4, random));
            const Outcome truth = BruteForce().outcomeOf(game);
            const Proof proof = prove(game, ampleNodes);
            QVERIFY2(proof.outcome == truth && !threatsMislead(game, truth), qPrintable(QString::number(round)));
            QVERIFY2(truth == Outcome::Draw || outcomeAfter(game, proof) == truth, qPrintable(QString::number(round)));
        }
    }

    void keepsToTheProOpening() {
        // Black's second stone is too far off to help its first, so white makes the open two that black would have.
        const Game game({.size = {7, 3}, .winLength = 3, .opening = Opening::Pro});
        const Proof proof = prove(game, ampleNodes);
        QCOMPARE(proof.outcome, Outcome::White);
        QCOMPARE(outcomeAfter(game, proof), Outcome::White);
        QCOMPARE(prove(Game({.size = {7, 3}, .winLength = 3}), ampleNodes).outcome, Outcome::Black);
    }

    void solvesEmptySmallBoards() {
        const auto outcomeOf = [](BoardSize size, int length) {
            return prove(Game({.size = size, .winLength = length}), ampleNodes).outcome;
        };
        QCOMPARE(outcomeOf({3, 3}, 3), Outcome::Draw);
        QCOMPARE(outcomeOf({4, 3}, 3), Outcome::Black);
        QCOMPARE(outcomeOf({5, 5}, 4), Outcome::Draw);
        QCOMPARE(outcomeOf({6, 5}, 4), Outcome::Black);
    }

    void findsWinsByFoursAndByThrees() {
        for (const Setup& setup : {stones("e8f8g8h10h11i9j10", "d8h12l12a1a2o1o2"), stones("h8i8h9", "a1a15o1")}) {
            for (const Rules& rules : std::vector<Rules>{{}, {.exact = true}, {.renju = true}}) {
                const Game game(rules, setup);
                const Proof proof = prove(game, ampleNodes);
                QCOMPARE(proof.outcome, Outcome::Black);
                QCOMPARE(outcomeAfter(game, proof), Outcome::Black);
            }
        }
    }

    void provesThatTheSideToMoveIsLost() {
        const Game game({}, stones("a1a3o1", "h8i8j8c12d12e12"));
        QCOMPARE(prove(game, ampleNodes).outcome, Outcome::White);
    }

    void winsByMakingBlackFoul() {
        Game game({.renju = true}, stones("f8g8h9h10m3", "j6k5l4", Colour::White));
        game.playMoves(prove(game, ampleNodes).line);
        QCOMPARE(game.foul(), Foul::DoubleThree);
    }

    void saysUnknownRatherThanGuess() {
        const Game game = gameAfter({}, "h8i9");
        const Proof proof = prove(game, {.nodes = 30'000});
        QCOMPARE(proof.outcome, Outcome::Open);
        QCOMPARE(proof.nodes, 30'000);
        QVERIFY(proof.line.empty());
        QCOMPARE(prove(game, {}, stoppedToken()).outcome, Outcome::Open);
    }

    void theAnalysisNamesTheWinnerAndTheLine() {
        const auto answerTo = [](const Options& options) {
            const Result result = askToProve(options);
            return std::get<std::string>(result.metric("winner")->value) + " " +
                   std::get<std::string>(result.metric("line")->value);
        };
        QCOMPARE(answerTo({{"rules", "noughts"}}), "draw ");
        QCOMPARE(answerTo({{"rules", "noughts"}, {"moves", "a1b1a2b2"}}), "black a3");
        QCOMPARE(answerTo({{"rules", "noughts"}, {"moves", "a1b1a2b2c3b3"}}), "white ");
        QCOMPARE(answerTo({{"rules", "free"}, {"time-ms", "1"}}), "unknown ");
        QCOMPARE(answerTo({{"rules", "free"}, {"nodes", "100"}}), "unknown ");
        QVERIFY_THROWS_EXCEPTION(Cancelled, askToProve({{"rules", "free"}}, {.stop = stoppedToken()}));
    }
};

QTEST_APPLESS_MAIN(GomokuProofTest)
#include "gomoku_proof_test.moc"
