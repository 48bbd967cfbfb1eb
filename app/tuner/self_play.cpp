#include "app/tuner/self_play.h"

#include "core/gomoku/game.h"
#include "core/gomoku/notation.h"
#include "core/support/random.h"

#include <cmath>
#include <ostream>

namespace steelyard::gomoku::tuner {
namespace {

/// A game that is this long is called a draw.
constexpr std::size_t longestGame = 140;
constexpr int evenEnough = 200;
constexpr double chanceToStray = 0.05;

constexpr auto fields = std::to_array<std::pair<std::string_view, int Selectivity::*>>({
    {"futilityMargin", &Selectivity::futilityMargin},
    {"futilityPerPly", &Selectivity::futilityPerPly},
    {"futilityIfThreatened", &Selectivity::futilityIfThreatened},
    {"razorMargin", &Selectivity::razorMargin},
    {"razorPerPly", &Selectivity::razorPerPly},
    {"breadth", &Selectivity::breadth},
    {"breadthPerPly", &Selectivity::breadthPerPly},
    {"mostLag", &Selectivity::mostLag},
    {"mostLagPerPly", &Selectivity::mostLagPerPly},
    {"breadthIfLosing", &Selectivity::breadthIfLosing},
    {"defenceCost", &Selectivity::defenceCost},
    {"fourCost", &Selectivity::fourCost},
    {"threeCost", &Selectivity::threeCost},
    {"byLateness", &Selectivity::byLateness},
    {"byLag", &Selectivity::byLag},
    {"ifCutExpected", &Selectivity::ifCutExpected},
    {"lessOnMainLine", &Selectivity::lessOnMainLine},
    {"ifUnknown", &Selectivity::ifUnknown},
    {"killerBonus", &Selectivity::killerBonus},
    {"historyBonus", &Selectivity::historyBonus},
    {"leafFours", &Selectivity::leafFours},
    {"aspiration", &Selectivity::aspiration},
});

Thought thoughtOf(Thinker& thinker, const Game& game, const Limits& limits) {
    return thinker.think(game.rules(), game.board(), game.turn(), game.board().pointsWith(Stone::None), limits);
}

Point pointNear(const Game& game, Point centre, int reach, Random& random) {
    const auto offset = [&] { return static_cast<int>(random.below(2 * reach + 1)) - reach; };
    for (;; ++reach) {
        for (int tried = 0; tried < 20; ++tried) {
            if (const Point point{centre.column + offset(), centre.row + offset()};
                game.board().at(point) == Stone::None) {
                return point;
            }
        }
    }
}

/// A cluster of stones anywhere on the board, since tournament openings often lie at an edge.
Game evenOpening(const Network& network, Random& random) {
    Thinker judge(1, 0, network);
    for (;;) {
        Game game({});
        const Point centre = pointNear(game, game.board().centre(), 6, random);
        const int reach = 2 + static_cast<int>(random.below(4));
        for (auto stones = 2 + random.below(9); stones > 0 && !game.isOver(); --stones) {
            game.play(pointNear(game, centre, reach, random));
        }
        if (!game.isOver() && std::abs(thoughtOf(judge, game, {.nodes = 300}).score) < 2 * evenEnough &&
            std::abs(thoughtOf(judge, game, {.nodes = 3000}).score) < evenEnough) {
            return game;
        }
    }
}

struct PlayedGame {
    double blackScore = 0.5;
    std::string text;
};

/// The players are black and white.
PlayedGame playFrom(Game game, const std::array<const Contender*, 2>& players, double strayChance, Random& random) {
    std::array thinkers{Thinker(random.next(), 0, *players[0]->network, players[0]->selectivity),
                        Thinker(random.next(), 0, *players[1]->network, players[1]->selectivity)};
    PlayedGame played{.text = pointsText(game.moves(), " ")};
    while (!game.isOver() && game.moves().size() < longestGame) {
        const int side = sideOf(game.turn());
        const Thought thought = thoughtOf(thinkers[side], game, players[side]->limits);
        played.text += " " + pointText(thought.move) + "=" + std::to_string(thought.score);
        // Only the side that is ahead strays, which keeps the game open.
        if (thought.score > 0 && !thought.seesWin() && random.uniform() < 2 * strayChance) {
            game.play(pointNear(game, thought.move, 2, random));
            played.text += "=" + pointText(game.moves().back());
        } else {
            game.play(thought.move);
        }
    }
    if (game.outcome() == Outcome::Black || game.outcome() == Outcome::White) {
        played.blackScore = game.outcome() == Outcome::Black ? 1 : 0;
    }
    return played;
}

double scoreOfPair(const Contender& first, const Contender& second, Random& random, std::ostream& out) {
    const Game opening = evenOpening(*second.network, random);
    const PlayedGame asBlack = playFrom(opening, {&first, &second}, 0, random);
    const PlayedGame asWhite = playFrom(opening, {&second, &first}, 0, random);
    out << asBlack.text << '\n' << asWhite.text << '\n';
    return (asBlack.blackScore + 1 - asWhite.blackScore) / 2;
}

} // namespace

std::span<const std::pair<std::string_view, int Selectivity::*>> selectivityFields() {
    return fields;
}

void writeSelfPlay(const Contender& player, int games, std::uint64_t seed, std::ostream& out) {
    for (int game = 0; game < games; ++game) {
        Random random(seed, stableHash("self-play"), game);
        out << playFrom(evenOpening(*player.network, random), {&player, &player}, chanceToStray, random).text << '\n';
    }
}

std::vector<double> duel(const Contender& first, const Contender& second, int pairs, std::uint64_t seed,
                         std::ostream& out) {
    std::vector<double> scores;
    for (int pair = 0; pair < pairs; ++pair) {
        Random random(seed, stableHash("duel"), pair);
        scores.push_back(scoreOfPair(first, second, random, out));
    }
    return scores;
}

Selectivity improveSelectivity(const Contender& start, int pairs, std::uint64_t seed, std::ostream& out) {
    // Values are moved by their logarithms, which keeps them above zero and puts them all on one scale.
    constexpr double nudge = 0.35;
    constexpr double firstStep = 0.012;
    using Shifts = std::array<double, fields.size()>;
    const auto shifted = [&](const Shifts& shifts, const Shifts& signs, double by) {
        Contender contender = start;
        for (std::size_t field = 0; field < fields.size(); ++field) {
            int& value = contender.selectivity.*fields[field].second;
            value = static_cast<int>(std::lround(value * std::exp(shifts[field] + by * signs[field])));
        }
        return contender;
    };
    Shifts shifts{};
    for (int pair = 0; pair < pairs; ++pair) {
        Random random(seed, stableHash("nudges"), pair);
        Shifts signs{};
        std::ranges::generate(signs, [&] { return random.below(2) == 0 ? -1 : 1; });
        const double score = scoreOfPair(shifted(shifts, signs, nudge), shifted(shifts, signs, -nudge), random, out);
        for (std::size_t field = 0; field < fields.size(); ++field) {
            shifts[field] += firstStep * (1 - 0.7 * pair / pairs) * (2 * score - 1) * signs[field];
        }
    }
    return shifted(shifts, {}, 0).selectivity;
}

} // namespace steelyard::gomoku::tuner
