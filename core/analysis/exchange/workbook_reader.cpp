#include "core/analysis/exchange/workbook_reader.h"

#include "core/analysis/exchange/row_splitter.h"
#include "core/document/encoding.h"
#include "core/support/error.h"
#include "core/support/ids.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

#include <fmt/format.h>
#include <pugixml.hpp>
#include <zip.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace steelyard::exchange {
namespace {

constexpr std::size_t escapeLength = 7;

Error damagedWorkbook() {
    return Error(Core::tr("this workbook is damaged; open it in a spreadsheet and save it again"));
}

/// Some programs give every name a namespace prefix.
bool isCalled(std::string_view name, std::string_view wanted) {
    return name.substr(name.find(':') + 1) == wanted;
}

pugi::xml_node childCalled(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node child) { return isCalled(child.name(), name); });
}

/// The XML files inside a workbook, within one allowance for all that is unpacked.
class Archive {
public:
    explicit Archive(std::string_view bytes) {
        zip_error_t fault;
        zip_error_init(&fault);
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &fault);
        zip_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &fault) : nullptr);
        zip_error_fini(&fault);
        if (!zip_) {
            zip_source_free(source);
            throw damagedWorkbook();
        }
    }

    /// The root element, which lasts as long as the archive; null if there is no such part.
    pugi::xml_node part(const std::string& name) {
        zip_stat_t stat;
        if (name.empty() || zip_stat(zip_.get(), name.c_str(), ZIP_FL_NOCASE, &stat) != 0) {
            return {};
        }
        if (stat.size > limits::sheetBytes - unpacked_) {
            throw Error(tooLargeSheet());
        }
        unpacked_ += stat.size;
        // Asking for one byte more finds a size that lies, and has the checksum checked.
        std::string text(stat.size + 1, '\0');
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip_.get(), stat.index, 0),
                                                                      zip_fclose);
        if (!file || !std::cmp_equal(zip_fread(file.get(), text.data(), text.size()), stat.size)) {
            throw damagedWorkbook();
        }
        if (std::cmp_greater(std::ranges::count(text, '<'), limits::sheetCells)) {
            throw Error(tooLargeSheet());
        }
        pugi::xml_document& document = *parts_.emplace_back(std::make_unique<pugi::xml_document>());
        if (!document.load_buffer(text.data(), stat.size, pugi::parse_default | pugi::parse_ws_pcdata_single)) {
            throw damagedWorkbook();
        }
        return document.document_element();
    }

    /// The name of the part that `owner` links to by an ID, or by the last word of the link's type.
    std::string linked(const std::string& owner, std::string_view wanted) {
        const std::size_t nameStart = owner.rfind('/') + 1;
        const std::string folder = owner.substr(0, nameStart);
        for (const pugi::xml_node link : part(folder + "_rels/" + owner.substr(nameStart) + ".rels")) {
            const std::string_view type = link.attribute("Type").value();
            if (link.attribute("Id").value() == wanted || type.substr(type.rfind('/') + 1) == wanted) {
                const std::string target = link.attribute("Target").value();
                return target.starts_with('/') ? target.substr(1) : folder + target;
            }
        }
        return {};
    }

private:
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
    std::vector<std::unique_ptr<pugi::xml_document>> parts_;
    std::size_t unpacked_ = 0;
};

std::string unescapedCellText(std::string_view written) {
    std::string text;
    while (!written.empty()) {
        std::string units;
        while (const std::optional<char16_t> unit = escapedUnit(written)) {
            units += {static_cast<char>(*unit >> 8U), static_cast<char>(*unit & 0xFFU)};
            written.remove_prefix(escapeLength);
        }
        text += units.empty() ? units : decodeText("\xFE\xFF" + units, Encoding::Utf16Big).text;
        const std::string_view plain = written.substr(0, written.find('_', 1));
        text += plain;
        written.remove_prefix(plain.size());
    }
    const DecodedText checked = decodeText(text, Encoding::Utf8);
    if (checked.firstFault) {
        throw damagedWorkbook();
    }
    return std::string(withoutPadding(withLineFeeds(checked.text)));
}

/// Text may come in runs of several fonts. Its phonetic hints are no part of it.
std::string textOfRuns(pugi::xml_node item) {
    std::string text;
    for (const pugi::xml_node piece : item) {
        if (isCalled(piece.name(), "t") || isCalled(piece.name(), "r")) {
            text += (isCalled(piece.name(), "t") ? piece : childCalled(piece, "t")).text().get();
        }
    }
    return unescapedCellText(text);
}

