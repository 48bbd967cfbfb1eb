#pragma once

// The options that `odds` and `roll` share.

#include "core/analysis/wanted_metrics.h"
#include "core/equipment/conditions.h"
#include "core/equipment/pool.h"

namespace steelyard::equipment {

struct ItemQuestion {
    ItemRequest request;
    Conditions conditions;
    /// At the item level that was asked for. With one, the request has no base or rarity, as those are conditions.
    std::optional<Activity> activity;
    /// Hours of the activity.
    std::optional<double> within;
    /// An activity's report builds on the whole of the items', so with one it is always the whole.
    WantedMetrics wanted;
};

std::vector<OptionSpec> itemOptions();
/// For Analysis::metricMentions.
std::vector<std::string> itemMetricMentions();
/// Reads `AFFIX[:TIER[+]]`, or throws UsageError.
Conditions::Has readHas(const Content& content, std::string_view text);
/// Throws UsageError.
ItemQuestion readItemQuestion(const Content& content, const Options& options);

/// The `--count` of `roll`.
std::int64_t itemsToRoll(const Options& options);

/// "Ember blade, Rare, item level 40".
Message describeRequest(const Content& content, const ItemRequest& request);

} // namespace steelyard::equipment
