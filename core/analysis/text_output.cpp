#include "core/analysis/exchange/cell_text.h"
#include "core/analysis/output.h"

#include "core/document/file_names.h"
#include "core/support/numbers.h"
#include "core/support/terminal_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace steelyard {
namespace {

std::string csvCell(const Datum& datum) {
    if (const auto* number = std::get_if<double>(&datum)) {
        return exactText(*number);
    }
    const auto text = textOf(datum);
    return exchange::quotedCell(exchange::guardedText(text.value_or("")));
}

} // namespace

std::string tableText(const Table& table) {
    std::vector<std::vector<std::string>> lines(table.rows.size() + 1);
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        std::vector<std::string> cells{printable(column.label.str())};
        bool numeric = false;
        for (const auto& row : table.rows) {
            cells.push_back(printable(shownText(row[index], column.unit)));
            numeric = numeric || std::holds_alternative<double>(row[index]);
        }
        const std::size_t width = std::ranges::max(cells | std::views::transform(shownWidth));
        for (std::size_t line = 0; line < cells.size(); ++line) {
            lines[line].push_back(numeric ? fmt::format("{:>{}}", cells[line], width)
                                          : fmt::format("{:<{}}", cells[line], width));
        }
    }
    std::string text = printable(table.title.str()) + '\n';
    for (const auto& line : lines) {
        text += fmt::format("  {}", fmt::join(line, "  "));
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string resultText(const Result& result) {
    std::string text;
    for (const Message& finding : result.findings) {
        text += printable(finding.str()) + '\n';
    }
    for (const Table& table : result.tables) {
        if (!table.detail && !table.rows.empty()) {
            text += (text.empty() ? "" : "\n") + tableText(table);
        }
    }
    return text;
}

Table metricsTable(const Result& result) {
    Table table{"metrics",
                Core::tr("Metrics"),
                {{"metric", Core::tr("Metric")},
                 {"value", Core::tr("Value")},
                 {"low", Core::tr("Low")},
                 {"high", Core::tr("High")}}};
    for (const Metric& metric : result.metrics) {
        table.rows.push_back({metric.name, metric.value, metric.interval ? Datum(metric.interval->low) : Datum(),
                              metric.interval ? Datum(metric.interval->high) : Datum()});
    }
    return table;
}

std::string tableCsv(const Table& table) {
    const auto line = [](const std::vector<Datum>& row) {
        std::vector<std::string> cells(row.size());
        std::ranges::transform(row, cells.begin(), csvCell);
        return fmt::format("{}\n", fmt::join(cells, ","));
    };
    std::vector<Datum> header(table.columns.size());
    std::ranges::transform(table.columns, header.begin(), &Column::key);
    std::string csv = line(header);
    for (const auto& row : table.rows) {
        csv += line(row);
    }
    return csv;
}

Table chartTable(const Chart& chart) {
    const auto place = [](const Axis& axis, double at) {
        const auto index = static_cast<std::size_t>(std::max(at, 0.0));
        return index < axis.categories.size() ? Datum(Phrase(axis.categories[index])) : Datum(at);
    };
    const auto cell = [](const std::vector<double>& numbers, std::size_t index) {
        return index < numbers.size() && !std::isnan(numbers[index]) ? Datum(numbers[index]) : Datum();
    };
    Table table{chart.id, chart.title, {{"series"}, {"x"}, {"y"}, {"low"}, {"high"}}};
    for (const Series& series : chart.series) {
        for (std::size_t index = 0; index < series.x.size() && !series.ghost; ++index) {
            table.rows.push_back({series.name.str(), place(chart.x, series.x[index]), cell(series.y, index),
                                  cell(series.low, index), cell(series.high, index)});
        }
    }
    if (!chart.cells.empty()) {
        table.columns = {{"x"}, {"y"}, {"value"}};
    }
    for (std::size_t row = 0; row < chart.cells.size(); ++row) {
        for (std::size_t column = 0; column < chart.cells[row].size(); ++column) {
            table.rows.push_back({place(chart.x, static_cast<double>(column)), place(chart.y, static_cast<double>(row)),
                                  cell(chart.cells[row], column)});
        }
    }
    return table;
}

PictureFormat pictureFormatOf(const std::filesystem::path& file) {
    const std::string ending = endingOf(file);
    if (ending != ".png" && ending != ".svg" && ending != ".pdf") {
        throw UsageError(
            Core::tr("a chart is drawn as .png, .svg or .pdf, and '%1' is none of them").arg(utf8Of(file)));
    }
    if (ending == ".png") {
        return PictureFormat::Png;
    }
    return ending == ".svg" ? PictureFormat::Svg : PictureFormat::Pdf;
}

} // namespace steelyard
