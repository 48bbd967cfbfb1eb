#include "core/analysis/exchange/sheet.h"

#include "core/analysis/exchange/cell_text.h"
#include "core/document/encoding.h"
#include "core/support/ids.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace steelyard::exchange {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string withLineFeeds(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at, 2) != "\r\n") {
            plain += text[at] == '\r' ? '\n' : text[at];
        }
    }
    return plain;
}

class RowReader {
public:
    RowReader(std::string_view text, char separator) : rest_(text), cellEnds_{separator, '\n'} {}

    Sheet read() {
        Sheet sheet{.separator = cellEnds_[0]};
        while (!rest_.empty()) {
            SheetRow row{.line = line_};
            for (bool goesOn = true; goesOn;) {
                const std::optional<std::string> written = takeCell();
                if (!written) {
                    sheet.fault = {line_, row.cells.size() + 1,
                                   Core::tr("this cell opens a quotation mark and does not close it")};
                    return sheet;
                }
                const std::string_view cell = withoutPadding(*written);
                row.cells.emplace_back(unguardedText(cell));
                goesOn = rest_.starts_with(sheet.separator);
                skip(std::min<std::size_t>(1, rest_.size()));
            }
            if (!std::ranges::all_of(row.cells, &std::string::empty)) {
                sheet.rows.push_back(std::move(row));
            }
        }
        return sheet;
    }

private:
    std::string_view skip(std::size_t count) {
        const std::string_view skipped = rest_.substr(0, count);
        line_ += static_cast<int>(std::ranges::count(skipped, '\n'));
        rest_.remove_prefix(count);
        return skipped;
    }

    [[nodiscard]] std::size_t cellEnd(std::size_t from) const {
        return std::min(rest_.find_first_of(cellEnds_, from), rest_.size());
    }

    std::optional<std::string> takeCell() {
        const std::size_t plainEnd = cellEnd(0);
        if (!withoutPadding(rest_.substr(0, plainEnd)).starts_with('"')) {
            return std::string(skip(plainEnd));
        }
        std::string cell;
        for (std::size_t at = rest_.find('"') + 1; at < rest_.size(); ++at) {
            if (rest_[at] != '"' || rest_.substr(at, 2) == "\"\"") {
                cell += rest_[at];
                at += rest_[at] == '"' ? 1 : 0;
            } else if (const std::size_t end = cellEnd(at);
                       withoutPadding(rest_.substr(at + 1, end - at - 1)).empty()) {
                skip(end);
                return cell;
            } else {
                // In `"Old" sword` the marks are part of the text.
                return at < plainEnd ? std::optional(std::string(skip(plainEnd))) : std::nullopt;
            }
        }
        return std::nullopt;
    }

    std::string_view rest_;
    std::string cellEnds_;
    int line_ = 1;
};

std::ptrdiff_t filledCells(const SheetRow& row) {
    return std::ssize(row.cells) - std::ranges::count_if(row.cells, &std::string::empty);
}

/// Greater for a row that is more surely the header.
std::tuple<bool, int, std::ptrdiff_t> headerRank(const SheetRow& row, std::string_view idHeading) {
    const bool hasId = std::ranges::any_of(row.cells, [&](const std::string& cell) { return sameId(cell, idHeading); });
    return {hasId, hasId ? -row.line : 0, filledCells(row)};
}

} // namespace

std::string_view withoutPadding(std::string_view text) {
    constexpr std::array<std::string_view, 2> wideSpaces{"\u00A0", "\u3000"};
    for (std::size_t before = nowhere; std::exchange(before, text.size()) != text.size();) {
        text = trimmed(text);
        for (const std::string_view space : wideSpaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

Sheet readSheet(std::string file, std::string_view bytes, std::string_view idHeading) {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return {.file = std::move(file),
                .fault = SheetProblem{.message = Core::tr("this is a workbook; save the sheet as CSV UTF-8")}};
    }
    const DecodedText decoded = decodeText(bytes, encodingOf(bytes));
    if (decoded.firstFault) {
        const auto line = std::ranges::count(withLineFeeds(decoded.text.substr(0, *decoded.firstFault)), '\n') + 1;
        return {.file = std::move(file),
                .fault = SheetProblem{static_cast<int>(line), 1,
                                      Core::tr("the encoding is not UTF-8 or UTF-16; save the sheet as CSV UTF-8")}};
    }
    const std::string text = withLineFeeds(decoded.text);
    const auto rank = [&](const SheetRow& row) { return headerRank(row, idHeading); };
    std::optional<Sheet> best;
    for (const char separator : {',', ';', '\t'}) {
        Sheet sheet = RowReader(text, separator).read();
        if (const auto header = std::ranges::max_element(sheet.rows, {}, rank); header != sheet.rows.end()) {
            sheet.header = *header;
            sheet.rows.erase(sheet.rows.begin(), header + 1);
            // Long tables repeat their header.
            std::erase_if(sheet.rows, [&](const SheetRow& row) { return row.cells == sheet.header.cells; });
        }
        if (!best || rank(sheet.header) > rank(best->header)) {
            best = std::move(sheet);
        }
    }
    if (!best->fault && best->header.cells.empty()) {
        best->fault = SheetProblem{.message = Core::tr("the sheet is empty")};
    }
    best->file = std::move(file);
    return std::move(*best);
}

std::string delimitedText(const Grid& grid, char separator) {
    std::string text;
    for (const std::vector<SheetCell>& row : grid.rows) {
        for (const SheetCell& cell : row) {
            text += quotedCell(cell.isNumber ? cell.text : guardedText(cell.text));
            text += &cell == &row.back() ? '\n' : separator;
        }
    }
    return encodeText(text, std::ranges::any_of(text, continuesCodePoint) ? Encoding::Utf8WithMark : Encoding::Utf8);
}

} // namespace steelyard::exchange
