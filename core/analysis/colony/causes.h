#pragma once

#include "core/analysis/colony/recording.h"

namespace steelyard::colony {

/// Why a run first starved, as a chain of causes; nothing if it never did. It replays the run up to that tick.
std::vector<Message> explainStarvation(const Question& question, const Recording& recording);

/// When the plan was done, or what it waits for; nothing if there is no plan.
std::optional<Message> explainPlan(const Question& question, const Recording& recording);

} // namespace steelyard::colony
