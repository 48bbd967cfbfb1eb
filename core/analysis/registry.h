#pragma once

#include "core/analysis/options.h"
#include "core/analysis/result.h"
#include "core/analysis/run.h"

namespace steelyard {

struct Content;

/// A question about a pack. Whatever is in the registry reaches the command line, studies and the editor.
struct Analysis {
    std::string name;
    /// One line for help.
    Message summary;
    /// Options that work on the sample pack, for help.
    std::string example;
    /// The registry adds `seed` to these.
    std::vector<OptionSpec> options;
    /// The metric names that hold IDs, for checking and renaming: `affix.{affixes}`, `tier.{affixes}.{tiers}`.
    /// A name matches when it begins so. `bottleneck={resources}` says that a metric's value is an ID.
    std::vector<std::string> metricMentions;
    /// Gets checked options, and content that has no errors.
    Result (*answer)(const Content& content, const Options& options, const Run& run) = nullptr;
};

const std::vector<Analysis>& analyses();
/// Throws UsageError, naming the nearest.
const Analysis& findAnalysis(std::string_view name);

/// Throws UsageError for a wrong call, Cancelled when stopped, and Error when the content allows no answer.
Result analyse(std::string_view name, const Content& content, const Options& options, const Run& run = {});

} // namespace steelyard
