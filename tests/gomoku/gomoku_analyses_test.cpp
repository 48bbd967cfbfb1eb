#include "core/analysis/gomoku/ratings.h"
#include "core/analysis/registry.h"
#include "core/pack/content.h"
#include "tests/gomoku/games.h"
#include "tests/test_support.h"

#include <QTemporaryFile>

#include <set>

using namespace steelyard;
using namespace steelyard::testing;

namespace {

constexpr std::string_view messHall = R"(
gomoku_rules:
  free: {}
  renju: {renju: true, openings: [h8h9h6, h8i9f6]}
  swap2: {opening: swap2}
  noughts: {size: 3, win_length: 3}
  wide: {size: [4, 3], win_length: 3}
gomoku_players:
  weak: {depth: 1, mistakes: 0.6}
  fair: {depth: 2, mistakes: 0.1}
  strong: {nodes: 3000}
)";

Result ask(std::string_view analysis, const Options& options, const Run& run = {}) {
    return analyse(analysis, contentOf(messHall), options, run);
}

Result matchOf(const char* rules, std::initializer_list<const char*> players, int games, const Run& run = {}) {
    Options options{{"rules", rules}, {"games", std::to_string(games)}};
    for (const char* player : players) {
        options.add("player", player);
    }
    return ask("match", options, run);
}

std::string textOf(const Result& result, std::string_view metric) {
    return shownText(result.metric(metric)->value, Unit::Number);
}

std::vector<std::string> gamesColumn(const Result& result, std::string_view key) {
    const Table& table = *result.table("games");
    const auto column = std::ranges::find(table.columns, key, &Column::key) - table.columns.begin();
    std::vector<std::string> texts(table.rows.size());
    std::ranges::transform(table.rows, texts.begin(),
                           [&](const auto& row) { return steelyard::textOf(row[column]).value(); });
    return texts;
}

} // namespace

class GomokuAnalysesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void judgeShowsForbiddenPointsAndFouls() {
        Options options{{"rules", "renju"}, {"black", "f8,g8,h9,h10"}, {"white", "a15"}, {"turn", "black"}};
        const Result open = ask("judge", options);
        QCOMPARE(textOf(open, "forbidden"), "h8");
        QCOMPARE(textOf(open, "foul"), "-");
        QCOMPARE(open.table("board")->rows[7][8], Datum("!"));
        QCOMPARE(open.table("board")->rows[0][1], Datum("O"));
        options.add("moves", "H8");
        const Result lost = ask("judge", options);
        QCOMPARE(textOf(lost, "outcome") + " " + textOf(lost, "foul") + " " + textOf(lost, "moves"),
                 "white double_three h8");
        QCOMPARE(lost.findings.front().str(), "White wins: black's h8 is a forbidden double three.");
    }

    void judgeReadsARecord() {
        QTemporaryFile file;
        QVERIFY(file.open() && file.write("(;SZ[15];B[hh];W[ih])") > 0 && file.flush());
        QCOMPARE(textOf(ask("judge", {{"rules", "free"}, {"record", file.fileName().toStdString()}}), "moves"), "h8i8");
    }

    void badPositionsAreWrongCalls() {
        for (const auto& [name, value] :
             {std::pair("moves", "h8h8"), {"black", "p1"}, {"turn", "red"}, {"record", "/none"}}) {
            const Options options{{"rules", "free"}, {name, value}};
            QVERIFY_THROWS_EXCEPTION(UsageError, ask("judge", options));
        }
    }

    void openingsKeepTheResultOfBestPlay() {
        const Result noughts = matchOf("noughts", {"strong", "strong"}, 30);
        QCOMPARE(noughts.number("draws"), 30);
        QCOMPARE(noughts.number("player.strong.score"), 0.5);
        QCOMPARE(matchOf("wide", {"strong"}, 30).number("black.wins"), 30);
    }

    void aRoundRobinRanksThePlayers() {
        const Result result = matchOf("free", {"weak", "strong", "fair"}, 12);
        QCOMPARE(result.number("games"), 36);
        QCOMPARE(result.number("black.wins") + result.number("white.wins") + result.number("draws"), 36);
        QVERIFY(result.number("player.strong.elo") > result.number("player.fair.elo"));
        QVERIFY(result.number("player.fair.elo") > result.number("player.weak.elo"));
        QCOMPARE(result.chart("ladder")->x.categories, (std::vector<Message>{"weak", "fair", "strong"}));
        const std::vector<double>& bars = result.chart("lengths")->series.front().y;
        QCOMPARE(std::accumulate(bars.begin(), bars.end(), 0.0), 36);
        for (const Metric& metric : result.metrics) {
            if (metric.name.starts_with("games") || metric.name.ends_with("forfeits")) {
                continue;
            }
            const double value = std::get<double>(metric.value);
            QVERIFY2(metric.interval && metric.interval->low <= value && value <= metric.interval->high,
                     metric.name.c_str());
        }
    }

    void gamesDifferAndReplayToTheirOutcome() {
        for (const char* rules : {"free", "renju", "swap2"}) {
            const Result result = matchOf(rules, {"fair"}, 9);
            const std::vector<std::string> games = gamesColumn(result, "moves");
            QCOMPARE(std::set(games.begin(), games.end()).size(), 9U);
            QCOMPARE(textOf(ask("judge", {{"rules", rules}, {"moves", games[8]}}), "outcome"),
                     gamesColumn(result, "outcome")[8]);
        }
    }

    void eachListedOpeningIsPlayedWithBothColours() {
        const Result result = matchOf("renju", {"weak", "fair"}, 4);
        QCOMPARE(gamesColumn(result, "black"), (std::vector<std::string>{"fair", "weak", "fair", "weak"}));
        const std::vector<std::string> games = gamesColumn(result, "moves");
        QVERIFY(games[1].starts_with("h8h9h6") && games[2].starts_with("h8i9f6"));
    }

    void theHeatMapPoolsMirrorImages() {
        const Result result = matchOf("noughts", {"weak"}, 40);
        const auto& cells = result.chart("first_move")->cells;
        double points = 0;
        double games = 0;
        for (const auto& row : result.table("first_moves")->rows) {
            if (const gomoku::Point point = pointAt(std::get<std::string>(row[0]));
                point.column != 1 && point.row != 1) {
                games += std::get<double>(row[1]);
                points += std::get<double>(row[1]) * std::get<double>(row[2]);
            }
        }
        QCOMPARE(cells[0][0], points / games);
        QCOMPARE(cells[2][0], points / games);
    }

    void threadsAndTheOrderOfPlayersChangeNothing() {
        QCOMPARE(gamesColumn(matchOf("free", {"weak", "fair"}, 10, {.threads = 1}), "moves"),
                 gamesColumn(matchOf("free", {"fair", "weak"}, 10, {.threads = 4}), "moves"));
    }

    void aMatchCanBeStopped() {
        QVERIFY_THROWS_EXCEPTION(Cancelled, matchOf("free", {"strong"}, 1, {.stop = stoppedToken()}));
    }

    void eloFollowsTheOdds() {
        // With the added draw this is 75 to 25, and three to one is 190.85 Elo.
        const auto ratings = gomoku::ratingsOf({{{}, {74.5, 99}}, {{24.5, 99}, {}}});
        QVERIFY(std::abs(ratings[0].elo - 190.85 / 2) < 0.01 && std::abs(ratings[0].elo + ratings[1].elo) < 1e-9);
        QVERIFY(std::abs(ratings[0].interval.high - ratings[0].elo - 39.32) < 0.01);
        QVERIFY(std::isfinite(gomoku::ratingsOf({{{}, {1e6, 1e6}}, {{0, 1e6}, {}}})[0].interval.high));
    }
};

QTEST_APPLESS_MAIN(GomokuAnalysesTest)
#include "gomoku_analyses_test.moc"
