#include "core/analysis/exchange/sheet.h"

#include "core/analysis/exchange/cell_text.h"
#include "core/analysis/exchange/row_splitter.h"
#include "core/analysis/exchange/workbook_reader.h"
#include "core/document/encoding.h"
#include "core/document/file_names.h"
#include "core/document/file_size.h"
#include "core/pack/schema.h"
#include "core/support/error.h"
#include "core/support/ids.h"
#include "core/support/numbers.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace steelyard::exchange {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Greater for a row that is more surely the header: by what marks it, how early it is if marked, and its words.
using HeaderRank = std::tuple<int, int, std::ptrdiff_t>;

struct HeaderSearch {
    std::string_view idHeading;
    int line = 0;

    static constexpr int surely = 2;

    [[nodiscard]] HeaderRank rank(const SheetRow& row) const {
        const bool hasId =
            std::ranges::any_of(row.cells, [&](const std::string& cell) { return sameId(cell, idHeading); });
        const bool isSure = line > 0 ? row.line >= line : hasId;
        const std::ptrdiff_t words = std::ranges::count_if(
            row.cells, [](const std::string& cell) { return !cell.empty() && !parseShare(cell); });
        const int mark = isSure ? surely : static_cast<int>(words > 1 && std::ranges::any_of(row.cells, holdsNames));
        return {mark, mark > 0 ? -row.line : 0, words};
    }

    /// The best of the rows that `next` gives, which it reads only as far as it must.
    template <class Next>
    [[nodiscard]] std::pair<HeaderRank, int> bestLine(Next next) const {
        std::pair<HeaderRank, int> best{{-1, 0, 0}, 0};
        while (std::get<0>(best.first) < surely) {
            const std::optional<SheetRow> row = next();
            if (!row) {
                break;
            }
            if (const HeaderRank own = rank(*row); own > best.first) {
                best = {own, row->line};
            }
        }
        return best;
    }
};

/// The rows of a text that are not blank.
class FilledRows {
public:
    FilledRows(std::string_view text, char separator) : splitter_(text, separator) {}

    std::optional<SheetRow> operator()() {
        while (std::optional<SplitRow> row = splitter_.next()) {
            for (std::string& cell : row->cells) {
                if (const std::string_view plain = unguardedText(withoutPadding(cell)); plain.size() != cell.size()) {
                    cell = std::string(plain);
                }
            }
            // A table that was copied out of a chat may come between Markdown's fences.
            const bool isFence = row->cells.size() == 1 && row->cells.front().starts_with("```");
            if (!isFence && !std::ranges::all_of(row->cells, &std::string::empty)) {
                unclosed = row->unclosed;
                return SheetRow{row->line, std::move(row->cells)};
            }
        }
        return std::nullopt;
    }

    /// Of the last row.
    std::optional<std::size_t> unclosed;

private:
    RowSplitter splitter_;
};

/// Whether the separator parts the row at `line`, and the next one too. In a title, one that is not the sheet's may
/// happen to stand on both sides of `id`.
bool partsTwoRows(FilledRows next, int line) {
    std::optional<SheetRow> row = next();
    while (row && row->line < line) {
        row = next();
    }
    const std::optional<SheetRow> below = next();
    return row && below && row->cells.size() > 1 && below->cells.size() > 1;
}

/// The usual ones, and any that a first line such as `sep=|` names for Excel.
std::string separatorsOf(std::string_view text) {
    const bool namesOne = text.starts_with("sep=") && text.find_first_of("\r\n") == 5 && text[4] != '"';
    return std::string(text.substr(namesOne ? 4 : 0, namesOne ? 1 : 0)) + ",;\t";
}

bool repeatsHeader(const SheetRow& row, const SheetRow& header) {
    for (std::size_t position = 0; position < std::max(row.cells.size(), header.cells.size()); ++position) {
        if (!sameId(row.cell(position), header.cell(position))) {
            return false;
        }
    }
    return true;
}

void takeHeader(Sheet& sheet, int line) {
    const auto header = std::ranges::find(sheet.rows, line, &SheetRow::line);
    if (header == sheet.rows.end()) {
        throw Error(Core::tr("the sheet is empty"));
    }
    sheet.header = std::move(*header);
    sheet.rows.erase(sheet.rows.begin(), header + 1);
    // Long tables repeat their header.
    std::erase_if(sheet.rows, [&](const SheetRow& row) { return repeatsHeader(row, sheet.header); });
}

