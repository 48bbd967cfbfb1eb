#include "core/gomoku/engine.h"

#include "core/gomoku/openings.h"
#include "core/gomoku/thinker.h"
#include "core/support/random.h"

namespace steelyard::gomoku {
namespace {

constexpr std::int64_t defaultNodes = 10'000;
constexpr int offersTried = 8;
/// Within this of 0, a score gives no reason to prefer a colour.
constexpr int evenScore = 40;

std::vector<Point> pointsToWeigh(const Game& game) {
    return game.choices().empty() ? game.playablePoints() : game.board().pointsWith(Stone::None);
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

Engine::Engine(Limits limits, std::uint64_t seed, double mistakes)
    : limits_(limits), seed_(seed), mistakes_(mistakes) {}

Engine::~Engine() = default;

Action Engine::act(const Game& game, const std::stop_token& stop) {
    if (!game.choices().empty()) {
        return choose(game, stop);
    }
    if (game.stonesToOffer() > 0) {
        return offer(game, stop);
    }
    if (!limits_.time) {
        return think(game, stop).move;
    }
    if (!memory_) {
        memory_ = std::make_unique<Thinker>(seed_, mistakes_);
    }
    return memory_->think(game.rules(), game.board(), game.turn(), game.playablePoints(), limits_, stop).move;
}

Thought Engine::think(const Game& game, const std::stop_token& stop) const {
    return think(game.rules(), game.board(), game.turn(), pointsToWeigh(game), stop);
}

Thought Engine::think(const Rules& rules, const Board& board, Colour turn, std::span<const Point> allowed,
                      const std::stop_token& stop) const {
    return Thinker(seed_, mistakes_).think(rules, board, turn, allowed, limits_, stop);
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