enum class Shown { Plain, Percent, Date };

Shown shownByCode(std::string_view code) {
    Shown shown = Shown::Plain;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const char sign = code[at];
        if (sign == '"' || sign == '[') {
            const std::size_t end = std::min(code.find(sign == '"' ? '"' : ']', at + 1), code.size());
            // `[h]` is hours, and `[Red]` a colour.
            if (sign == '[' && code.find_first_not_of("hHmMsS", at + 1) == end) {
                return Shown::Date;
            }
            at = end;
        } else if (sign == '\\' || sign == '_' || sign == '*') {
            ++at;
        } else if (std::string_view("yYmMdDhHsS").find(sign) != std::string_view::npos) {
            return Shown::Date;
        } else if (sign == '%') {
            shown = Shown::Percent;
        }
    }
    return shown;
}

/// The formats that a workbook need not spell out, those of East Asia included.
Shown shownByNumber(int format) {
    const auto isIn = [format](int first, int last) { return format >= first && format <= last; };
    if (isIn(14, 22) || isIn(27, 36) || isIn(45, 47) || isIn(50, 58) || isIn(71, 81)) {
        return Shown::Date;
    }
    return isIn(9, 10) || isIn(67, 68) ? Shown::Percent : Shown::Plain;
}

class CellReader {
public:
    CellReader(pugi::xml_node book, pugi::xml_node strings, pugi::xml_node styles)
        : isStale_(childCalled(book, "calcPr").attribute("fullCalcOnLoad").as_bool()) {
        std::ranges::transform(strings.children(), std::back_inserter(strings_), textOfRuns);
        std::map<int, Shown> own;
        for (const pugi::xml_node format : childCalled(styles, "numFmts")) {
            own[format.attribute("numFmtId").as_int()] = shownByCode(format.attribute("formatCode").value());
        }
        for (const pugi::xml_node style : childCalled(styles, "cellXfs")) {
            const int format = style.attribute("numFmtId").as_int();
            styles_.push_back(own.contains(format) ? own.at(format) : shownByNumber(format));
        }
    }

    [[nodiscard]] std::pair<std::string, CellForm> read(pugi::xml_node cell) const {
        const std::string_view type = cell.attribute("t").value();
        const std::string value = childCalled(cell, "v").text().get();
        if (const pugi::xml_node formula = childCalled(cell, "f");
            !formula.empty() && (isStale_ || (value.empty() && type != "str"))) {
            return {'=' + unescapedCellText(formula.text().get()), CellForm::Uncalculated};
        }
        if (type == "inlineStr") {
            return {textOfRuns(childCalled(cell, "is")), CellForm::Text};
        }
        if (type == "str" || value.empty()) {
            return {unescapedCellText(value), CellForm::Text};
        }
        if (type == "s") {
            const std::size_t position = positionOf(trimmed(value)).value_or(strings_.size());
            return {position < strings_.size() ? strings_[position] : throw damagedWorkbook(), CellForm::Text};
        }
        if (type == "b") {
            return {value == "1" || value == "true" ? "TRUE" : "FALSE", CellForm::Text};
        }
        if (type == "e" || type == "d") {
            return {unescapedCellText(value), type == "e" ? CellForm::Failed : CellForm::Date};
        }
        return readNumberCell(value, cell.attribute("s").as_uint());
    }

private:
    [[nodiscard]] std::pair<std::string, CellForm> readNumberCell(std::string_view value, std::size_t style) const {
        const std::optional<double> number = parseNumber(value);
        if (!number) {
            throw damagedWorkbook();
        }
        const Shown shown = style < styles_.size() ? styles_[style] : Shown::Plain;
        return {numberCellText(*number, shown == Shown::Percent),
                shown == Shown::Date ? CellForm::Date : CellForm::Number};
    }

    /// A program that cannot calculate writes 0 for each formula, and says so.
    bool isStale_;
    std::vector<std::string> strings_;
    std::vector<Shown> styles_;
};

