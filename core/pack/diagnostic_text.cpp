#include "core/pack/diagnostic_text.h"

#include "core/document/code_points.h"
#include "core/support/terminal_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace steelyard {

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
    const int hidden = std::max(column - reach - 1, 0);
    const std::string_view shown = afterCodePoints(sources.files[*diagnostic.source].document->line(number), hidden);
    const auto upTo = [&](int end) {
        return shown.substr(0, shown.size() - afterCodePoints(shown, end - 1 - hidden).size());
    };
    const std::string dots = hidden > 0 ? "..." : "";
    const std::string_view excerpt = upTo(std::max(column, reach) + reach);
    return fmt::format("{}\n{:>5} | {}{}{}\n      | {}^\n", head, number, dots, printable(std::string(excerpt)),
                       excerpt.size() < shown.size() ? "..." : "",
                       std::string(dots.size() + shownWidth(printable(std::string(upTo(column)))), ' '));
}

} // namespace steelyard
