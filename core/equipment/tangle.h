#pragma once

#include "core/equipment/draw.h"

#include <span>
#include <utility>

namespace steelyard::equipment {

/// Choices that overlapping limits tie together, solved by listing the states that their draw can be in.
/// Two histories are one state if they leave the same choices open under the same limits.
class Tangle : public Draw {
public:
    struct Move {
        int choice = 0;
        int to = 0;
        double rate = 0;
    };

    struct State {
        int count = 0;
        /// The sum over its moves, which never rises from a state to the next.
        double rate = 0;
        std::vector<Move> moves;
    };

    Tangle(const Pool& pool, const PoolPart& part, Budget& budget);

    [[nodiscard]] std::map<DrawStage, StageChance> stages(std::span<const Watch> watches) const override;
    void addChances(std::span<const double> goesOn, std::vector<double>& chances) const override;

    /// Pushes `start` through the states, apart for each set of marks. `settle(state, marks, inflow)` returns what
    /// dwells in the state, which flows on at the rate of each move. One flow counts as `steps`.
    template <class Flow, class Settle>
    void spread(std::span<const Watch> watches, const Flow& start, std::int64_t steps, const Settle& settle) const {
        using Inflow = std::pair<std::uint64_t, Flow>;
        std::vector<std::vector<Inflow>> inflows(states_.size());
        inflows[0].emplace_back(0, start);
        for (std::size_t index = 0; index < states_.size(); ++index) {
            const State& state = states_[index];
            for (const auto& [marks, inflow] : std::exchange(inflows[index], {})) {
                const Flow dwelling = settle(state, marks, inflow);
                std::int64_t spent = Budget::lookup;
                for (const Move& move : state.moves) {
                    const Watch watch = watches.empty() ? Watch{} : watches[move.choice];
                    std::vector<Inflow>& next = inflows[move.to];
                    const auto found = std::ranges::find(next, marks | watch.marks, &Inflow::first);
                    spent += steps + (found - next.begin());
                    if (found != next.end()) {
                        found->second += dwelling * (move.rate * watch.kept);
                    } else if (watch.kept > 0) {
                        next.emplace_back(marks | watch.marks, dwelling * (move.rate * watch.kept));
                        // Memory is dearer than arithmetic.
                        spent += 30 * steps;
                    }
                }
                budget_.spend(spent);
            }
        }
    }

private:
    /// Every move leads to a later one.
    std::vector<State> states_;
    Budget& budget_;
};

} // namespace steelyard::equipment
