#pragma once

#include "core/analysis/registry.h"
#include "core/pack/schema.h"

namespace steelyard {

/// An analysis with its options: what a study saves, and what sweep and tune ask again and again.
struct Query {
    std::string analysis;
    Options options;

    /// As on the command line, quoted for a shell: `odds PACK --base axe`. The pack may be empty.
    [[nodiscard]] std::string text(std::string_view pack = {}) const;
    /// Throws UsageError for a wrong call, and for an option that names a file, which every answer would write anew.
    void checkRepeatable() const;

    bool operator==(const Query&) const = default;
};

std::string shellWord(std::string_view text);

/// `*` stands for any text, dots included. It goes without regard to ASCII case.
bool matchesWildcard(std::string_view pattern, std::string_view name);
/// Throws UsageError, naming the nearest, if there is none.
std::vector<const Metric*> metricsMatching(const Result& result, std::string_view pattern);

/// The section whose IDs an option takes, or nothing.
std::string sectionOf(const OptionSpec& option);
/// Whether the file that an option names is a program, which is run.
bool namesProgram(const OptionSpec& option);
/// The game that an analysis is about, going by the first option that takes IDs.
Area areaOf(const Analysis& analysis);

/// Whether two numbers differ by no more than float noise.
bool nearlyEqual(double left, double right);
/// Whether the two values are no further apart than their intervals explain.
bool isWithinNoise(const Metric& left, const Metric& right);
/// The value, or NaN if it is not a number.
double numberOf(const Datum& datum);

} // namespace steelyard
