#include "core/analysis/exchange/row_splitter.h"

#include "core/analysis/exchange/sheet.h"

#include <algorithm>

namespace steelyard::exchange {
namespace {

/// The first quotation mark after `opening` that is not doubled.
std::size_t closingMark(std::string_view text, std::size_t opening) {
    std::size_t mark = text.find('"', opening + 1);
    while (mark != std::string_view::npos && text.substr(mark, 2) == "\"\"") {
        mark = text.find('"', mark + 2);
    }
    return mark;
}

std::string withSingleMarks(std::string_view inside) {
    std::string text;
    for (std::size_t at = 0; at < inside.size(); at += inside[at] == '"' ? 2 : 1) {
        text += inside[at];
    }
    return text;
}

} // namespace

std::string withLineFeeds(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at, 2) != "\r\n") {
            plain += text[at] == '\r' ? '\n' : text[at];
        }
    }
    return plain;
}

std::optional<SplitRow> RowSplitter::next() {
    if (rest_.empty()) {
        return std::nullopt;
    }
    SplitRow row{.line = line_};
    for (bool goesOn = true; goesOn;) {
        takeCell(row);
        goesOn = rest_.starts_with(separator_);
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    }
    ++line_;
    return row;
}

std::size_t RowSplitter::cellEnd(std::size_t from) const {
    const auto endsCell = [this](char letter) { return letter == separator_ || letter == '\n' || letter == '\r'; };
    return std::ranges::find_if(rest_.begin() + from, rest_.end(), endsCell) - rest_.begin();
}

void RowSplitter::takeCell(SplitRow& row) {
    const std::string_view plain = rest_.substr(0, cellEnd(0));
    const std::size_t opening = plain.find('"');
    if (opening != std::string_view::npos && withoutPadding(plain.substr(0, opening)).empty()) {
        const std::size_t closing = closingMark(rest_, opening);
        if (closing != std::string_view::npos) {
            if (const std::size_t end = cellEnd(closing);
                withoutPadding(rest_.substr(closing + 1, end - closing - 1)).empty()) {
                row.cells.push_back(withSingleMarks(withLineFeeds(rest_.substr(opening + 1, closing - opening - 1))));
                line_ += static_cast<int>(std::ranges::count(row.cells.back(), '\n'));
                rest_.remove_prefix(end);
                return;
            }
        }
        // In `"Old" sword` the marks are closed, and part of the text.
        if (closing >= plain.size() && !row.unclosed) {
            row.unclosed = row.cells.size();
        }
    }
    row.cells.emplace_back(plain);
    rest_.remove_prefix(plain.size());
}

} // namespace steelyard::exchange
