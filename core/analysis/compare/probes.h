#pragma once

#include "core/analysis/compare/value_changes.h"
#include "core/analysis/query.h"

namespace steelyard {

/// A question that should show what a change does, where no study asks one.
struct Probe {
    Query query;
    /// Options to add, one after another, for as long as the analysis says that the call is wrong.
    std::vector<std::pair<std::string, std::string>> spares;
};

/// For the changed records that no study mentions. They are made from what the registry declares: an analysis with
/// an option that takes the record, or else the first analysis of the record's game.
std::vector<Probe> probesFor(const Pack& before, const Pack& after, const std::vector<ValueChange>& changes);

} // namespace steelyard
