#pragma once

// What several targets ask of a pack that packFrom() made.

#include "tests/fuzz/targets.h"

namespace steelyard::fuzz {

/// Its errors or warnings, as people read them.
std::string problemsText(const Pack& pack);
const std::string& textIn(const Pack& pack);

/// An edited pack reads only what changed.
void checkAgainstFreshReading(const Pack& edited);
void checkExportAndImport(const PackPtr& pack, const Value& section, char separator);

} // namespace steelyard::fuzz
