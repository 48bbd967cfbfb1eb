#include "core/analysis/exchange/import.h"
#include "core/analysis/exchange/suggestions.h"
#include "core/analysis/validation.h"
#include "tests/fuzz/pack_promises.h"

#include <boost/crc.hpp>

namespace steelyard::fuzz {
namespace {

exchange::ImportChoices choicesIn(std::string_view words) {
    exchange::ImportChoices choices;
    for (const std::string& word : split(words, ' ')) {
        std::string_view rest = word;
        const std::string name(takeUntil(rest, "="));
        if (word == "skip" || word == "keep") {
            choices.others = word == "skip" ? exchange::OtherColumns::Skip : exchange::OtherColumns::Keep;
        } else if (word == "ids" || word == "add") {
            (word == "ids" ? choices.makeIds : choices.addMissing) = true;
        } else if (name.starts_with('+')) {
            choices.fill.emplace_back(name.substr(1), rest);
        } else {
            choices.columns.push_back({name, std::string(rest)});
        }
    }
    return choices;
}

std::string littleEndian(std::size_t number, int bytes) {
    return bytes == 0 ? "" : static_cast<char>(number & 0xFFU) + littleEndian(number >> 8U, bytes - 1);
}

/// Without compression, which is the ZIP library's affair.
std::string zipOf(const std::vector<std::pair<std::string, std::string_view>>& files) {
    std::string entries;
    std::string directory;
    for (const auto& [name, bytes] : files) {
        boost::crc_32_type checksum;
        checksum.process_bytes(bytes.data(), bytes.size());
        const std::string facts = littleEndian(20, 10) + littleEndian(checksum.checksum(), 4) +
                                  littleEndian(bytes.size(), 4) + littleEndian(bytes.size(), 4) +
                                  littleEndian(name.size(), 4);
        directory.append("PK\1\2").append(littleEndian(20, 2)).append(facts).append(littleEndian(0, 10));
        directory.append(littleEndian(entries.size(), 4)).append(name);
        entries.append("PK\3\4").append(facts).append(name).append(bytes);
    }
    return entries + directory + "PK\5\6" + littleEndian(0, 4) + littleEndian(files.size(), 2) +
           littleEndian(files.size(), 2) + littleEndian(directory.size(), 4) + littleEndian(entries.size(), 6);
}

/// `words` are the section, then the choices.
bool checkImport(std::string_view words, std::string_view input) {
    const std::string section(takeUntil(words, " "));
    const exchange::ImportChoices choices = choicesIn(words);
    const exchange::Sheet sheet =
        exchange::readSheet("sheet.csv", input, exchange::idHeadingOf(choices.columns), {.section = section});
    const Field& likely = exchange::likelySection(*smallPack(), sheet);
    static_cast<void>(exchange::likelyColumns(*smallPack(), likely, sheet.header));
    const auto plan = unlessRefused([&] { return exchange::planImport(smallPack(), section, sheet, choices); });
    if (!plan) {
        return false;
    }
    require(plan->problems.empty() == (plan->pack != nullptr), "an import is made whole, or refused with a cause");
    if (!plan->pack) {
        return false;
    }
    require(errorsOf(*plan->pack).empty(), "an import leaves no error", problemsText(*plan->pack));
    checkAgainstFreshReading(*plan->pack);
    const auto again = exchange::planImport(plan->pack, section, sheet, choices);
    require(!again.pack || textIn(*again.pack) == textIn(*plan->pack), "a second import changes nothing",
            again.pack ? textIn(*again.pack) : "");
    if (const Value* records = plan->pack->root().child(exchange::sectionNamed(section).key);
        records != nullptr && !records->children.empty()) {
        checkExportAndImport(plan->pack, *records, input.size() % 2 == 0 ? ',' : '\t');
    }
    return true;
}

} // namespace

bool checkSheet(std::string_view input) {
    const std::string_view words = takeUntil(input, "\n");
    return checkImport(words, input);
}

bool checkWorkbook(std::string_view input) {
    const std::string_view words = takeUntil(input, "\n");
    // No change of bytes would get past an archive's checksums, so the input is the XML inside.
    std::vector<std::pair<std::string, std::string_view>> files{
        {"_rels/.rels", R"(<r><l Type="officeDocument" Target="/book.xml"/></r>)"},
        {"_rels/book.xml.rels", R"(<r><l Id="1" Target="sheet.xml"/><l Type="sharedStrings" Target="strings.xml"/>)"
                                R"(<l Type="styles" Target="styles.xml"/></r>)"}};
    for (const char* name : {"book.xml", "sheet.xml", "strings.xml", "styles.xml"}) {
        if (!input.empty()) {
            files.emplace_back(name, takeUntil(input, divider));
        }
    }
    return checkImport(words, zipOf(files));
}

} // namespace steelyard::fuzz
