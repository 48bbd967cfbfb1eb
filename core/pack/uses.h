#pragma once

// What is done with the mentions of an ID: listing them, and pointing them at another.

#include "core/pack/draft.h"
#include "core/pack/mentions.h"
#include "core/pack/pack.h"

namespace steelyard {

/// The mentions of a record, or of anything in it, from outside it: one for each value, in the order of
/// `mentions`. A metric whose wildcard matches other records too does not need this one, and is left out.
std::vector<Mention> usesOf(const std::vector<Mention>& mentions, const std::vector<Path>& records);

/// Makes the mentions of `path`, which point into the draft's files as they stand, say `newId`.
void rewriteMentions(Draft& draft, const std::vector<Mention>& mentions, const Path& path, const std::string& newId);

/// Whether a formula or a script can have this byte in a name.
bool isWordLetter(char letter);

/// Whether a wildcard comes before the ID, as in `tier.*.epic`.
bool followsWildcard(const Mention& mention);
/// Whether that same text names something else as well.
bool isAmbiguous(const Mention& mention, const std::vector<Mention>& mentions);

} // namespace steelyard
