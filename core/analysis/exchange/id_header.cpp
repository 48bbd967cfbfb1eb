#include "core/analysis/exchange/export.h"
#include "core/equipment/codes.h"
#include "core/equipment/weights.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace steelyard::exchange {
namespace {

bool isAsciiWordPart(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
}

/// `fire_damage` gives `FireDamage`. A letter outside ASCII gives `U` and its UTF-16 code.
std::string camelCase(std::string_view id) {
    const std::string units = encodeText(lowered(id), Encoding::Utf16Big);
    std::string name;
    bool startsWord = true;
    for (std::size_t at = 2; at < units.size(); at += 2) {
        const unsigned code = static_cast<unsigned char>(units[at]) * 256U + static_cast<unsigned char>(units[at + 1]);
        const bool isLetter = code < 0x80 && isAsciiWordPart(static_cast<char>(code));
        if (isLetter) {
            name += static_cast<char>(startsWord && code >= 'a' ? code - 'a' + 'A' : code);
        } else if (code >= 0x80) {
            name += fmt::format("U{:04X}", code);
        }
        startsWord = !isLetter;
    }
    return name;
}

/// Only ASCII, so that it means the same whatever encoding a compiler assumes.
std::string stringLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool isPlain = byte >= ' ' && byte < 0x7F && letter != '"' && letter != '\\' && letter != '?';
        literal += isPlain ? std::string(1, letter) : fmt::format("\\{:03o}", byte);
    }
    return literal + '"';
}

/// A name for each ID. With `k` before it, none is a keyword, a reserved name or a usual macro. All that would share
/// one get a hash of their ID, so that a new record can break a build but never take over another's name.
std::vector<std::string> constantNames(const std::vector<std::string>& ids) {
    std::vector<std::string> names;
    std::map<std::string, int> uses;
    for (const std::string& id : ids) {
        ++uses[names.emplace_back('k' + camelCase(id))];
    }
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (uses[names[index]] > 1 || names[index] == "k") {
            names[index] += fmt::format("_{:016x}", stableHash(ids[index]));
        }
    }
    return names;
}

std::string inNamespace(std::string_view name, const std::string& body) {
    return body.empty() ? "" : fmt::format("namespace {0} {{\n{1}}} // namespace {0}\n\n", name, body);
}

std::string idConstants(const std::vector<std::string>& ids) {
    const std::vector<std::string> names = constantNames(ids);
    std::string text;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const std::string& id = ids[index];
        // Compilers warn of the marks that turn the direction of text, which begin with this byte.
        const bool needsGloss = std::ranges::any_of(id, continuesCodePoint) && id.find('\xE2') == std::string::npos;
        text += fmt::format("inline constexpr std::string_view {} = {};{}\n", names[index], stringLiteral(id),
                            needsGloss ? " // '" + id + "'." : "");
    }
    return ids.empty() ? ""
                       : text + fmt::format("inline constexpr std::array<std::string_view, {}> all{{\n    {}}};\n",
                                            ids.size(), fmt::join(names, ",\n    "));
}

template <class Range>
std::vector<std::string> namesOfRecords(const Range& records) {
    std::vector<std::string> ids;
    std::ranges::transform(records, std::back_inserter(ids), &Named::id);
    return constantNames(ids);
}

template <class Range, class NumberOf>
std::string numberConstants(const Range& records, NumberOf numberOf) {
    const std::vector<std::string> names = namesOfRecords(records);
    std::string text;
    for (auto name = names.begin(); const auto& record : records) {
        const auto number = numberOf(record);
        text += fmt::format("inline constexpr std::uint{}_t {} = {:#x}U;\n", 8 * sizeof(number), *name++, number);
    }
    return text;
}

std::string equipmentConstants(const equipment::Content& content) {
    const auto mask = [&](const auto& record) { return equipment::classMask(content, record.classes); };
    const auto bit = [](const equipment::CharacterClass& record) { return std::uint64_t{1} << record.bit; };
    const auto code = [](const auto& record) { return equipment::codeOf(record); };
    std::string tiers;
    const std::vector<std::string> affixNames = namesOfRecords(content.affixes);
    for (auto name = affixNames.begin(); const equipment::Affix& affix : content.affixes) {
        const auto tierCode = [&](const equipment::Tier& tier) { return equipment::codeOf(affix, tier); };
        tiers += inNamespace(*name++, numberConstants(affix.tiers, tierCode));
    }
    return inNamespace("ClassMasks", numberConstants(content.classes, bit)) +
           inNamespace("BaseClassMasks", numberConstants(content.bases, mask)) +
           inNamespace("AffixClassMasks", numberConstants(content.affixes, mask)) +
           inNamespace("BaseCodes", numberConstants(content.bases, code)) +
           inNamespace("RarityCodes", numberConstants(content.rarities, code)) + inNamespace("TierCodes", tiers);
}

} // namespace

std::string idHeader(const Pack& pack, std::string_view space) {
    const auto isName = [](const std::string& name) {
        return !name.empty() && name.find_first_of("0123456789") != 0 &&
               std::ranges::all_of(name, [](char letter) { return isAsciiWordPart(letter) || letter == '_'; });
    };
    // Between the two colons of `::` there is an empty piece.
    const std::vector<std::string> pieces = split(space, ':');
    bool fits = pieces.size() % 2 == 1;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        fits = fits && (index % 2 == 0 ? isName(pieces[index]) : pieces[index].empty());
    }
    if (!fits) {
        throw UsageError(Core::tr("'%1' cannot be the name of a C++ namespace").arg(space));
    }
    std::string body = "\n";
    for (const Value* section : pack.root().children) {
        if (section->type->declares) {
            body += inNamespace(camelCase(section->step), idConstants(section->childSteps()));
        }
    }
    body += equipmentConstants(pack.content().equipment);
    return "// Made by `steelyard export`. Change the pack and export it again, and do not edit this file.\n"
           "#pragma once\n\n#include <array>\n#include <cstdint>\n#include <string_view>\n\n" +
           std::string(trimmed(inNamespace(space, body))) + '\n';
}

} // namespace steelyard::exchange
