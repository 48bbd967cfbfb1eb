#pragma once

// The options that `odds` and `roll` share.

#include "core/analysis/options.h"
#include "core/equipment/conditions.h"
#include "core/equipment/pool.h"

namespace steelyard::equipment {

struct ItemQuestion {
    ItemRequest request;
    Conditions conditions;
};

std::vector<OptionSpec> itemOptions();
/// For Analysis::metricMentions.
std::vector<std::string> itemMetricMentions();
/// Reads `AFFIX[:TIER[+]]`, or throws UsageError.
Conditions::Has readHas(const Content& content, std::string_view text);
/// Throws UsageError.
ItemQuestion readItemQuestion(const Content& content, const Options& options);

/// "Ember blade, Rare, item level 40".
Message describeRequest(const Content& content, const ItemRequest& request);

} // namespace steelyard::equipment
