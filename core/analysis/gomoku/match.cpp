#include "core/analysis/gomoku/match.h"

#include "core/analysis/gomoku/judge.h"
#include "core/analysis/gomoku/match_charts.h"
#include "core/analysis/statistics.h"
#include "core/gomoku/notation.h"
#include "core/pack/content.h"
#include "core/support/numbers.h"

#include <cmath>
#include <set>

namespace steelyard::gomoku {
namespace {

using Games = std::vector<PlayedGame>;
/// A figure of one game, or nothing for a game that does not count.
using GameFigure = std::function<std::optional<double>(const PlayedGame&)>;

Tournament tournamentFrom(const Content& content, const Options& options) {
    Tournament tournament{.rules = content.rules[options.record("rules", content.rules)],
                          .gamesPerPairing = options.whole("games"),
                          .seed = static_cast<std::uint64_t>(options.whole("seed"))};
    if (options.has("opening-stones")) {
        tournament.openingStones = static_cast<int>(options.whole("opening-stones"));
    }
    std::map<Ref<PlayerProfile>, int> mentions;
    for (const std::string& id : options.all("player")) {
        ++mentions[Options::find("player", id, content.players)];
    }
    if (mentions.empty()) {
        mentions[options.record("player", content.players)] = 1;
    }
    for (const auto& [ref, count] : mentions) {
        const int place = static_cast<int>(tournament.players.size());
        tournament.players.push_back(content.players[ref]);
        for (int other = 0; other < place; ++other) {
            tournament.pairings.emplace_back(other, place);
        }
        if (count > 1 || mentions.size() == 1) {
            tournament.pairings.emplace_back(place, place);
        }
    }
    return tournament;
}

/// The games of a round share an opening, so they are not independent. Intervals go by the spread between rounds.
struct RoundSample {
    double sum = 0;
    double games = 0;
    std::vector<double> roundMeans;

    RoundSample(const Games& played, const GameFigure& figure) {
        std::map<std::int64_t, HeadToHead> rounds;
        for (const PlayedGame& game : played) {
            if (const auto value = figure(game)) {
                rounds[game.round].points += *value;
                ++rounds[game.round].games;
                sum += *value;
                ++games;
            }
        }
        for (const auto& [round, total] : rounds) {
            roundMeans.push_back(total.points / total.games);
        }
    }

    [[nodiscard]] double mean() const { return sum / games; }
    [[nodiscard]] double rounds() const { return static_cast<double>(roundMeans.size()); }

    [[nodiscard]] double roundVariance() const {
        double squares = 0;
        for (const double value : roundMeans) {
            squares += (value - mean()) * (value - mean());
        }
        return squares / std::max(rounds() - 1, 1.0);
    }

