#pragma once

// Steps 1 and 2 of a tick: events, the plan and the governor.

#include "core/colony/condition.h"

namespace steelyard::colony {

/// Turns a tech on if it is owned or its whole cost is in stock.
bool payForTech(const Lane& lane, Ref<Tech> tech);

/// Each thread needs its own.
class Decider {
public:
    explicit Decider(const Model& model);

    /// Sets the clocks of a run's events.
    void begin(const Lane& lane, std::uint64_t seed, std::int64_t run) const;
    /// Takes the decisions of the coming tick, and gives the next tick that has any unless a watch calls sooner.
    /// `journal` may be null.
    Tick decide(const Lane& lane, Journal* journal);

private:
    struct Trigger {
        const Event* event = nullptr;
        Tick duration = 1;
        /// One that the colony does not list starts only when it is fired.
        bool listed = true;
        std::optional<Condition> condition;
    };

    [[nodiscard]] Tick nextStart(const Trigger& trigger, EventClock& clock, Tick earliest) const;
    void start(const Lane& lane, SwitchIndex index, Journal* journal) const;
    Tick runEvents(const Lane& lane, Journal* journal);

    const Model& model_;
    std::vector<Trigger> triggers_;
};

} // namespace steelyard::colony
