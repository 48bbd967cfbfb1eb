#pragma once

#include "core/analysis/studies/check_output.h"

namespace steelyard {

/// A summary, then each study's chart and key figures. `invocation.revision` is shown as it is: see describeRevision.
Article reportArticle(const Pack& pack, const std::vector<StudyOutcome>& outcomes, const Invocation& invocation);

} // namespace steelyard
