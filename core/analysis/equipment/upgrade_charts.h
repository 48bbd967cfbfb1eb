#pragma once

// The charts of `upgrade`.

#include "core/analysis/result.h"
#include "core/analysis/run.h"
#include "core/equipment/climb.h"
#include "core/equipment/distribution.h"

#include <functional>
#include <span>

namespace steelyard::equipment {

/// Something that a climb uses up: attempts, or a currency.
struct Outlay {
    /// How its metrics begin: `attempts` or `cost.gold`.
    std::string key;
    Message label;
    std::size_t measure = 0;
    /// Of the total to gain 0, 1, 2... levels.
    std::vector<Expenses::Moments> totals;
};

/// A climb along one track, with its exact means and spreads.
struct TrackClimb {
    AttemptRules rules;
    int from = 0;
    int to = 0;
    /// The first attempt at each level from `from`.
    std::vector<Attempt> firstAttempts;
    /// Attempts, and then each currency.
    std::vector<Outlay> outlays;
    std::vector<Expenses::Moments> destroyed;

    /// The currencies, or attempts if there are none.
    [[nodiscard]] std::span<const Outlay> costs() const {
        return std::span(outlays).subspan(outlays.size() > 1 ? 1 : 0);
    }
};

Chart successChart(const TrackClimb& climb);
Chart attemptCostChart(const TrackClimb& climb);
Chart totalCostChart(const TrackClimb& climb);
/// None if the track gives no bonus.
std::optional<Chart> powerChart(TrackClimb& climb);
Chart tracksChart(std::span<const TrackClimb> climbs);

/// Of an outlay's total to gain some levels.
using DistributionOf = std::function<Distribution(const Outlay& outlay, int levels)>;

/// The percentiles of the whole climb must be in the result.
Chart bandChart(const TrackClimb& climb, const DistributionOf& distributionOf, const Result& result);
/// None if the total is certain.
std::optional<Chart> budgetChart(const Outlay& outlay, const Distribution& distribution, const Result& result);

} // namespace steelyard::equipment
