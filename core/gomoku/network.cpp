#include "core/gomoku/network.h"

#include "core/gomoku/wide_vectors.h"

#include <cmath>

namespace steelyard::gomoku {
namespace {

/// Views are coarser than stored weights, so that the changes of one move add up in 16 bits.
constexpr int viewUnit = 128;
constexpr float leverUnit = 512;
constexpr int viewUnits = Weights::viewUnits;
constexpr int cellUnits = Weights::cellUnits;
constexpr int hiddenUnits = Weights::hiddenUnits;

using CellViews = std::array<std::int16_t, cellUnits>;
using ViewTable = std::array<CellViews, 256>;

inline std::int16_t viewOf(const ViewTable& views, Crossing crossing, int unit) {
    const auto sum =
        static_cast<std::int16_t>(views[pairAlong(crossing, 0)][unit] + views[pairAlong(crossing, 1)][unit] +
                                  views[pairAlong(crossing, 2)][unit] + views[pairAlong(crossing, 3)][unit]);
    return std::max<std::int16_t>(sum, 0);
}

STEELYARD_WIDE_VECTORS void addViews(const ViewTable& views, std::span<const SearchPosition::Change> changes,
                                     const Network::Totals& before, Network::Totals& after) {
    CellViews gain{};
    for (const SearchPosition::Change& change : changes) {
        for (int unit = 0; unit < cellUnits; ++unit) {
            gain[unit] = static_cast<std::int16_t>(gain[unit] + viewOf(views, change.after, unit) -
                                                   viewOf(views, change.before, unit));
        }
    }
    Network::Totals sum;
    for (int unit = 0; unit < cellUnits; ++unit) {
        sum.units[unit] = before.units[unit] + gain[unit];
    }
    after = sum;
}

/// Floats are added in a fixed order, and never across a vector, so that the vectors' width changes nothing.
STEELYARD_WIDE_VECTORS int weighTotals(const Weights& weights, const Network::Totals& totals, int mover,
                                       Network::Hidden& hidden) {
    std::array<float, cellUnits> inputs{};
    for (int unit = 0; unit < cellUnits; ++unit) {
        inputs[unit] = static_cast<float>(totals.units[unit]) * (Weights::totalScale / viewUnit);
    }
    const float* own = inputs.data() + mover * viewUnits;
    const float* other = inputs.data() + (1 - mover) * viewUnits;
    std::array<float, hiddenUnits> sums = weights.hiddenBias;
    for (int input = 0; input < viewUnits; ++input) {
        for (int unit = 0; unit < hiddenUnits; ++unit) {
            sums[unit] +=
                own[input] * weights.hidden[input][unit] + other[input] * weights.hidden[viewUnits + input][unit];
        }
    }
    constexpr int fineness = 16;
    int score = 0;
    for (int unit = 0; unit < hiddenUnits; ++unit) {
        sums[unit] = sums[unit] > 0 ? sums[unit] : 0;
        score += static_cast<int>(sums[unit] * weights.score[unit] * (Network::scoreUnit * fineness));
    }
    hidden.units = sums;
    return score / fineness;
}

STEELYARD_WIDE_VECTORS void prioritiseViews(const Weights& weights, const ViewTable& views,
                                            const Network::Hidden& hidden, int mover,
                                            std::span<const Crossing> crossings, int* priorities) {
    std::array<float, cellUnits> sums = weights.priorityBias;
    for (int input = 0; input < hiddenUnits; ++input) {
        for (int unit = 0; unit < cellUnits; ++unit) {
            sums[unit] += hidden.units[input] * weights.priority[input][unit];
        }
    }
    // The limit keeps a cell's sum within 32 bits in positions that are like none the network was fitted to.
    constexpr int mostLever = 8191;
    CellViews levers{};
    for (int view = 0; view < 2; ++view) {
        const float* source = sums.data() + (view ^ mover) * viewUnits;
        for (int unit = 0; unit < viewUnits; ++unit) {
            const int lever = static_cast<int>(source[unit] * leverUnit);
            levers[view * viewUnits + unit] =
                static_cast<std::int16_t>(std::min(std::max(lever, -mostLever), mostLever));
        }
    }
    for (const Crossing crossing : crossings) {
        int sum = 0;
        for (int unit = 0; unit < cellUnits; ++unit) {
            sum += viewOf(views, crossing, unit) * levers[unit];
        }
        *priorities++ = sum / (viewUnit * static_cast<int>(leverUnit) / Network::priorityUnit);
    }
}

} // namespace

int Weights::nearnessOf(int columns, int rows) {
    const int longer = std::max(std::abs(columns), std::abs(rows));
    return longer < farAway ? longer * farAway + std::min(std::abs(columns), std::abs(rows)) : 0;
}

Weights weightsOf(const StoredWeights& stored) {
    std::array<float, std::tuple_size_v<StoredWeights>> numbers{};
    std::ranges::transform(stored, numbers.begin(),
                           [](std::int16_t each) { return static_cast<float>(each) / weightUnit; });
    return std::bit_cast<Weights>(numbers);
}

const StoredWeights& builtInWeights() {
    static constexpr StoredWeights stored{
#include "core/gomoku/weights.inc"
    };
    return stored;
}

Network::Network(const Weights& weights) : weights_(weights) {
    const auto whole = [](float weight, float unit) { return static_cast<std::int16_t>(std::lround(weight * unit)); };
    for (int pair = 0; pair < std::ssize(views_); ++pair) {
        for (int unit = 0; unit < viewUnits; ++unit) {
            views_[pair][unit] = whole(weights.shapes[pair][unit], viewUnit);
            views_[pair][viewUnits + unit] = whole(weights.shapes[Weights::swapped(pair)][unit], viewUnit);
        }
    }
    for (int earlier = 0; earlier < 2; ++earlier) {
        for (int rows = 1 - Weights::farAway; rows < Weights::farAway; ++rows) {
            for (int columns = 1 - Weights::farAway; columns < Weights::farAway; ++columns) {
                nearness_[earlier][rows * Board::stride + columns + Board::cellCount] =
                    whole(weights.nearness[earlier][Weights::nearnessOf(columns, rows)], priorityUnit);
            }
        }
    }
}

const Network& Network::builtIn() {
    static const Network network(weightsOf(builtInWeights()));
    return network;
}

void Network::add(const Totals& before, std::span<const SearchPosition::Change> changes, Totals& after) const {
    addViews(views_, changes, before, after);
}

int Network::weigh(const Totals& totals, Colour turn, Hidden& hidden) const {
    return weighTotals(weights_, totals, sideOf(turn), hidden);
}

void Network::prioritise(const Hidden& hidden, Colour turn, std::span<const Crossing> crossings,
                         int* priorities) const {
    prioritiseViews(weights_, views_, hidden, sideOf(turn), crossings, priorities);
}

} // namespace steelyard::gomoku
