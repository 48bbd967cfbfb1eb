#include "core/analysis/gomoku/match.h"

#include "core/analysis/gomoku/match_charts.h"
#include "core/analysis/gomoku/match_options.h"
#include "core/analysis/gomoku/match_tables.h"
#include "core/analysis/gomoku/option_reading.h"
#include "core/document/files.h"
#include "core/support/numbers.h"

#include <cmath>
#include <set>

namespace steelyard::gomoku {
namespace {

/// A forfeit tells nothing of the rules, so figures about them leave it out.
RoundSample playedOut(const PlayedGames& games, const std::function<double(const PlayedGame&)>& figure) {
    return {games, [&](const PlayedGame& game) { return game.forfeit ? std::nullopt : std::optional(figure(game)); }};
}

std::vector<Metric> totalsOf(const Tournament& tournament, const PlayedGames& games) {
    const auto ended = [](Outcome outcome) {
        return [outcome](const PlayedGame& game) { return game.outcome == outcome ? 1.0 : 0.0; };
    };
    const auto firstSeatScore = [](const PlayedGame& game) {
        return game.blackSeat == Seat::First ? game.blackScore() : 1 - game.blackScore();
    };
    const RoundSample lengths =
        playedOut(games, [](const PlayedGame& game) { return static_cast<double>(game.moves.size()); });
    const Interval possible{1, static_cast<double>(tournament.rules.size.width * tournament.rules.size.height)};
    std::set<std::vector<Point>> different;
    for (const PlayedGame& game : games) {
        if (!game.forfeit) {
            different.insert(game.moves);
        }
    }
    return {{"games", static_cast<double>(games.size())},
            {"games.different", static_cast<double>(different.size())},
            {"forfeits", static_cast<double>(games.size()) - lengths.games()},
            RoundSample(games, ended(Outcome::Black)).count("black.wins"),
            RoundSample(games, ended(Outcome::White)).count("white.wins"),
            RoundSample(games, ended(Outcome::Draw)).count("draws"),
            playedOut(games, ended(Outcome::Draw)).share("draws.rate"),
            playedOut(games, &PlayedGame::blackScore).share("black.score"),
            playedOut(games, firstSeatScore).share("first.score"),
            lengths.mean("moves.mean", possible),
            lengths.percentile("moves.p10", 10, possible),
            lengths.percentile("moves.p50", 50, possible),
            lengths.percentile("moves.p90", 90, possible)};
}

Message shareText(const Metric& share) {
    return Core::tr("%1 (%2 to %3)")
        .arg(percentText(std::get<double>(share.value)), percentText(share.interval->low),
             percentText(share.interval->high));
}

/// Takes one of three sentences.
Message verdictOn(const Metric& score, Message above, Message below, Message even) {
    Message& notAbove = score.interval->high < 0.5 ? below : even;
    return std::move(score.interval->low > 0.5 ? above : notAbove).arg(shareText(score));
}

void addFairnessFindings(const Rules& rules, Result& result) {
    std::vector<Message>& findings = result.findings;
    findings.push_back(verdictOn(*result.metric("black.score"), Core::tr("Black has the advantage, and scores %1."),
                                 Core::tr("Black is at a disadvantage, and scores %1."),
                                 Core::tr("Black scores %1, so these games show no advantage either way.")));
    if (rules.opening == Opening::Swap || rules.opening == Opening::Swap2) {
        findings.push_back(
            verdictOn(*result.metric("first.score"), Core::tr("The player who opens has the advantage, and scores %1."),
                      Core::tr("The player who opens is at a disadvantage, and scores %1."),
                      Core::tr("The player who opens scores %1, so these games show no advantage either way.")));
    }
    const Interval length = *result.metric("moves.mean")->interval;
    findings.push_back(Core::tr("The draw rate is %1, and a game takes %2 moves (%3 to %4) on average.")
                           .arg(shareText(*result.metric("draws.rate")), std::round(result.number("moves.mean")),
                                std::floor(length.low), std::ceil(length.high)));
    const double different = result.number("games.different");
    if (2 * different <= result.number("games") - result.number("forfeits")) {
        findings.push_back(
            Core::tr("Only %1 of the games differ, so they tell less than their number suggests.").arg(different));
    }
}

void addForfeitFindings(const Tournament& tournament, const std::vector<ForfeitGroup>& groups, Result& result) {
    constexpr int mostReasons = 3;
    std::map<int, int> reasons;
    for (const auto& [player, forfeit, games] : groups) {
        const std::string& label = tournament.players[player].label;
        if (const int told = reasons[player]++; told < mostReasons) {
            result.findings.push_back(
                Core::tr("%1 forfeited %2 of its games: %3.").arg(label, games, forfeit.message()));
        } else if (told == mostReasons) {
            result.findings.push_back(
                Core::tr("%1 forfeited more games, which the table of forfeits lists.").arg(label));
        }
    }
}

/// Whether each step of the ladder is real, going by the games between its two players.
void addStepFindings(const std::vector<Standing>& standings, const PlayedGames& games, Result& result) {
    for (std::size_t place = 1; place < standings.size(); ++place) {
        const Standing& upper = standings[place - 1];
        const Standing& lower = standings[place];
        if (const Metric score = scoresAgainst(games, upper.player, lower.player).share(); score.interval) {
            result.findings.push_back(
                (score.interval->low > 0.5
                     ? Core::tr("%1 is stronger than %2, and scores %3 against it.")
                     : Core::tr("%1 is not shown to be stronger than %2: it scores %3 against it."))
                    .arg(upper.label, lower.label, shareText(score)));
        }
    }
}

/// A long match should not end in finding that it cannot be written.
void checkRecordsFile(const std::filesystem::path& file, const std::string& name) {
    if (recordFormatOf(file) != RecordFormat::Sgf) {
        throw UsageError(Core::tr("--records: only SGF holds several games, so '%1' must end in .sgf").arg(name));
    }
    std::error_code ignored;
    if (!std::filesystem::is_directory(std::filesystem::absolute(file, ignored).parent_path(), ignored)) {
        throw UsageError(Core::tr("--records: the folder of '%1' does not exist").arg(name));
    }
}

} // namespace

Result matchResult(const Tournament& tournament, const PlayedGames& games) {
    const std::vector<Standing> standings = standingsOf(tournament, games);
    const std::vector<ForfeitGroup> forfeits = forfeitGroupsOf(games);

    Result result{.method = Method::Sampled, .metrics = totalsOf(tournament, games)};
    for (const Standing& standing : standings) {
        const std::string prefix = "player." + standing.id;
        result.metrics.push_back(standing.score);
        result.metrics.push_back({prefix + ".elo", standing.rating.elo, Unit::Number, standing.rating.interval});
        result.metrics.push_back({prefix + ".forfeits", static_cast<double>(standing.forfeits)});
    }
    result.findings = {
        Core::tr("Of %1 games, black won %2 and white %3, with %4 drawn.")
            .arg(games.size(), result.number("black.wins"), result.number("white.wins"), result.number("draws"))};
    addForfeitFindings(tournament, forfeits, result);
    if (result.number("forfeits") < result.number("games")) {
        addFairnessFindings(tournament.rules, result);
    }
    addStepFindings(standings, games, result);
    result.tables = {standingsTable(standings),           crossTable(standings, games), pairsTable(standings, games),
                     forfeitsTable(tournament, forfeits), firstMovesTable(games),       gamesTable(tournament, games)};
    result.charts = {ladderChart(standings), lengthsChart(games), firstMoveChart(games, tournament.rules.size)};
    if (standings.size() == 1) {
        // A player that only met itself has no rank to show.
        std::ranges::for_each(result.tables, [](Table& table) { table.detail = true; });
        std::ranges::rotate(result.charts, result.charts.begin() + 1);
    }
    return result;
}

Result answerMatch(const steelyard::Content& content, const Options& options, const Run& run) {
    const Tournament tournament = tournamentFrom(content, options);
    if (options.has("records")) {
        checkRecordsFile(pathOption(options, "records"), options.text("records"));
    }
    const PlayedGames games = playTournament(tournament, run);
    if (options.has("records")) {
        writeFile(pathOption(options, "records"), writeRecords(tournament, games));
    }
    return matchResult(tournament, games);
}

} // namespace steelyard::gomoku
