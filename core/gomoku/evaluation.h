#pragma once

#include "core/gomoku/candidates.h"
#include "core/gomoku/network.h"

namespace steelyard::gomoku {

/// Follows a position with a network. It catches up with the moves only when it is asked, so a run of fours that
/// nobody weighs costs it nothing.
class Evaluation {
public:
    /// No move may have been played yet.
    Evaluation(const Network& network, const SearchPosition& position);

    /// For the side to move.
    int score();
    /// Gives each move its priority, plus its cell's bonus if there are any.
    void prioritise(Candidates& moves, std::span<const int> bonuses = {});

private:
    struct Level {
        Network::Totals totals;
        Network::Hidden hidden;
        /// The position that `totals` are of.
        std::uint64_t hash = 0;
        std::optional<int> score;
    };

    const Level& weighed();
    /// The network knows no fouls, so it is shown none of black's shapes where black seems to be forbidden.
    [[nodiscard]] Crossing shown(Crossing crossing) const;

    const Network& network_;
    const SearchPosition& position_;
    bool renju_;
    std::vector<Level> levels_;
    std::vector<SearchPosition::Change> shownChanges_;
    std::vector<Crossing> crossings_;
    std::vector<int> priorities_;
};

} // namespace steelyard::gomoku
