#pragma once

#include "core/analysis/colony/recording.h"

namespace steelyard::colony {

/// Why a run first starved, as a chain of causes; nothing if it never did. It replays the run up to that tick.
std::vector<Message> explainStarvation(const Question& question, const Recording& recording);

/// Names a facility that was served before `loser` only because of its ID; nothing if none was.
std::optional<Message> explainTie(const Content& content, const Ledger& ledger, Ref<Facility> loser, const Miss& miss);

/// When the plan was done, or what it waits for; nothing if there is no plan.
std::optional<Message> explainPlan(const Question& question, const Recording& recording);

} // namespace steelyard::colony
