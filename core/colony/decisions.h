#pragma once

// Steps 1 and 2 of a tick: events, the plan and the governor.

#include "core/colony/lane.h"

namespace steelyard::colony {

/// Each thread needs its own.
class Decider {
public:
    explicit Decider(const Model& model);

    /// Sets the clocks of a run's events.
    void begin(const Lane& lane, std::uint64_t seed, std::int64_t run) const;
    /// Takes the decisions of the coming tick, and gives the next tick that may have any. `journal` may be null.
    Tick decide(const Lane& lane, Journal* journal);

private:
    /// The `when` of an event, and the rows that it reads.
    struct Condition {
        CompiledFormula formula;
        /// -1 for the time.
        std::vector<Row> rows;
        std::vector<double> values;
    };

    struct Trigger {
        const Event* event = nullptr;
        Tick duration = 1;
        std::optional<Condition> condition;
    };

    [[nodiscard]] Condition conditionOf(const Formula& formula) const;
    bool turnsTrue(const Lane& lane, Trigger& trigger, EventClock& clock) const;
    [[nodiscard]] Tick nextStart(const Event& event, EventClock& clock, Tick earliest) const;
    void start(const Lane& lane, SwitchIndex index, Journal* journal) const;
    Tick runEvents(const Lane& lane, Journal* journal);

    const Model& model_;
    std::vector<Trigger> triggers_;
};

} // namespace steelyard::colony
