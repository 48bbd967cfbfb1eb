#pragma once

#include "core/analysis/article.h"
#include "core/pack/pack.h"

namespace steelyard {

/// What became of one expectation. Each metric that fails or is in doubt gets its own; the rest share one.
struct Verdict {
    /// Mark::None for a `change` with no revision to compare with.
    Mark mark = Mark::None;
    /// A sentence with the metric, its value and the bound.
    Message text;
    /// The expectation, for Pack::locate.
    Path path;
    /// The bound is a `change`, which no single run shows.
    bool compares = false;
};

/// `before` is the same study's result at an earlier revision, or null for none.
std::vector<Verdict> judgeStudy(const Pack& pack, const Study& study, const Result& result, const Result* before);

} // namespace steelyard
