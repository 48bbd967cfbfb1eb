#pragma once

// Results and problems as text for people, and as JSON and CSV for programs.

#include "core/analysis/registry.h"
#include "core/pack/diagnostic_text.h"

namespace steelyard {

/// The findings, then the tables that are not details, in aligned columns.
std::string resultText(const Result& result);
std::string tableText(const Table& table);
std::string resultJson(const Analysis& analysis, const Options& options, const Result& result);

/// Every metric as a row, with the ID `metrics`.
Table metricsTable(const Result& result);
/// Numbers are at full precision, and text that a spreadsheet would run as a formula stays text.
std::string tableCsv(const Table& table);

/// A chart's numbers: a row for each point of each series.
Table chartTable(const Chart& chart);

enum class PictureFormat { Png, Svg, Pdf };
/// By the file's ending. Throws UsageError for any other.
PictureFormat pictureFormatOf(const std::filesystem::path& file);

std::string diagnosticsJson(const std::vector<Diagnostic>& diagnostics);

} // namespace steelyard
