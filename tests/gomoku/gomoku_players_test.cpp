#include "core/analysis/gomoku/round_sample.h"
#include "core/analysis/gomoku/standings.h"
#include "core/analysis/output.h"
#include "core/document/files.h"
#include "core/gomoku/human_player.h"
#include "core/gomoku/keywords.h"
#include "core/gomoku/script_player.h"
#include "tests/gomoku/games.h"
#include "tests/test_support.h"

#include <QTemporaryDir>

#include <future>

using namespace steelyard;
using namespace steelyard::gomoku;
using namespace steelyard::testing;

namespace {

constexpr const char* anyPoint = "function move(game) local all = game.playable return all[math.random(#all)] end";

std::string answerOf(const std::string& script, const Game& game = Game({}), ScriptLimits limits = {}) {
    std::string answer;
    const std::string fault =
        errorOf([&] { answer = keywordOf(askPlayer(*makeScriptPlayer("bot.lua", script, 1, limits), game)); });
    return answer.empty() ? fault : answer;
}

Result matchWithScript(const std::string& script, Options options, const Run& run = {}) {
    const QTemporaryDir folder;
    const std::filesystem::path top = folder.path().toStdString();
    writeFile(top / "bot.lua", script);
    writeFile(top / "p.yaml", "pack: {name: P}\ngomoku_rules: {r: {size: 9, opening: swap2}}\n"
                              "gomoku_players: {bot: {script: bot.lua}, house: {depth: 1}}\n");
    options.add("player", "bot");
    options.add("player", "house");
    return analyse("match", Pack::open(top)->content(), options, run);
}

/// Each letter is a game of player 0 against player 1: won, lost or drawn. Two in a row make a round.
PlayedGames gamesSpelt(std::string_view results, int times) {
    PlayedGames games;
    for (int index = 0; index < times * std::ssize(results); ++index) {
        const char result = results[index % results.size()];
        const Outcome decided = result == 'w' ? Outcome::Black : Outcome::White;
        games.push_back({.round = index / 2, .white = 1, .outcome = result == 'd' ? Outcome::Draw : decided});
    }
    return games;
}

double widthOf(Interval interval) {
    return interval.high - interval.low;
}

} // namespace

class GomokuPlayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPersonPlaysThroughTheSameInterface() {
        HumanPlayer person;
        const Game game = gameAfter({}, "h8");
        auto answer = std::async([&] { return askPlayer(person, game); });
        person.handIn(pointAt("h8"));
        QCOMPARE(answer.wait_for(std::chrono::milliseconds(20)), std::future_status::timeout);
        person.handIn(pointAt("i9"));
        QCOMPARE(answer.get(), Action(pointAt("i9")));
        QVERIFY_THROWS_EXCEPTION(Cancelled, person.act(game, stoppedToken()));
    }

    void aScriptSeesACopyOfTheGame() {
        const Game game = gameAfter({.size = {9, 7}}, "c2");
        QCOMPARE(answerOf(R"(function move(game)
                                 local column, row = game:locate(game.moves[1])
                                 assert(game:at(column, row) == "black" and game.rules.width == 9)
                                 assert(game:point(10, 1) == nil and game:point(1, 1 << 40) == nil)
                                 game:play("d3")
                                 return game:point(column + 1, row + 1)
                             end)",
                          game),
                 "d3");
        QCOMPARE(answerOf("function move(game) return (game:search(500)) end", gameAfter({}, "h8g8i8a1j8a3k8")), "l8");
    }

    void aScriptKeepsItsGlobalsThroughAGame() {
        const auto player = makeScriptPlayer("bot.lua", "n = 0 function move() n = n + 1 return 'a' .. n end", 1);
        QCOMPARE(keywordOf(player->act(Game({}), {})), "a1");
        QCOMPARE(keywordOf(player->act(Game({}), {})), "a2");
        QVERIFY_THROWS_EXCEPTION(Cancelled, player->act(Game({}), stoppedToken()));
        QCOMPARE(keywordOf(player->act(Game({}), {})), "a1");
    }

    void aScriptMayChooseItsColour() {
        const Game offered = gameAfter({.opening = Opening::Swap2}, "h8i9j10");
        QCOMPARE(answerOf("function move() end function choose(game) return game.choices[3] end", offered),
                 "place_two");
        VERIFY_CONTAINS("take_black take_white place_two", answerOf("function move() end", offered));
    }

    void aScriptsFaultsAreNamed() {
        VERIFY_CONTAINS(answerOf("x = 1"), "must define the function move(game)");
        VERIFY_CONTAINS(answerOf("function move()\n  return io.open('x')\nend"), "bot.lua:2: scripts have no 'io'");
        VERIFY_CONTAINS(answerOf("function move() return 3 end"), "must return text");
        VERIFY_CONTAINS(answerOf("function move() return 'z26' end"), "illegal move: z26 is off");
        VERIFY_CONTAINS(answerOf("function move() while true do end end", Game({}), {.steps = 1000}), "endless loop");
        VERIFY_CONTAINS(answerOf("function move() return ('x'):rep(1 << 27) end"), "memory");
        VERIFY_CONTAINS(
            answerOf("function move(game) game:search(1 << 50) end", gameAfter({}, "h8a1a15"), {.seconds = 0.05}),
            "still running after 0.05 s");
    }

    void aScriptsGamesDependOnlyOnTheSeed() {
        const auto gamesOf = [](const char* seed, int threads) {
            return tableCsv(*matchWithScript(anyPoint, {{"games", "6"}, {"seed", seed}}, {threads}).table("games"));
        };
        QCOMPARE(gamesOf("1", 1), gamesOf("1", 4));
        QVERIFY(gamesOf("1", 1) != gamesOf("2", 1));
    }

    void aScriptThatFailsForfeitsAndOneThatCannotLoadIsAnError() {
        const Result result = matchWithScript("function move()\n error('lost count')\nend", {{"games", "4"}});
        QCOMPARE(result.number("player.bot.score"), 0);
        VERIFY_CONTAINS(resultText(result),
                        "bot forfeited 4 of its games: its script failed at bot.lua:2: lost count.");
        VERIFY_CONTAINS(errorOf([] { matchWithScript("function move(", {}); }), "'bot' cannot play: its script failed");
    }

    void gamesThatGoTogetherCountAsOne() {
        QCOMPARE(scoresAgainst(gamesSpelt("wwll", 50), 0, 1).worth(), 100);
        QCOMPARE(scoresAgainst(gamesSpelt("wl", 100), 0, 1).worth(), 200);
        QCOMPARE(scoresAgainst(gamesSpelt("ww", 100), 0, 1).worth(), 100);
        const Tournament pair{.players = {{"a"}, {"b"}}};
        const double together = widthOf(standingsOf(pair, gamesSpelt("wwll", 50))[0].rating.interval);
        const double apart = widthOf(standingsOf(pair, gamesSpelt("wl", 100))[0].rating.interval);
        QVERIFY(std::abs(together / apart - std::sqrt(2)) < 1e-9);
    }

    void theRecordsOfAMatchReplayToItsResults() {
        const QTemporaryDir folder;
        const std::string file = folder.filePath("all.sgf").toStdString();
        const Result result = matchWithScript(anyPoint, {{"games", "5"}, {"records", file}});
        const RecordFile records(readFile(file), {});
        QCOMPARE(records.size(), 5U);
        for (std::size_t index = 0; const auto& row : result.table("games")->rows) {
            const GameRecord record = records.at(index++);
            QCOMPARE(record.blackName, textOf(row[1]));
            QCOMPARE(keywordOf(replay(record, {.size = {9, 9}}).outcome()), textOf(row[3]));
        }
        VERIFY_CONTAINS(errorOf([&] { matchWithScript(anyPoint, {{"records", file + ".psq"}}); }), "must end in .sgf");
    }
};

QTEST_APPLESS_MAIN(GomokuPlayersTest)
#include "gomoku_players_test.moc"
