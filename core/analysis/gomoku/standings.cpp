#include "core/analysis/gomoku/standings.h"

#include <cmath>

namespace steelyard::gomoku {
namespace {

CrossTable crossTableOf(const PlayedGames& games, int players) {
    CrossTable results(players, std::vector<HeadToHead>(players));
    for (int player = 0; player < players; ++player) {
        for (int opponent = 0; opponent < player; ++opponent) {
            if (const RoundSample met = scoresAgainst(games, player, opponent); met.games() > 0) {
                const double inflation = met.games() / met.worth();
                results[player][opponent] = {met.sum(), met.games(), inflation};
                results[opponent][player] = {met.games() - met.sum(), met.games(), inflation};
            }
        }
    }
    return results;
}

Metric playerScore(const Tournament& tournament, const PlayedGames& games, int player) {
    std::string name = "player." + tournament.players[player].id + ".score";
    if (tournament.players.size() == 1) {
        return {std::move(name), 0.5, Unit::Chance, Interval{0.5, 0.5}};
    }
    const auto score = [&](const PlayedGame& game) {
        return (game.black == player) != (game.white == player) ? std::optional(game.scoreOf(player)) : std::nullopt;
    };
    return RoundSample(games, score).share(std::move(name));
}

} // namespace

std::vector<Standing> standingsOf(const Tournament& tournament, const PlayedGames& games) {
    const std::vector<Rating> ratings = ratingsOf(crossTableOf(games, static_cast<int>(tournament.players.size())));
    std::vector<Standing> standings;
    standings.reserve(ratings.size());
    for (int player = 0; const Entrant& entrant : tournament.players) {
        standings.push_back(
            {player, entrant.id, entrant.label, playerScore(tournament, games, player), ratings[player]});
        ++player;
    }
    for (const PlayedGame& game : games) {
        standings[game.loser()].forfeits += game.forfeit ? 1 : 0;
    }
    // Rounded, so that equal players stay in the order of their IDs on every machine.
    std::ranges::stable_sort(standings, std::greater{},
                             [](const Standing& standing) { return std::llround(standing.rating.elo * 1000); });
    return standings;
}

RoundSample scoresAgainst(const PlayedGames& games, int player, int opponent) {
    return {games, [&](const PlayedGame& game) {
                return game.isBetween(player, opponent) ? std::optional(game.scoreOf(player)) : std::nullopt;
            }};
}

std::optional<double> eloGapOf(double score) {
    return score > 0 && score < 1 ? std::optional(400 * std::log10(score / (1 - score))) : std::nullopt;
}

} // namespace steelyard::gomoku
