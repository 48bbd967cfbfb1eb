#pragma once

// A climb's costs as hours of an activity's income.

#include "core/analysis/equipment/upgrade_charts.h"

namespace steelyard::equipment {

class ClimbHours {
public:
    /// The climb and the activity must outlive it. Throws Error, naming them, if the climb costs currencies that the
    /// activity does not give.
    ClimbHours(const TrackClimb& climb, const Activity& activity);

    /// The result must have the climb's means, and its table of levels.
    void addMeans(Result& result) const;
    /// The result must have the percentiles of the costs.
    void addPercentiles(const DistributionOf& distributionOf, Result& result) const;

private:
    struct Earning {
        const Outlay* outlay = nullptr;
        double income = 0;
    };

    /// Throws Error if they are too many to count.
    [[nodiscard]] double hoursFor(const Earning& earning, double cost) const;
    [[nodiscard]] Chart chanceChart(const DistributionOf& distributionOf, const Result& result) const;

    const TrackClimb& climb_;
    const Activity& activity_;
    /// Of the currencies that the climb can cost.
    std::vector<Earning> earnings_;
};

} // namespace steelyard::equipment
