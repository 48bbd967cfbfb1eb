#pragma once

#include "core/analysis/query.h"
#include "core/pack/pack.h"

namespace steelyard {

struct SweepAxis {
    Path path;
    double from = 0;
    double to = 0;
    double step = 1;

    /// `PATH=FROM:TO:STEP`. Throws UsageError.
    static SweepAxis parse(std::string_view text);
};

struct SweepRequest {
    Query query;
    /// One gives line charts, and two give heat maps.
    std::vector<SweepAxis> axes;
    /// Names, which may hold `*`. Empty for every metric that moves.
    std::vector<std::string> metrics;
};

/// The analysis at every point of a grid, with one seed. The table `sweep` has a row for each point, and each chart
/// has the name of its metric as its ID. A point that has no answer is a gap; if none has, this throws.
Result sweep(const Pack& pack, const SweepRequest& request, const Run& run = {});

/// Splits `PATH=A:B...` into its path and so many numbers. Throws UsageError, which names `form`.
std::pair<Path, std::vector<double>> parseSpan(std::string_view text, std::size_t count, std::string_view form);

} // namespace steelyard