/// Counted from 0. A cell that does not give its place follows the one before.
std::size_t columnOfCell(pugi::xml_node cell, std::size_t following) {
    const std::string_view place = cell.attribute("r").value();
    const std::string_view letters = place.substr(0, place.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    std::size_t number = 0;
    for (const char letter : letters) {
        number = number * 26 + static_cast<std::size_t>(letter - 'A') + 1;
    }
    if (letters.size() > 3 || (!letters.empty() && number <= following)) {
        throw damagedWorkbook();
    }
    return letters.empty() ? following : number - 1;
}

std::vector<SheetRow> rowsOfTab(pugi::xml_node tab, const CellReader& reader) {
    constexpr int lastRow = 1 << 20;
    std::vector<SheetRow> rows;
    std::size_t cells = 0;
    std::size_t letters = 0;
    int line = 0;
    for (const pugi::xml_node written : childCalled(tab, "sheetData")) {
        SheetRow row{.line = written.attribute("r").as_int(line + 1)};
        if (row.line <= line || row.line > lastRow) {
            throw damagedWorkbook();
        }
        line = row.line;
        for (std::size_t following = 0; const pugi::xml_node cell : written) {
            following = columnOfCell(cell, following) + 1;
            auto [text, form] = reader.read(cell);
            if (text.empty()) {
                continue;
            }
            // A few bytes can name a far column, or one long text again and again.
            cells += following - row.cells.size();
            letters += text.size();
            if (cells > limits::sheetCells || letters > limits::sheetBytes) {
                throw Error(tooLargeSheet());
            }
            row.cells.resize(following);
            row.forms.resize(following);
            row.cells.back() = std::move(text);
            row.forms.back() = form;
        }
        if (!row.cells.empty()) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

std::string wantedTab(const std::vector<std::string>& tabs, const SheetChoices& choices) {
    const std::string& name = choices.tab.empty() ? choices.section : choices.tab;
    auto tab = std::ranges::find_if(tabs, [&](const std::string& one) { return sameWords(one, name); });
    if (tab == tabs.end() && choices.tab.empty()) {
        // The sheet of another section is never taken unasked.
        tab = std::ranges::find_if(tabs,
                                   [&](const std::string& one) { return name.empty() || sectionOfTab(one).empty(); });
    }
    if (tab == tabs.end()) {
        throw Error(Core::tr("the workbook has no sheet '%1'; it has: %2").arg(name, listOf(tabs, 30)));
    }
    return *tab;
}

} // namespace

std::optional<char16_t> escapedUnit(std::string_view text) {
    if (text.size() < escapeLength || !text.starts_with("_x") || text[escapeLength - 1] != '_') {
        return std::nullopt;
    }
    std::uint16_t unit = 0;
    const char* end = &text[escapeLength - 1];
    return std::from_chars(&text[2], end, unit, 16).ptr == end ? std::optional<char16_t>(unit) : std::nullopt;
}

std::string numberCellText(double number, bool isPercent) {
    const std::optional<double> kept = parseNumber(fmt::format("{:.15g}", isPercent ? number * 100 : number));
    return kept ? exactText(*kept) + (isPercent ? "%" : "") : exactText(number);
}

void readWorkbook(Sheet& sheet, std::string_view bytes, const SheetChoices& choices) {
    Archive archive(bytes);
    const std::string bookName = archive.linked({}, "officeDocument");
    const pugi::xml_node book = bookName.ends_with(".xml") ? archive.part(bookName) : pugi::xml_node();
    if (!isCalled(book.name(), "workbook")) {
        throw Error(Core::tr("this is not an XLSX workbook; save the sheet as XLSX or as CSV UTF-8"));
    }
    std::map<std::string, std::string> links;
    std::vector<std::string> hidden;
    for (const pugi::xml_node tab : childCalled(book, "sheets")) {
        const std::string name = unescapedCellText(tab.attribute("name").value());
        links[name] = tab.find_attribute([](pugi::xml_attribute one) { return isCalled(one.name(), "id"); }).value();
        (sameId(tab.attribute("state").as_string("visible"), "visible") ? sheet.tabs : hidden).push_back(name);
    }
    sheet.tabs.insert(sheet.tabs.end(), hidden.begin(), hidden.end());
    sheet.tab = wantedTab(sheet.tabs, choices);
    const pugi::xml_node tab = archive.part(archive.linked(bookName, links.at(sheet.tab)));
    if (tab.empty()) {
        throw damagedWorkbook();
    }
    const CellReader reader(book, archive.part(archive.linked(bookName, "sharedStrings")),
                            archive.part(archive.linked(bookName, "styles")));
    sheet.rows = rowsOfTab(tab, reader);
}

} // namespace steelyard::exchange
