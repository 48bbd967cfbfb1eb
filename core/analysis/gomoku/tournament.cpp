#include "core/analysis/gomoku/tournament.h"

#include "core/gomoku/openings.h"
#include "core/support/random.h"

#include <mutex>

namespace steelyard::gomoku {
namespace {

constexpr int absent = -1;

// A tally holds only numbers and plain text, so games travel in those.

void appendGame(const PlayedGame& game, Tally& tally) {
    tally.rows.push_back(static_cast<double>(game.round));
    for (const int field :
         {game.leg, game.black, game.white, static_cast<int>(game.blackSeat), static_cast<int>(game.outcome),
          game.foul ? static_cast<int>(*game.foul) : absent,
          game.forfeit ? static_cast<int>(game.forfeit->cause()) : absent, static_cast<int>(game.moves.size())}) {
        tally.rows.push_back(field);
    }
    for (const Point point : game.moves) {
        tally.rows.push_back(point.row * BoardSize::largest + point.column);
    }
    if (game.forfeit) {
        tally.texts.emplace_back(game.forfeit->what());
    }
}

PlayedGames gamesIn(const Tally& tally) {
    PlayedGames games;
    auto reason = tally.texts.begin();
    for (auto next = tally.rows.begin(); next != tally.rows.end();) {
        const auto take = [&] { return static_cast<int>(*next++); };
        PlayedGame game{static_cast<std::int64_t>(*next++), take(), take(), take(), static_cast<Seat>(take()),
                        static_cast<Outcome>(take())};
        if (const int foul = take(); foul != absent) {
            game.foul = static_cast<Foul>(foul);
        }
        if (const int cause = take(); cause != absent) {
            game.forfeit.emplace(static_cast<Forfeit::Cause>(cause), *reason++);
        }
        game.moves.resize(take());
        for (Point& point : game.moves) {
            const int place = take();
            point = {place % BoardSize::largest, place / BoardSize::largest};
        }
        games.push_back(std::move(game));
    }
    return games;
}

PlayedGame playGame(const Tournament& tournament, Game game, std::int64_t round, int leg, const Run& run) {
    auto [first, second] = tournament.pairings[round % std::ssize(tournament.pairings)];
    if (leg == 1) {
        std::swap(first, second);
    }
    // Every pairing gets the same openings and seeds, so adding a player changes no other pairing's games.
    Random seeds(tournament.seed, stableHash("players"), 2 * (round / std::ssize(tournament.pairings)) + leg);
    const auto firstPlayer = tournament.players[first].make(seeds.next());
    const auto secondPlayer = tournament.players[second].make(seeds.next());
    std::optional<Forfeit> forfeit;
    try {
        playOut(game, *firstPlayer, *secondPlayer, run.stop);
    } catch (const Forfeit& fault) {
        run.checkStop();
        forfeit = fault;
    }
    const Seat blackSeat = game.seatOf(Colour::Black);
    const auto [black, white] = blackSeat == Seat::First ? std::pair(first, second) : std::pair(second, first);
    const Outcome byForfeit = game.seatToAct() == blackSeat ? Outcome::White : Outcome::Black;
    return {round,       leg,     black,       white, blackSeat, forfeit ? byForfeit : game.outcome(),
            game.foul(), forfeit, game.moves()};
}

} // namespace

PlayedGames playTournament(const Tournament& tournament, const Run& run,
                           const std::function<void(const PlayedGame&)>& onGame) {
    const OpeningDealer dealer(tournament.rules, tournament.openingStones, tournament.seed, run.stop);
    const std::int64_t pairings = std::ssize(tournament.pairings);
    std::mutex mutex;
    // Those of this process, whose reasons can still be translated.
    std::map<std::pair<std::int64_t, int>, Forfeit> forfeits;
    const auto playRound = [&](std::int64_t round, Tally& tally) {
        const Game opening = dealer.deal(round / pairings);
        for (int leg = 0; leg < 2 && 2 * (round / pairings) + leg < tournament.gamesPerPairing; ++leg) {
            const PlayedGame game = playGame(tournament, opening, round, leg, run);
            appendGame(game, tally);
            const std::scoped_lock lock(mutex);
            if (game.forfeit) {
                forfeits.emplace(std::pair(round, leg), *game.forfeit);
            }
            if (onGame) {
                onGame(game);
            }
        }
    };
    const auto playBlock = [&](TrialBlock block) {
        Tally tally;
        for (std::int64_t round = block.first; round < block.first + block.count; ++round) {
            playRound(round, tally);
        }
        return tally;
    };
    PlayedGames games = gamesIn(run.trials((tournament.gamesPerPairing + 1) / 2 * pairings, 1, playBlock));
    for (PlayedGame& game : games) {
        if (const auto found = forfeits.find({game.round, game.leg}); found != forfeits.end()) {
            game.forfeit = found->second;
        }
    }
    return games;
}

Message forfeitText(const Tournament& tournament, const PlayedGame& game) {
    return Core::tr("%1 forfeited the game: %2.").arg(tournament.players[game.loser()].label, game.forfeit->message());
}

GameRecord recordOf(const Tournament& tournament, const PlayedGame& game) {
    return {.size = tournament.rules.size,
            .moves = game.moves,
            .blackName = tournament.players[game.black].label,
            .whiteName = tournament.players[game.white].label,
            .result = resultCodeOf(game.outcome, game.forfeit.has_value()),
            .comment = game.forfeit ? forfeitText(tournament, game).str() : ""};
}

std::string writeRecords(const Tournament& tournament, const PlayedGames& games) {
    std::string text;
    for (const PlayedGame& game : games) {
        text += writeRecord(recordOf(tournament, game), RecordFormat::Sgf);
    }
    return text;
}

} // namespace steelyard::gomoku
