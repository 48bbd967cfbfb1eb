#pragma once

#include "core/analysis/colony/recording.h"
#include "core/analysis/result.h"

namespace steelyard::colony {

/// A table with more rows than this is not printed unasked.
constexpr std::size_t mostPrintedRows = 40;

/// `resources`, `supply`, `facilities`, `missed`, `ledger` and `pollution`, from the final column of one run or the
/// mean of several. Only one run has its times to empty and to full.
std::vector<Table> ledgerTables(const Question& question, std::span<const double> column, const Ledger& ledger,
                                bool oneRun);

/// `decisions` and `events`.
std::vector<Table> journalTables(const Model& model, const Journal& journal);

} // namespace steelyard::colony
