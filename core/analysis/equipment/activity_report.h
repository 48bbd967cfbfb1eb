#pragma once

#include "core/analysis/equipment/activity_sampling.h"
#include "core/analysis/equipment/item_question.h"

namespace steelyard::equipment {

/// The hours to a match and what an hour gives, ahead of the odds of one item among all that drop.
Result reportActivity(const Content& content, const ItemQuestion& question, const DropPlan& plan,
                      const FoundOdds& perItem, const HourlyFinds& perHour);

/// Adds where the items and matches come from: the tables `sources` and `tree`.
void addDropTables(const Content& content, const ItemQuestion& question, const DropPlan& plan,
                   const DropYields& matches, Result& result);

} // namespace steelyard::equipment