void readDelimited(Sheet& sheet, std::string_view bytes, const HeaderSearch& search) {
    const DecodedText decoded = decodeText(bytes, encodingOf(bytes));
    if (decoded.firstFault) {
        const auto line = std::ranges::count(withLineFeeds(decoded.text.substr(0, *decoded.firstFault)), '\n') + 1;
        sheet.fault = {static_cast<int>(line), 1,
                       Core::tr("the encoding is not UTF-8 or UTF-16; save the sheet as CSV UTF-8")};
        return;
    }
    const std::string separators = separatorsOf(decoded.text);
    const auto mayEndCell = [named = separators.front()](char sign) {
        return sign == named || sign == ',' || sign == ';' || sign == '\t' || sign == '\n' || sign == '\r';
    };
    if (std::cmp_greater(std::ranges::count_if(decoded.text, mayEndCell), limits::sheetCells)) {
        throw Error(tooLargeSheet());
    }
    std::pair<HeaderRank, int> best{{-1, 0, 0}, 0};
    bool isBorneOut = false;
    for (const char separator : separators) {
        const FilledRows rows(decoded.text, separator);
        const auto found = search.bestLine(rows);
        const bool bearsOut = std::get<0>(found.first) == HeaderSearch::surely && partsTwoRows(rows, found.second);
        if (std::tie(bearsOut, found.first) > std::tie(isBorneOut, best.first)) {
            best = found;
            isBorneOut = bearsOut;
            sheet.separator = separator;
        }
    }
    FilledRows next(decoded.text, sheet.separator);
    while (std::optional<SheetRow> row = next()) {
        if (next.unclosed && row->line >= best.second && !sheet.fault) {
            sheet.fault = {row->line, *next.unclosed + 1,
                           Core::tr("this cell opens a quotation mark and does not close it")};
        }
        sheet.rows.push_back(std::move(*row));
    }
    takeHeader(sheet, best.second);
}

void readTab(Sheet& sheet, std::string_view bytes, const SheetChoices& choices, const HeaderSearch& search) {
    sheet.separator = '\t';
    readWorkbook(sheet, bytes, choices);
    auto row = sheet.rows.begin();
    takeHeader(sheet,
               search.bestLine([&] { return row != sheet.rows.end() ? std::optional(*row++) : std::nullopt; }).second);
    // A workbook does not store the empty cells that end a row.
    for (const SheetRow& other : sheet.rows) {
        sheet.header.cells.resize(std::max(sheet.header.cells.size(), other.cells.size()));
    }
}

} // namespace

std::string_view withoutPadding(std::string_view text) {
    // Web pages leave the invisible ones, files that were joined a byte order mark, and old programs end with Ctrl-Z.
    constexpr std::array<std::string_view, 10> spaces{"\u00A0", "\u3000", "\u2002", "\u2003", "\u2009",
                                                      "\u202F", "\u200B", "\u200E", "\uFEFF", "\x1A"};
    const auto isPlain = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (text.empty() || (isPlain(text.front()) && isPlain(text.back()))) {
        return text;
    }
    for (std::size_t before = nowhere; std::exchange(before, text.size()) != text.size();) {
        text = trimmed(text);
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string lettersOf(std::string_view heading) {
    std::string letters = lowered(heading);
    std::erase_if(letters,
                  [](char letter) { return letter == ' ' || letter == '\n' || letter == '_' || letter == '-'; });
    return letters;
}

bool holdsNames(std::string_view heading) {
    return sameId(heading, "name") || sameId(heading, "key") || sameId(heading, "identifier");
}

Message tooLargeSheet() {
    return Core::tr("the sheet is too large: the most is %1 MB, unpacked, and %2 cells")
        .arg(limits::sheetBytes / limits::megabyte, roundedText(limits::sheetCells));
}

Sheet readSheet(std::string file, std::string_view bytes, std::string_view idHeading, const SheetChoices& choices) {
    Sheet sheet{.file = std::move(file)};
    try {
        if (bytes.size() > limits::sheetBytes) {
            throw Error(tooLargeSheet());
        }
        if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
            throw Error(Core::tr("this is an XLS workbook, or one with a password; save it as XLSX without one"));
        }
        if (const HeaderSearch search{idHeading, choices.headerLine}; bytes.starts_with("PK\3\4")) {
            readTab(sheet, bytes, choices, search);
        } else {
            readDelimited(sheet, bytes, search);
        }
    } catch (const Error& error) {
        sheet.fault = SheetProblem{.message = error.message()};
    }
    return sheet;
}

Sheet openSheet(const std::filesystem::path& file, std::string_view idHeading, const SheetChoices& choices) {
    try {
        return readSheet(utf8Of(file), readFileUpTo(file, limits::sheetBytes), idHeading, choices);
    } catch (const Error& error) {
        return {.file = utf8Of(file), .fault = SheetProblem{.message = error.message()}};
    }
}

std::vector<Sheet> openSectionSheets(const std::filesystem::path& file) {
    Sheet first = openSheet(file, "id", {});
    std::vector<Sheet> sheets;
    for (const std::string& tab : first.tabs) {
        if (!sectionOfTab(tab).empty()) {
            sheets.push_back(tab == first.tab ? first : openSheet(file, "id", {.tab = tab}));
        }
    }
    if (sheets.empty()) {
        if (!first.fault || !first.tabs.empty()) {
            first.fault =
                SheetProblem{.message = Core::tr("this is no workbook with sheets that are named for sections")};
        }
        sheets.push_back(std::move(first));
    }
    return sheets;
}

std::size_t rowsIn(const std::vector<Sheet>& sheets) {
    std::size_t rows = 0;
    for (const Sheet& sheet : sheets) {
        rows += sheet.rows.size();
    }
    return rows;
}

std::string sectionOfTab(std::string_view tab) {
    const std::vector<Field>& sections = packSchema().fields;
    const auto named = std::ranges::find_if(
        sections, [&](const Field& section) { return section.type.declares && sameWords(section.key, tab); });
    return named != sections.end() ? named->key : "";
}

std::ptrdiff_t sectionsAmong(const std::vector<std::string>& tabs) {
    return std::ranges::count_if(tabs, [](const std::string& tab) { return !sectionOfTab(tab).empty(); });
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
