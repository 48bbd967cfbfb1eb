#pragma once

#include "core/colony/lane.h"

namespace steelyard::colony {

/// The `when` of an event, which is looked at only when its answer may have changed. Each thread needs its own.
class Condition {
public:
    Condition(const Model& model, const Event& event);

    /// Throws Error if the formula has no value.
    bool holds(const Lane& lane);
    /// Watches what it reads, and gives the tick from which time alone may change the answer.
    [[nodiscard]] Tick watch(const Lane& lane) const;

private:
    const Event* event_;
    /// The row of each name that it reads.
    IdMap<Row> inputs_;
    CompiledFormula formula_;
    std::vector<double> values_;
    /// In millionths, if the formula only compares its one input with a number.
    std::optional<double> threshold_;
};

} // namespace steelyard::colony
