#pragma once

#include "core/analysis/query.h"
#include "core/pack/value.h"

namespace steelyard {

/// Whether a number of the pack may change a metric by moving to another. It says no only where that is certain.
using Bearing = std::function<bool(const Value& number, double movedTo)>;

/// The query has an answer on the content, which must outlive the result.
Bearing bearingOn(const Content& content, const Query& query, const Metric& metric);

} // namespace steelyard
