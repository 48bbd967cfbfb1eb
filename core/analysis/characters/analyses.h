#pragma once

// The questions about characters: what they have, how they fight, and whether the classes are even.

#include "core/analysis/registry.h"
#include "core/equipment/content.h"

namespace steelyard::equipment {

std::vector<Analysis> characterAnalyses();

Analysis loadoutAnalysis();
Analysis fightAnalysis();
Analysis parityAnalysis();

/// `loadout` and `versus`.
std::vector<OptionSpec> loadoutOptions();
/// The one that is asked about, and the one to compare it with, if any.
std::vector<const Loadout*> loadoutsAsked(const Content& content, const Options& options);
/// What the metrics of the loadout at that position begin with.
std::string metricPrefix(std::size_t position);

} // namespace steelyard::equipment
