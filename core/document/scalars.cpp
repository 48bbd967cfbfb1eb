#include "core/document/scalars.h"

#include "core/document/source_text.h"
#include "core/document/syntax_faults.h"

#include <yaml-cpp/emitter.h>

#include <array>

namespace steelyard::inline editing {

namespace {

/// What yaml-cpp writes as it is, although a reader refuses it or takes it for a line end.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> missedEscapes{
    {{"\x7F", "\\x7f"}, {"\xE2\x80\xA8", "\\u2028"}, {"\xE2\x80\xA9", "\\u2029"}}};

bool needsEscapes(std::string_view text) {
    const SourceText source(text);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        if (byte < 0x20 || (byte == 0xC2 && static_cast<unsigned char>(source.at(at + 1)) < 0xA0)) {
            return true;
        }
    }
    const auto holds = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return holds("\xEF\xBB\xBF") ||
           std::ranges::any_of(missedEscapes, holds, &decltype(missedEscapes)::value_type::first);
}

std::string doubleQuoted(std::string_view text) {
    YAML::Emitter emitter;
    emitter << YAML::DoubleQuoted << std::string(text);
    std::string quoted = emitter.c_str();
    for (const auto& [character, escape] : missedEscapes) {
        quoted = replacedAll(std::move(quoted), character, escape);
    }
    return quoted;
}

} // namespace

bool canBePlain(std::string_view text, bool inFlow) {
    const SourceText source(text);
    const auto holds = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    if (text.empty() || source.isOneOf(0, " ?:,[]{}#&*!|>'\"%@`") || source.isOneOf(text.size() - 1, " :")) {
        return false;
    }
    if (text == "-" || text == "<<" || text.starts_with("- ") || text.starts_with("---") || text.starts_with("...")) {
        return false;
    }
    return !holds(": ") && !holds(" #") && !needsEscapes(text) && !isConflictMarker(text) &&
           (!inFlow || source.find(0, ",[]{}?") == text.size());
}

std::string spellScalar(std::string_view text, Node::Style wanted, bool inFlow) {
    if (wanted == Node::Style::Plain && canBePlain(text, inFlow)) {
        return std::string(text);
    }
    if (wanted == Node::Style::SingleQuoted && !needsEscapes(text)) {
        return "'" + replacedAll(std::string(text), "'", "''") + "'";
    }
    return doubleQuoted(text);
}

bool canBeBlockScalar(std::string_view text) {
    return !text.empty() && !SourceText(text).isOneOf(0, " \n") && !text.ends_with("\n\n") &&
           !needsEscapes(replacedAll(std::string(text), "\n", " "));
}

std::string replacedAll(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

bool spellsNull(std::string_view text) {
    return text == "~" || text == "null" || text == "Null" || text == "NULL";
}

} // namespace steelyard::inline editing
