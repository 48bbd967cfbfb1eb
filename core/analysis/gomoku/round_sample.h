#pragma once

#include "core/analysis/gomoku/tournament.h"
#include "core/analysis/result.h"

namespace steelyard::gomoku {

/// A figure of each game. The games of a round share an opening, so they are not independent, and intervals go by the
/// spread between rounds. Every metric is null if no game counts.
class RoundSample {
public:
    /// Nothing for a game that does not count.
    using Figure = std::function<std::optional<double>(const PlayedGame&)>;

    RoundSample(const PlayedGames& games, const Figure& figure);

    [[nodiscard]] double games() const { return static_cast<double>(values_.size()); }
    [[nodiscard]] double sum() const;

    // For a figure from 0 to 1.

    /// How many independent games would tell as much: no fewer than the rounds, and no more than the games.
    [[nodiscard]] double worth() const;
    /// The mean, with Wilson's interval.
    [[nodiscard]] Metric share(std::string name = {}) const;
    /// The sum, with that interval.
    [[nodiscard]] Metric count(std::string name) const;

    // For any figure, which cannot leave `possible`.

    [[nodiscard]] Metric mean(std::string name, Interval possible) const;
    /// With Woodruff's interval: the values between which that share of all games lies.
    [[nodiscard]] Metric percentile(std::string name, int percent, Interval possible) const;

private:
    /// Of the mean.
    [[nodiscard]] double variance() const;
    [[nodiscard]] std::int64_t rounds() const;

    std::vector<double> values_;
    /// For each value.
    std::vector<std::int64_t> roundOf_;
};

} // namespace steelyard::gomoku
