#include "core/gomoku/engine.h"

#include "core/gomoku/openings.h"
#include "core/gomoku/search_position.h"
#include "core/support/error.h"
#include "core/support/random.h"

namespace steelyard::gomoku {
namespace {

constexpr std::int64_t defaultNodes = 10'000;
constexpr int offersTried = 8;
/// Within this of 0, a score gives no reason to prefer a colour.
constexpr int evenScore = 10;

/// People miss lines, not points: they play on soundly as if one line were not there. A four is harder to miss.
void overlookByChance(SearchPosition& position, double mistakes, Random random) {
    const Colour opponent = opponentOf(position.turn());
    const bool facesFour = position.count(opponent, Threat::Five) > 0;
    if (random.uniform() >= (facesFour ? mistakes * mistakes : mistakes)) {
        return;
    }
    // Diagonals are last, so that they are missed first among equals.
    std::pair worst{Shape::Dead, 0};
    for (const Cell cell : position.cells()) {
        for (int direction = 0; direction < 4; ++direction) {
            if (const Shape shape = position.shape(opponent, cell, direction); shape != Shape::Foul) {
                worst = std::max(worst, {shape, direction});
            }
        }
    }
    position.overlook(opponent, worst.second);
}

Limits shareOf(Limits limits, int parts) {
    if (limits.nodes) {
        *limits.nodes /= parts;
    }
    if (limits.time) {
        *limits.time /= parts;
    }
    return limits;
}

} // namespace

Limits limitsOf(const PlayerProfile& profile) {
    Limits limits{.nodes = profile.nodes, .depth = profile.depth};
    if (profile.timeMs) {
        limits.time = std::chrono::milliseconds(*profile.timeMs);
    } else if (!profile.nodes && !profile.depth) {
        limits.nodes = defaultNodes;
    }
    return limits;
}

Action Engine::act(const Game& game, const std::stop_token& stop) {
    if (!game.choices().empty()) {
        return choose(game, stop);
    }
    return game.stonesToOffer() > 0 ? offer(game, stop) : think(game, stop).move;
}

Thought Engine::think(const Game& game, const std::stop_token& stop) const {
    const std::vector<Point> allowed =
        game.choices().empty() ? game.playablePoints() : game.board().pointsWith(Stone::None);
    return think(game.rules(), game.board(), game.turn(), allowed, stop);
}

Thought Engine::think(const Rules& rules, const Board& board, Colour turn, std::span<const Point> allowed,
                      const std::stop_token& stop) const {
    if (allowed.empty()) {
        throw Error(Core::tr("there is no move to make"));
    }
    SearchPosition position(rules, board, turn, seed_);
    overlookByChance(position, mistakes_, Random(seed_, stableHash("mistakes"), position.cells().size()));
    return search(position, allowed, limits_, stop);
}

Choice Engine::choose(const Game& game, const std::stop_token& stop) const {
    // White is to move at every choice.
    const int score = think(game, stop).score;
    if (std::abs(score) <= evenScore && !game.whyNot(Choice::PlaceTwo)) {
        return Choice::PlaceTwo;
    }
    return score >= 0 ? Choice::TakeWhite : Choice::TakeBlack;
}

/// The opponent will take the better side, so the last stone of an offer is the one that leaves it most even.
Point Engine::offer(const Game& game, const std::stop_token& stop) const {
    Random random(seed_, stableHash("offer"), game.moves().size());
    if (game.stonesToOffer() > 1) {
        return randomOpeningPoint(game, random);
    }
    const Engine judge(shareOf(limits_, offersTried), seed_);
    std::pair<int, Point> best{Thought::win + 1, {}};
    for (int tried = 0; tried < offersTried; ++tried) {
        const Point point = randomOpeningPoint(game, random);
        Game offered = game;
        offered.play(point);
        best = std::min(best, {offered.isOver() ? Thought::win : std::abs(judge.think(offered, stop).score), point});
    }
    return best.second;
}

} // namespace steelyard::gomoku