    /// For a figure from 0 to 1: Wilson's interval, for as many independent games as these are worth.
    [[nodiscard]] Metric share(std::string name) const {
        const double variance = roundVariance() / rounds();
        const double worth =
            std::round(variance > 0 ? std::clamp(mean() * (1 - mean()) / variance, rounds(), games) : games);
        return {std::move(name), mean(), Unit::Chance,
                chanceInterval(mean() * worth, static_cast<std::int64_t>(worth))};
    }
};

Metric outcomeCount(std::string name, const Games& games, Outcome outcome) {
    const RoundSample sample(games, [&](const PlayedGame& game) { return game.outcome == outcome ? 1 : 0; });
    const Interval share = *sample.share({}).interval;
    return {std::move(name), sample.sum, Unit::Number, Interval{share.low * sample.games, share.high * sample.games}};
}

Metric meanLength(const Games& games, BoardSize size) {
    const RoundSample sample(games, [](const PlayedGame& game) { return static_cast<double>(game.moves.size()); });
    const Interval possible{1, static_cast<double>(size.width * size.height)};
    const Interval found = sample.rounds() > 1
                               ? meanInterval(sample.mean(), sample.roundVariance(), std::ssize(sample.roundMeans))
                               : possible;
    return {"moves.mean", sample.mean(), Unit::Number,
            Interval{std::max(found.low, possible.low), std::min(found.high, possible.high)}};
}

CrossTable crossTableOf(const Games& games, std::size_t players) {
    CrossTable results(players, std::vector<HeadToHead>(players));
    for (const PlayedGame& game : games) {
        results[game.black][game.white].points += game.blackScore();
        results[game.white][game.black].points += 1 - game.blackScore();
        ++results[game.black][game.white].games;
        ++results[game.white][game.black].games;
    }
    return results;
}

/// Games against itself count only for a player that has no others.
Metric playerScore(const Tournament& tournament, const Games& games, int player) {
    std::string name = "player." + tournament.players[player].id + ".score";
    if (tournament.players.size() == 1) {
        return {std::move(name), 0.5, Unit::Chance, Interval{0.5, 0.5}};
    }
    const auto score = [&](const PlayedGame& game) -> std::optional<double> {
        if ((game.black == player) == (game.white == player)) {
            return std::nullopt;
        }
        return game.black == player ? game.blackScore() : 1 - game.blackScore();
    };
    return RoundSample(games, score).share(std::move(name));
}

/// The strongest first.
std::vector<Standing> standingsOf(const Tournament& tournament, const Games& games, const CrossTable& results) {
    const std::vector<Rating> ratings = ratingsOf(results);
    std::vector<Standing> standings;
    standings.reserve(ratings.size());
    for (int player = 0; player < std::ssize(ratings); ++player) {
        standings.push_back(
            {player, tournament.players[player].label(), playerScore(tournament, games, player), ratings[player]});
    }
    std::ranges::sort(standings, {}, [](const Standing& standing) {
        return std::pair(-std::get<double>(standing.score.value), standing.player);
    });
    return standings;
}

Message shareText(const Metric& share) {
    return Core::tr("%1 (%2 to %3)")
        .arg(shownText(share.value, Unit::Chance), percentText(share.interval->low), percentText(share.interval->high));
}

Message fairnessFinding(const Message& side, const Metric& score) {
    if (score.interval->low > 0.5) {
        return Core::tr("%1 has the advantage, and scores %2.").arg(side, shareText(score));
    }
    if (score.interval->high < 0.5) {
        return Core::tr("%1 is at a disadvantage, and scores %2.").arg(side, shareText(score));
    }
    return Core::tr("%1 scores %2, so these games show no advantage either way.").arg(side, shareText(score));
}

/// Whether one step of the ladder is real, going by the games between its two players.
Message stepFinding(const Standing& upper, const Standing& lower, const Games& games) {
    const auto points = [&](const PlayedGame& game) -> std::optional<double> {
        if (std::minmax(game.black, game.white) != std::minmax(upper.player, lower.player)) {
            return std::nullopt;
        }
        return game.black == upper.player ? game.blackScore() : 1 - game.blackScore();
    };
    const Metric score = RoundSample(games, points).share({});
    return (score.interval->low > 0.5 ? Core::tr("%1 is stronger than %2, and scores %3 against it.")
                                      : Core::tr("%1 is not shown to be stronger than %2: it scores %3 against it."))
        .arg(upper.label, lower.label, shareText(score));
}

void addTotals(const Tournament& tournament, const Games& games, Result& result) {
    const auto count = static_cast<double>(games.size());
    const auto firstSeatScore = [](const PlayedGame& game) {
        return game.blackSeat == Seat::First ? game.blackScore() : 1 - game.blackScore();
    };
    result.metrics = {{"games", count},
                      outcomeCount("black.wins", games, Outcome::Black),
                      outcomeCount("white.wins", games, Outcome::White),
                      outcomeCount("draws", games, Outcome::Draw),
                      RoundSample(games, &PlayedGame::blackScore).share("black.score"),
                      RoundSample(games, firstSeatScore).share("first.score"),
                      meanLength(games, tournament.rules.size)};
    result.findings = {
        Core::tr("Of %1 games, black won %2 and white %3, with %4 drawn. A game took %5 moves on average.")
            .arg(count, result.number("black.wins"), result.number("white.wins"), result.number("draws"),
                 std::round(result.number("moves.mean"))),
        fairnessFinding(Core::tr("Black"), *result.metric("black.score"))};
    if (tournament.rules.opening == Opening::Swap || tournament.rules.opening == Opening::Swap2) {
        result.findings.push_back(fairnessFinding(Core::tr("The player who opens"), *result.metric("first.score")));
    }
    std::set<std::vector<Point>> different;
    for (const PlayedGame& game : games) {
        different.insert(game.moves);
    }
    if (2 * different.size() <= games.size()) {
        result.findings.push_back(Core::tr("Only %1 of the games differ, so they tell less than their number suggests.")
                                      .arg(different.size()));
    }
}

Table standingsTable(const Tournament& tournament, const std::vector<Standing>& standings) {
    Table table{.id = "standings",
                .title = Core::tr("Standings"),
                .columns = {{"player", Core::tr("Player")},
                            {"score", Core::tr("Score"), Unit::Chance},
                            {"elo", Core::tr("Elo")},
                            {"elo_low", Core::tr("Elo from")},
                            {"elo_high", Core::tr("Elo to")}}};
    // Adding 0 turns a rounded -0 into 0.
    const auto whole = [](double elo) { return std::round(elo) + 0.0; };
    for (const auto& [player, label, score, rating] : standings) {
        table.rows.push_back({tournament.players[player].id, score.value, whole(rating.elo), whole(rating.interval.low),
                              whole(rating.interval.high)});
    }
    return table;
}

Table crossTable(const Tournament& tournament, const std::vector<Standing>& standings, const CrossTable& results) {
    Table table{
        .id = "cross", .title = Core::tr("Score against each opponent"), .columns = {{"player", Core::tr("Player")}}};
    for (const Standing& standing : standings) {
        const std::string& id = tournament.players[standing.player].id;
        table.columns.push_back({"against." + id, id, Unit::Chance});
        std::vector<Datum>& row = table.rows.emplace_back(1, id);
        for (const Standing& opponent : standings) {
            const HeadToHead& met = results[standing.player][opponent.player];
            row.push_back(met.games > 0 ? Datum(met.points / met.games) : Datum());
        }
    }
    return table;
}

Table gamesTable(const Tournament& tournament, const Games& games) {
    Table table{.id = "games",
                .title = Core::tr("Games"),
                .columns = {{"game", Core::tr("Game")},
                            {"black", Core::tr("Black")},
                            {"white", Core::tr("White")},
                            {"outcome", Core::tr("Outcome")},
                            {"foul", Core::tr("Foul")},
                            {"length", Core::tr("Length")},
                            {"moves", Core::tr("Moves")}},
                .detail = true};
    for (const PlayedGame& game : games) {
        table.rows.push_back({static_cast<double>(table.rows.size() + 1), tournament.players[game.black].id,
                              tournament.players[game.white].id, keywordOf(game.outcome), keywordOf(game.foul),
                              static_cast<double>(game.moves.size()), pointsText(game.moves)});
    }
    return table;
}

} // namespace

Result answerMatch(const steelyard::Content& content, const Options& options, const Run& run) {
    const Tournament tournament = tournamentFrom(content.gomoku, options);
    const Games games = playTournament(tournament, run);
    const CrossTable results = crossTableOf(games, tournament.players.size());
    const std::vector<Standing> standings = standingsOf(tournament, games, results);

    Result result{.method = Method::Sampled};
    addTotals(tournament, games, result);
    for (const Standing& standing : standings) {
        result.metrics.push_back(standing.score);
        result.metrics.push_back({"player." + tournament.players[standing.player].id + ".elo", standing.rating.elo,
                                  Unit::Number, standing.rating.interval});
    }
    for (std::size_t place = 1; place < standings.size(); ++place) {
        result.findings.push_back(stepFinding(standings[place - 1], standings[place], games));
    }
    result.tables = {standingsTable(tournament, standings), crossTable(tournament, standings, results),
                     gamesTable(tournament, games)};
    result.charts = {ladderChart(standings), lengthsChart(games), firstMoveChart(games, tournament.rules.size)};
    if (standings.size() == 1) {
        // A player that only met itself has no rank to show.
        std::ranges::for_each(result.tables, [](Table& table) { table.detail = true; });
        std::ranges::rotate(result.charts, result.charts.begin() + 1);
    }
    return result;
}

} // namespace steelyard::gomoku
