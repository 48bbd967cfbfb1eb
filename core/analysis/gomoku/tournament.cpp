#include "core/analysis/gomoku/tournament.h"

#include "core/gomoku/openings.h"
#include "core/gomoku/player.h"
#include "core/support/random.h"

namespace steelyard::gomoku {
namespace {

constexpr int noFoul = -1;

// A tally holds only numbers, so games travel as rows of them.

void appendGame(const PlayedGame& game, std::vector<double>& rows) {
    rows.push_back(static_cast<double>(game.round));
    for (const int field : {game.black, game.white, static_cast<int>(game.blackSeat), static_cast<int>(game.outcome),
                            game.foul ? static_cast<int>(*game.foul) : noFoul, static_cast<int>(game.moves.size())}) {
        rows.push_back(field);
    }
    std::ranges::transform(game.moves, std::back_inserter(rows), Board::cellOf);
}

std::vector<PlayedGame> gamesIn(const std::vector<double>& rows) {
    std::vector<PlayedGame> games;
    for (auto next = rows.begin(); next != rows.end();) {
        const auto take = [&] { return static_cast<int>(*next++); };
        PlayedGame game{static_cast<std::int64_t>(*next++), take(), take(), static_cast<Seat>(take()),
                        static_cast<Outcome>(take())};
        if (const int foul = take(); foul != noFoul) {
            game.foul = static_cast<Foul>(foul);
        }
        game.moves.resize(take());
        std::ranges::generate(game.moves, [&] { return Board::pointOf(take()); });
        games.push_back(std::move(game));
    }
    return games;
}

void playRound(const Tournament& tournament, const OpeningDealer& dealer, std::int64_t round, const Run& run,
               std::vector<double>& rows) {
    // Every pairing gets the same openings and seeds, so adding a player changes no other pairing's games.
    const std::int64_t number = round / std::ssize(tournament.pairings);
    auto [first, second] = tournament.pairings[round % std::ssize(tournament.pairings)];
    const Game opening = dealer.deal(number);
    for (std::int64_t index = 2 * number; index < std::min(2 * number + 2, tournament.gamesPerPairing); ++index) {
        Random seeds(tournament.seed, stableHash("players"), index);
        const auto firstPlayer = makePlayer(tournament.players[first], seeds.next());
        const auto secondPlayer = makePlayer(tournament.players[second], seeds.next());
        Game game = opening;
        playOut(game, *firstPlayer, *secondPlayer, run.stop);
        const Seat blackSeat = game.seatOf(Colour::Black);
        const auto [black, white] = blackSeat == Seat::First ? std::pair(first, second) : std::pair(second, first);
        appendGame({round, black, white, blackSeat, game.outcome(), game.foul(), game.moves()}, rows);
        std::swap(first, second);
    }
}

} // namespace

std::vector<PlayedGame> playTournament(const Tournament& tournament, const Run& run) {
    // A player that cannot be made should not wait for its first game to say so.
    for (const PlayerProfile& player : tournament.players) {
        makePlayer(player, tournament.seed);
    }
    const OpeningDealer dealer(tournament.rules, tournament.openingStones, tournament.seed, run.stop);
    const std::int64_t rounds = (tournament.gamesPerPairing + 1) / 2 * std::ssize(tournament.pairings);
    const auto play = [&](TrialBlock block) {
        Tally tally;
        for (std::int64_t round = block.first; round < block.first + block.count; ++round) {
            playRound(tournament, dealer, round, run, tally.rows);
        }
        return tally;
    };
    return gamesIn(run.trials(rounds, 1, play).rows);
}

} // namespace steelyard::gomoku
