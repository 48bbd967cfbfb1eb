#pragma once

#include "core/analysis/query.h"
#include "core/pack/pack.h"

namespace steelyard {

struct SensitivityRequest {
    Query query;
    std::string metric;
    /// Paths, which may hold `*`; each takes in every written number at or below it. Empty for the sections that the
    /// analysis's options lead to.
    std::vector<std::string> paths;
    /// How far each value is moved down and up, as a share of itself. A whole number moves by at least 1.
    double share = 0.1;
};

/// Which values move a metric most, when one is moved at a time. The table `ranking` has all that move it, the
/// metrics are their paths with their swings, and the chart is a tornado.
Result sensitivity(const Pack& pack, const SensitivityRequest& request, const Run& run = {});

} // namespace steelyard
