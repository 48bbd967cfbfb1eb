#include "core/gomoku/thinker.h"

#include "core/support/error.h"
#include "core/support/random.h"

namespace steelyard::gomoku {
namespace {

// A careless player weighs positions badly, and gives thought to moves that a better one would dismiss.
constexpr int worstMisjudgement = 4000;
constexpr int worstExtraLag = 500;
constexpr int worstExtraBreadth = 150;

int directionOfBestLine(const SearchPosition& position, Colour colour) {
    // Diagonals are last, so that they are missed first among equals.
    std::pair best{Shape::Dead, 0};
    for (const Cell cell : position.cells()) {
        for (int direction = 0; direction < 4; ++direction) {
            if (const Shape shape = position.shape(colour, cell, direction); shape != Shape::Foul) {
                best = std::max(best, {shape, direction});
            }
        }
    }
    return best.second;
}

/// People miss lines, not points: they play on soundly as if a line were not there, be it the opponent's or their
/// own. The opponent's four is harder to miss, and their own they always see.
void overlookByChance(SearchPosition& position, double mistakes, Random random) {
    for (const Colour colour : {position.waiter(), position.turn()}) {
        const double chanceWithFour = colour == position.turn() ? 0 : mistakes * mistakes;
        if (random.uniform() < (position.has(colour, Threat::Five) ? chanceWithFour : mistakes)) {
            position.overlook(colour, directionOfBestLine(position, colour));
        }
    }
}

} // namespace

Thinker::Thinker(std::uint64_t seed, double mistakes, const Network& network, const Selectivity& selectivity)
    : seed_(seed), mistakes_(mistakes), network_(&network), selectivity_(selectivity) {
    selectivity_.misjudgement += static_cast<int>(mistakes * worstMisjudgement);
    selectivity_.mostLag += static_cast<int>(mistakes * worstExtraLag);
    selectivity_.breadth += static_cast<int>(mistakes * worstExtraBreadth);
}

void Thinker::adopt(const Rules& rules) {
    const auto essence = [](const Rules& of) { return std::tie(of.size, of.winLength, of.exact, of.renju, of.caro); };
    if (!shapes_ || essence(rules) != essence(rules_)) {
        rules_ = rules;
        shapes_.emplace(rules);
        table_.forget();
    }
}

Thought Thinker::think(const Rules& rules, const Board& board, Colour turn, std::span<const Point> allowed,
                       const Limits& limits, const std::stop_token& stop) {
    if (allowed.empty()) {
        throw Error(Core::tr("there is no move to make"));
    }
    Budget budget(limits, stop);
    adopt(rules);
    SearchPosition position(rules_, *shapes_, board, turn, seed_);
    overlookByChance(position, mistakes_, Random(seed_, stableHash("mistakes"), position.cells().size()));
    return search(position, allowed, budget, table_, *network_, selectivity_);
}

} // namespace steelyard::gomoku
