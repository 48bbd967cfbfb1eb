#include "core/analysis/wanted_metrics.h"

#include "core/analysis/query.h"

namespace steelyard {
namespace {

/// No analysis declares this option, so no user can give it.
constexpr std::string_view wantedOption = "wanted-metric";

} // namespace

Result analyseFor(const std::vector<std::string>& patterns, std::string_view name, const Content& content,
                  const Options& options, const Run& run) {
    const Analysis& analysis = findAnalysis(name);
    Options narrowed = options.checked(analysis.options);
    for (const std::string& pattern : patterns) {
        narrowed.add(wantedOption, lowered(pattern));
    }
    Result result = analysis.answer(content, narrowed, run);
    const auto isAnswered = [&](const std::string& pattern) {
        return std::ranges::any_of(result.metrics,
                                   [&](const Metric& metric) { return matchesWildcard(pattern, metric.name); });
    };
    return std::ranges::all_of(patterns, isAnswered) ? std::move(result) : analyse(name, content, options, run);
}

WantedMetrics::WantedMetrics(const Options& options) : patterns_(options.all(wantedOption)) {}

bool WantedMetrics::mayStartWith(std::string_view start) const {
    return patterns_.empty() || std::ranges::any_of(patterns_, [&](std::string_view pattern) {
               const std::size_t star = pattern.find('*');
               return pattern.starts_with(start) ||
                      (star != std::string_view::npos && start.starts_with(pattern.substr(0, star)));
           });
}

bool WantedMetrics::mayEndWith(std::string_view end) const {
    return patterns_.empty() || std::ranges::any_of(patterns_, [&](std::string_view pattern) {
               const std::size_t star = pattern.rfind('*');
               return pattern.ends_with(end) ||
                      (star != std::string_view::npos && end.ends_with(pattern.substr(star + 1)));
           });
}

} // namespace steelyard
