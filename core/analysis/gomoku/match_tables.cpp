#include "core/analysis/gomoku/match_tables.h"

#include "core/gomoku/notation.h"

#include <cmath>

namespace steelyard::gomoku {
namespace {

Datum wholeElo(std::optional<double> elo) {
    // Adding 0 turns a rounded -0 into 0.
    return elo ? Datum(std::round(*elo) + 0.0) : Datum();
}

void addShare(const Metric& share, std::vector<Datum>& row) {
    row.push_back(share.value);
    row.push_back(share.interval ? Datum(share.interval->low) : Datum());
    row.push_back(share.interval ? Datum(share.interval->high) : Datum());
}

void addScoreColumns(Message label, Table& table) {
    table.columns.push_back({"score", std::move(label), Unit::Chance});
    table.columns.push_back({"score_low", Core::tr("Score from"), Unit::Chance});
    table.columns.push_back({"score_high", Core::tr("Score to"), Unit::Chance});
}

void addEloColumns(Message label, Table& table) {
    table.columns.push_back({"elo", std::move(label)});
    table.columns.push_back({"elo_low", Core::tr("Elo from")});
    table.columns.push_back({"elo_high", Core::tr("Elo to")});
}

Phrase outcomeCell(Outcome outcome) {
    const Colour winner = outcome == Outcome::Black ? Colour::Black : Colour::White;
    return Phrase(outcome == Outcome::Draw ? Core::tr("draw") : nameOf(winner));
}

Phrase causeCell(Forfeit::Cause cause) {
    const std::array causes{Core::tr("out of time"), Core::tr("died"),         Core::tr("chatter"),
                            Core::tr("refusal"),     Core::tr("illegal move"), Core::tr("script error")};
    return Phrase(causes[static_cast<std::size_t>(cause)]);
}

} // namespace

std::vector<ForfeitGroup> forfeitGroupsOf(const PlayedGames& games) {
    std::vector<ForfeitGroup> groups;
    std::map<std::pair<int, std::string>, std::size_t> places;
    for (const PlayedGame& game : games) {
        if (game.forfeit) {
            const auto [place, isNew] = places.try_emplace({game.loser(), game.forfeit->what()}, groups.size());
            if (isNew) {
                groups.push_back({game.loser(), *game.forfeit});
            }
            ++groups[place->second].games;
        }
    }
    std::ranges::stable_sort(groups, {}, &ForfeitGroup::player);
    return groups;
}

Table standingsTable(const std::vector<Standing>& standings) {
    Table table{.id = "standings", .title = Core::tr("Standings"), .columns = {{"player", Core::tr("Player")}}};
    addScoreColumns(Core::tr("Score"), table);
    addEloColumns(Core::tr("Elo"), table);
    for (const Standing& standing : standings) {
        std::vector<Datum>& row = table.rows.emplace_back(1, standing.id);
        addShare(standing.score, row);
        for (const double elo : {standing.rating.elo, standing.rating.interval.low, standing.rating.interval.high}) {
            row.push_back(wholeElo(elo));
        }
    }
    return table;
}

Table crossTable(const std::vector<Standing>& standings, const PlayedGames& games) {
    Table table{
        .id = "cross", .title = Core::tr("Score against each opponent"), .columns = {{"player", Core::tr("Player")}}};
    for (const Standing& standing : standings) {
        table.columns.push_back({"against." + standing.id, standing.id, Unit::Chance});
        std::vector<Datum>& row = table.rows.emplace_back(1, standing.id);
        for (const Standing& opponent : standings) {
            row.push_back(&opponent == &standing
                              ? Datum()
                              : scoresAgainst(games, standing.player, opponent.player).share().value);
        }
    }
    return table;
}

Table pairsTable(const std::vector<Standing>& standings, const PlayedGames& games) {
    Table table{.id = "pairs",
                .title = Core::tr("Each pair of players"),
                .columns = {{"player", Core::tr("Player")},
                            {"opponent", Core::tr("Opponent")},
                            {"wins", Core::tr("Wins")},
                            {"draws", Core::tr("Draws")},
                            {"losses", Core::tr("Losses")}},
                .detail = true};
    addScoreColumns(Core::tr("Score"), table);
    addEloColumns(Core::tr("Elo above"), table);
    for (auto upper = standings.begin(); upper != standings.end(); ++upper) {
        for (const Standing& lower : std::span(upper + 1, standings.end())) {
            std::vector<Datum> row{upper->id, lower.id};
            for (const double points : {1.0, 0.5, 0.0}) {
                row.emplace_back(static_cast<double>(std::ranges::count_if(games, [&](const PlayedGame& game) {
                    return game.isBetween(upper->player, lower.player) && game.scoreOf(upper->player) == points;
                })));
            }
            const Metric score = scoresAgainst(games, upper->player, lower.player).share();
            if (score.interval) {
                addShare(score, row);
                for (const double share : {std::get<double>(score.value), score.interval->low, score.interval->high}) {
                    row.push_back(wholeElo(eloGapOf(share)));
                }
                table.rows.push_back(std::move(row));
            }
        }
    }
    return table;
}

Table forfeitsTable(const Tournament& tournament, const std::vector<ForfeitGroup>& groups) {
    Table table{.id = "forfeits",
                .title = Core::tr("Forfeits"),
                .columns = {{"player", Core::tr("Player")},
                            {"games", Core::tr("Games")},
                            {"cause", Core::tr("Cause")},
                            {"reason", Core::tr("Reason")}},
                .detail = true};
    for (const auto& [player, forfeit, games] : groups) {
        table.rows.push_back({tournament.players[player].id, static_cast<double>(games), causeCell(forfeit.cause()),
                              Phrase(forfeit.message())});
    }
    return table;
}

std::map<Point, RoundSample> scoresByFirstMove(const PlayedGames& games) {
    std::map<Point, PlayedGames> begun;
    for (const PlayedGame& game : games) {
        if (!game.forfeit) {
            begun[game.moves.front()].push_back({.round = game.round, .outcome = game.outcome});
        }
    }
    std::map<Point, RoundSample> scores;
    for (const auto& [point, some] : begun) {
        scores.try_emplace(point, some, &PlayedGame::blackScore);
    }
    return scores;
}

Table firstMovesTable(const PlayedGames& games) {
    Table table{.id = "first_moves",
                .title = Core::tr("Black's score by first move"),
                .columns = {{"point", Core::tr("First move")}, {"games", Core::tr("Games")}},
                .detail = true};
    addScoreColumns(Core::tr("Black's score"), table);
    for (const auto& [point, scores] : scoresByFirstMove(games)) {
        addShare(scores.share(), table.rows.emplace_back(std::vector<Datum>{pointText(point), scores.games()}));
    }
    return table;
}

Table gamesTable(const Tournament& tournament, const PlayedGames& games) {
    Table table{.id = "games",
                .title = Core::tr("Games"),
                .columns = {{"game", Core::tr("Game")},
                            {"black", Core::tr("Black")},
                            {"white", Core::tr("White")},
                            {"outcome", Core::tr("Winner")},
                            {"length", Core::tr("Length")},
                            {"foul", Core::tr("Foul")},
                            {"forfeit", Core::tr("Forfeit")},
                            {"reason", Core::tr("Reason")},
                            {"moves", Core::tr("Moves")}},
                .detail = true};
    for (const PlayedGame& game : games) {
        table.rows.push_back({static_cast<double>(table.rows.size() + 1), tournament.players[game.black].id,
                              tournament.players[game.white].id, outcomeCell(game.outcome),
                              static_cast<double>(game.moves.size()), game.foul ? Phrase(nameOf(*game.foul)) : Datum(),
                              game.forfeit ? causeCell(game.forfeit->cause()) : Datum(),
                              game.forfeit ? Phrase(game.forfeit->message()) : Datum(), pointsText(game.moves)});
    }
    return table;
}

} // namespace steelyard::gomoku
