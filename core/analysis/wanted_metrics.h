#pragma once

// Asking an analysis for some metrics alone, as what repeats a question does. Tables and charts often cost more than
// the numbers.

#include "core/analysis/options.h"
#include "core/analysis/result.h"
#include "core/analysis/run.h"

namespace steelyard {

struct Content;

/// As analyse(), but the result may lack all except the metrics that match a pattern. It is whole if there
/// are no patterns, or if one matches nothing, so that the nearest name can be found.
Result analyseFor(const std::vector<std::string>& patterns, std::string_view name, const Content& content,
                  const Options& options, const Run& run = {});

/// What an analysis has to give. It may always give more.
class WantedMetrics {
public:
    /// The whole result.
    WantedMetrics() = default;
    /// From the options that an analysis is handed.
    explicit WantedMetrics(const Options& options);

    /// Whether findings, tables and charts go unread.
    [[nodiscard]] bool areAllThatIsRead() const { return !patterns_.empty(); }
    // The text is in lower case.
    [[nodiscard]] bool mayStartWith(std::string_view start) const;
    [[nodiscard]] bool mayEndWith(std::string_view end) const;

private:
    std::vector<std::string> patterns_;
};

} // namespace steelyard
