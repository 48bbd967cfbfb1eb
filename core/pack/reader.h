#pragma once

#include "core/pack/diagnostic.h"
#include "core/pack/sources.h"
#include "core/pack/value.h"

#include <deque>

namespace steelyard {

/// A pack's values, and every error that the schema shows in them.
struct Reading {
    /// The first is the pack itself, whose children are `pack` and every section, written or not.
    std::deque<Value> values;
    /// Holds the records.
    std::shared_ptr<const ReadParts> parts;
    std::vector<Diagnostic> errors;
    /// False when a file could not be read at all, so that records may be missing.
    bool complete = true;
};

Reading readValues(const Sources& sources);

/// Where a problem with no place of its own is shown.
std::size_t firstYamlFile(const Sources& sources);
/// Places a problem at a byte of one of the sources.
Diagnostic diagnosticAt(const Sources& sources, std::size_t source, std::uint32_t offset, Problem problem);

} // namespace steelyard
