#pragma once

// `odds` and `roll` for a question that has an activity.

#include "core/analysis/equipment/item_question.h"
#include "core/analysis/result.h"
#include "core/analysis/run.h"

namespace steelyard::equipment {

Result activityOdds(const Content& content, const ItemQuestion& question, const Options& options, const Run& run);
Result rollActivity(const Content& content, const ItemQuestion& question, const Options& options, const Run& run);

} // namespace steelyard::equipment
