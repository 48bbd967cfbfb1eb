#pragma once

// What an activity gives, as observed by playing it.

#include "core/analysis/equipment/item_sampling.h"
#include "core/analysis/result.h"
#include "core/equipment/dropper.h"

namespace steelyard::equipment {

/// So many an hour, with the 95% interval if that was observed.
struct Rate {
    double perHour = 0;
    std::optional<Interval> bounds;
};

struct HourlyFinds {
    Rate items;
    Rate matches;
    /// Openings with at least one match.
    Rate luckyOpenings;
    // By the place of the record.
    std::vector<Rate> bases;
    std::vector<Rate> rarities;
    /// 0 if the rates are exact.
    double hoursPlayed = 0;
};

/// Play, cut into stints that each have a random stream of their own. The dropper must outlive it, and drop something.
class Stints {
public:
    /// The limit is one of hours or one of items. Throws Error if that is too much to play.
    Stints(const Dropper& dropper, PlayLimit limit, std::uint64_t seed);

    [[nodiscard]] const Dropper& dropper() const { return dropper_; }
    [[nodiscard]] std::int64_t size() const { return size_; }
    /// Far more than they will give.
    [[nodiscard]] double mostItems() const;
    [[nodiscard]] double meanItems() const { return meanHours_ * dropper_.plan().itemsPerHour; }
    /// Its hours count from 0. Returns how many were played.
    double play(std::int64_t stint, const std::function<void(const Haul&)>& visit) const;

private:
    const Dropper& dropper_;
    PlayLimit limit_;
    std::uint64_t seed_;
    double meanHours_;
    std::int64_t itemsInStint_;
    std::int64_t size_;
};

struct PlayedActivity {
    /// Without trials if nothing dropped.
    FoundOdds perItem;
    HourlyFinds perHour;
};

PlayedActivity playActivity(const Content& content, const Stints& stints, const Conditions& conditions, const Run& run);

} // namespace steelyard::equipment
