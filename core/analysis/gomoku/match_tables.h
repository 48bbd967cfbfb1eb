#pragma once

#include "core/analysis/gomoku/standings.h"

namespace steelyard::gomoku {

/// Forfeits with one loser and one reason.
struct ForfeitGroup {
    int player = 0;
    Forfeit forfeit;
    int games = 0;
};

/// By player, and then by their first game.
std::vector<ForfeitGroup> forfeitGroupsOf(const PlayedGames& games);

Table standingsTable(const std::vector<Standing>& standings);
/// Its rows, and its columns after the first, are in the order of `standings`.
Table crossTable(const std::vector<Standing>& standings, const PlayedGames& games);
Table pairsTable(const std::vector<Standing>& standings, const PlayedGames& games);
Table forfeitsTable(const Tournament& tournament, const std::vector<ForfeitGroup>& groups);
Table firstMovesTable(const PlayedGames& games);
Table gamesTable(const Tournament& tournament, const PlayedGames& games);

/// Black's score for each point at which a game began that was played out.
std::map<Point, RoundSample> scoresByFirstMove(const PlayedGames& games);

} // namespace steelyard::gomoku
