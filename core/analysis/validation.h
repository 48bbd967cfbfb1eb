#pragma once

// What is wrong with a pack, studies included: only the registry knows what their options and metrics mean.

#include "core/pack/mentions.h"
#include "core/pack/pack.h"

namespace steelyard {

/// In the order of files and lines.
std::vector<Diagnostic> errorsOf(const Pack& pack);
/// The errors, or the warnings if there is none.
std::vector<Diagnostic> validate(const Pack& pack);
/// The errors of `after` that `before` did not have.
std::vector<Diagnostic> addedErrors(const Pack& before, const Pack& after);

/// Every mention of an ID in the pack, in the options and metric names of studies too.
std::vector<Mention> allMentions(const Pack& pack);

} // namespace steelyard
