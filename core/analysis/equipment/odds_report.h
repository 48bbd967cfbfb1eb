#pragma once

#include "core/analysis/equipment/item_question.h"
#include "core/analysis/equipment/item_sampling.h"
#include "core/analysis/result.h"

namespace steelyard::equipment {

/// The metrics, findings, tables and chart that `odds` and `roll` share.
Result reportOdds(const Content& content, const ItemQuestion& question, const ItemSource& source,
                  const FoundOdds& found);

/// 21.7 for "1 in 21.7": three digits say all that there is to say.
double oneIn(double chance);

/// None if the odds are exact.
std::optional<Interval> intervalOf(const FoundOdds& found, double chance);

} // namespace steelyard::equipment
