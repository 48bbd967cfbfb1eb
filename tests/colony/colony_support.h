#pragma once

#include "core/analysis/registry.h"
#include "core/colony/simulation.h"
#include "tests/test_support.h"

namespace steelyard::testing {

/// The only colony of a pack, before its first tick.
inline colony::Simulation simulationOf(std::string_view yaml) {
    return {contentOf(yaml).colony, {0}};
}

inline Result colonyResult(std::string_view yaml, const Options& options = {}) {
    return analyse("colony", contentOf(yaml), options);
}

inline std::string findingsOf(const Result& result) {
    std::string text;
    for (const Message& finding : result.findings) {
        text += finding.str() + "\n";
    }
    return text;
}

/// A line for each row, with its cells as people see them.
inline std::string rowsOf(const Result& result, std::string_view id) {
    const Table& table = *result.table(id);
    std::string text;
    for (const std::vector<Datum>& row : table.rows) {
        for (std::size_t at = 0; at < row.size(); ++at) {
            text += shownText(row[at], table.columns.at(at).unit) + (at + 1 < row.size() ? " | " : "\n");
        }
    }
    return text;
}

} // namespace steelyard::testing
