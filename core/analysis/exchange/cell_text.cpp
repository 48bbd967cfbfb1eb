#include "core/analysis/exchange/cell_text.h"

#include "core/support/ids.h"
#include "core/support/numbers.h"

namespace steelyard::exchange {
namespace {

/// Apostrophes before the sign count too, so that taking one off always gives the text back.
bool looksLikeFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' \t\r\n");
    return first != std::string_view::npos && text.find_first_of("=+-@") == first;
}

} // namespace

std::string guardedText(std::string_view text) {
    return std::string(looksLikeFormula(text) ? "'" : "").append(text);
}

std::string_view unguardedText(std::string_view text) {
    if (text.starts_with("=\"") && text.find('"', 2) == text.size() - 1) {
        return text.substr(2, text.size() - 3);
    }
    return text.substr(text.starts_with('\'') && looksLikeFormula(text) ? 1 : 0);
}

std::string quotedCell(std::string_view text, std::string_view separators) {
    if (text.find_first_of(std::string("\"\r\n").append(separators)) == std::string_view::npos) {
        return std::string(text);
    }
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + '"';
}

std::optional<bool> flagOfCell(std::string_view text) {
    static const IdMap<bool> others{{"1", true},    {"0", false},    {"wahr", true},      {"falsch", false},
                                    {"vrai", true}, {"faux", false}, {"verdadero", true}, {"falso", false},
                                    {"vero", true}, {"waar", true},  {"onwaar", false}};
    const auto other = others.find(trimmed(text));
    return other != others.end() ? other->second : parseFlag(trimmed(text));
}

} // namespace steelyard::exchange
