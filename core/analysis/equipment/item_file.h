#pragma once

#include "core/analysis/equipment/activity_sampling.h"

namespace steelyard::equipment {

/// Writes a line for each item that sampleOdds() rolls by the same plan: JSON if the file's name ends in `.jsonl`,
/// `.ndjson` or `.json`, and else CSV. Throws Error if the file cannot be written.
void writeItems(const std::string& file, const Content& content, const ItemSource& source, const Roller& roller,
                SamplingPlan plan, const Run& run);
/// The same for the items that playActivity() finds, each with its hour.
void writeItems(const std::string& file, const Content& content, const Stints& stints, const Run& run);

} // namespace steelyard::equipment
