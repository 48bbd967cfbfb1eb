#pragma once

#include "core/analysis/studies/check_output.h"

namespace steelyard {

/// A summary, then each study's chart and key figures. `revision` comes from describeRevision.
Article reportArticle(const Pack& pack, const std::vector<StudyOutcome>& outcomes, const Invocation& invocation,
                      const Message& revision);

} // namespace steelyard
