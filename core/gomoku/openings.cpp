#include "core/gomoku/openings.h"

#include "core/gomoku/engine.h"
#include "core/gomoku/notation.h"
#include "core/support/random.h"

namespace steelyard::gomoku {
namespace {

constexpr int dealsTried = 12;
/// Below this many points a single careless stone can decide the game.
constexpr int smallBoardPoints = 49;

int pointCountOf(const Rules& rules) {
    return rules.size.width * rules.size.height;
}

int usualOpeningStones(const Rules& rules) {
    if (rules.opening == Opening::Swap || rules.opening == Opening::Swap2) {
        return 0;
    }
    if (pointCountOf(rules) < smallBoardPoints) {
        return 1;
    }
    return pointCountOf(rules) < 2 * smallBoardPoints ? 2 : 4;
}

} // namespace

Point randomOpeningPoint(const Game& game, Random& random) {
    const BoardSize size = game.rules().size;
    const int reach = std::clamp(std::min(size.width, size.height) / 4, 1, 3);
    const auto remoteness = [&](Point point) { return std::max(distanceBetween(point, game.board().centre()), reach); };
    std::vector<Point> points = game.playablePoints();
    const int nearest = remoteness(std::ranges::min(points, {}, remoteness));
    std::erase_if(points, [&](Point point) { return remoteness(point) > nearest; });
    return points[random.below(points.size())];
}

OpeningDealer::OpeningDealer(Rules rules, std::optional<int> stones, std::uint64_t seed, std::stop_token stop)
    : rules_(std::move(rules)), listed_(!stones && !rules_.openings.empty()),
      stones_(stones.value_or(usualOpeningStones(rules_))), seed_(seed), stop_(std::move(stop)) {
    if (!listed_ && stones_ > 0) {
        winnerAtStart_ = foreseenWinner(Game(rules_));
    }
}

Outcome OpeningDealer::foreseenWinner(const Game& game) const {
    const bool isSmall = pointCountOf(rules_) < smallBoardPoints;
    const Thought thought = Engine({.nodes = isSmall ? 20'000 : 500}).think(game, stop_);
    // From such a start even a weak player beats a strong one. A small board is searched, and needs no estimate.
    const bool isLopsided = !isSmall && std::abs(thought.expectation() - 0.5) > 0.4;
    if (!thought.seesWin() && !thought.seesLoss() && !isLopsided) {
        return Outcome::Open;
    }
    return (thought.score > 0) == (game.turn() == Colour::Black) ? Outcome::Black : Outcome::White;
}

Game OpeningDealer::deal(std::int64_t round) const {
    if (listed_) {
        Game game(rules_);
        game.playMoves(parsePoints(rules_.openings[round % rules_.openings.size()]));
        return game;
    }
    Random random(seed_, stableHash("openings"), round);
    for (int stones = stones_; stones > 0; --stones) {
        for (int tried = 0; tried < dealsTried; ++tried) {
            Game game(rules_);
            while (std::ssize(game.moves()) < stones && !game.isOver()) {
                game.passOverChoice();
                game.play(randomOpeningPoint(game, random));
            }
            if (!game.isOver() && foreseenWinner(game) == winnerAtStart_) {
                return game;
            }
        }
    }
    return Game(rules_);
}

} // namespace steelyard::gomoku
