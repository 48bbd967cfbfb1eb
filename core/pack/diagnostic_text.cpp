#include "core/pack/diagnostic_text.h"

#include "core/document/encoding.h"
#include "core/support/terminal_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace steelyard {
namespace {

/// The byte at which a column, counted in code points from 1, begins.
std::size_t offsetOfColumn(std::string_view line, int column) {
    std::size_t offset = 0;
    while (offset < line.size() && (continuesCodePoint(line[offset]) || --column > 0)) {
        ++offset;
    }
    return offset;
}

} // namespace

std::string diagnosticText(const Diagnostic& diagnostic, const Sources& sources) {
    const auto [number, column] = diagnostic.position;
    const std::string where = diagnostic.path.empty() ? "" : fmt::format(" [{}]", diagnostic.path.str());
    const std::string head = printable(fmt::format("{}:{}:{}: {}: {}{}", diagnostic.file, number, column,
                                                   diagnostic.severity == Severity::Error ? "error" : "warning",
                                                   diagnostic.message.str(), where));
    if (!diagnostic.source) {
        return head + '\n';
    }
    constexpr int reach = 70;
    const std::string line = printable(std::string(sources.files[*diagnostic.source].document->line(number)));
    const std::size_t begin = offsetOfColumn(line, std::max(1, column - reach));
    const std::size_t end = offsetOfColumn(line, std::max(column, reach) + reach);
    const std::string lead = (begin > 0 ? "..." : "") + line.substr(begin, offsetOfColumn(line, column) - begin);
    return fmt::format("{}\n{:>5} | {}{}{}\n      | {}^\n", head, number, begin > 0 ? "..." : "",
                       line.substr(begin, end - begin), end < line.size() ? "..." : "",
                       std::string(shownWidth(lead), ' '));
}

} // namespace steelyard
