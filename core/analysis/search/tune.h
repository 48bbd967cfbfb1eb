#pragma once

#include "core/analysis/query.h"
#include "core/analysis/studies/what_if.h"

namespace steelyard {

struct TuneRange {
    Path path;
    double low = 0;
    double high = 0;

    /// `PATH=LOW:HIGH`. Throws UsageError.
    static TuneRange parse(std::string_view text);
};

struct Goal {
    enum class Relation { Equal, AtMost, AtLeast };

    std::string metric;
    Relation relation = Relation::Equal;
    double value = 0;

    /// `METRIC=VALUE`, `METRIC<=VALUE` or `METRIC>=VALUE`. Throws UsageError.
    static Goal parse(std::string_view text);
};

struct TuneRequest {
    Query query;
    std::vector<TuneRange> ranges;
    std::vector<Goal> goals;
};

struct Tuning {
    /// If not, the rest describes the nearest result that was found.
    bool reached = false;
    /// For Draft::set: the values that differ from the pack's, with no more digits than the goals need.
    Assignments edits;
    /// Its metrics are the paths with their values.
    Result result;
};

/// Every trial has the same seed, so that a sampled metric moves only with the values.
Tuning tune(const Pack& pack, const TuneRequest& request, const Run& run = {});

} // namespace steelyard
