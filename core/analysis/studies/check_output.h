#pragma once

// What `check` says, to people and to a CI server.

#include "core/analysis/studies/studies.h"

namespace steelyard {

/// How the studies were started, for the commands that reproduce them.
struct Invocation {
    std::string pack = ".";
    /// Already quoted: ` --variant hard --set a=1`.
    std::string whatIfWords;
    std::string revision;
};

/// The one command that shows the outcome again.
std::string reproducingCommand(const StudyOutcome& outcome, const Invocation& invocation);

/// Each failure and warning with its file and line, and the command. Empty for a plain pass.
std::string outcomeProblemsText(const StudyOutcome& outcome, const Pack& pack, const Invocation& invocation);
/// A line for each study, its combinations together, and the totals.
std::string checkSummaryText(const std::vector<StudyOutcome>& outcomes);
std::string junitXml(const std::vector<StudyOutcome>& outcomes, const Pack& pack, const Invocation& invocation);

} // namespace steelyard
