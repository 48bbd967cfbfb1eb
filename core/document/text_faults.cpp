#include "core/document/text_faults.h"

#include "core/document/encoding.h"

#include <algorithm>

namespace steelyard {
namespace {

/// From U+FF01 to U+FF5E, the whole of ASCII comes again.
std::optional<char> narrowFormOf(std::string_view sign) {
    if (sign < "\uFF01" || sign > "\uFF5E") {
        return std::nullopt;
    }
    return static_cast<char>((sign[1] == '\xBC' ? 0x20 : 0x60) + (sign[2] & 0x3F));
}

std::optional<Lookalike> lookalikeOf(std::string_view sign) {
    // A whole code point of UTF-8 is never found across two others.
    const auto isOneOf = [&](std::string_view signs) { return signs.find(sign) != std::string_view::npos; };
    const auto named = [](Message name, std::string plain) { return Lookalike{0, std::move(name), std::move(plain)}; };
    if (isOneOf("\u00A0\u2002\u2003\u2007\u2009\u202F\u3000")) {
        return named(Core::tr("a no-break or full-width space"), " ");
    }
    if (isOneOf("\uFEFF")) {
        return named(Core::tr("a byte order mark, which only the start of a file may have"), "");
    }
    if (isOneOf("\u0085\u00AD\u200B\u200E\u200F\u2028\u2029\u2060")) {
        return named(Core::tr("an invisible character"), "");
    }
    if (isOneOf("\u2018\u2019\u201A\u201C\u201D\u201E")) {
        return named(Core::tr("a smart quote"), isOneOf("\u2018\u2019\u201A") ? "'" : "\"");
    }
    if (isOneOf("\uFF1A")) {
        return named(Core::tr("a full-width colon"), ":");
    }
    if (isOneOf("\uFF0C\u3001")) {
        return named(Core::tr("a full-width comma"), ",");
    }
    if (isOneOf("\u2010\u2011\u2013\u2014\u2212\u2022")) {
        return named(Core::tr("a typographic '%1'").arg(sign), "-");
    }
    if (isOneOf("\u00D7\u00F7")) {
        return named(Core::tr("a typographic '%1'").arg(sign), sign == "\u00D7" ? "*" : "/");
    }
    constexpr std::string_view ideographic = "\u3002\u3010\u3011";
    const std::optional<char> narrow =
        isOneOf(ideographic) ? std::string_view(".[]")[ideographic.find(sign) / 3] : narrowFormOf(sign);
    if (narrow) {
        return named(Core::tr("a full-width '%1'").arg(sign), std::string(1, *narrow));
    }
    return std::nullopt;
}

} // namespace

std::optional<Lookalike> findLookalike(std::string_view text) {
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        for (end = at + 1; end < text.size() && continuesCodePoint(text[end]);) {
            ++end;
        }
        // All of them are of two or three bytes, and those of two come before U+0100.
        const bool mayBe = end - at == 3 || (end - at == 2 && (text[at] == '\xC2' || text[at] == '\xC3'));
        if (auto found = mayBe ? lookalikeOf(text.substr(at, end - at)) : std::nullopt) {
            found->offset = at;
            return found;
        }
    }
    return std::nullopt;
}

Message withLookalike(Message complaint, std::string_view text) {
    const auto found = findLookalike(text);
    if (!found) {
        return complaint;
    }
    if (found->plain.empty() || found->plain == " ") {
        return Core::tr("%1 (there is %2 in it)").arg(std::move(complaint), found->name);
    }
    return Core::tr("%1 (there is %2 in it; type '%3' instead)").arg(std::move(complaint), found->name, found->plain);
}

Message encodingFaultOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::string_view head = bytes.substr(0, 4);
    const auto nuls = std::ranges::count(head, '\0');
    const Encoding encoding = encodingOf(bytes);
    if (head == "\xFF\xFE\0\0"sv || head == "\0\0\xFE\xFF"sv || nuls == 3) {
        return Core::tr("the text is not in UTF-8 but in UTF-32; save it as UTF-8");
    }
    if (encoding == Encoding::Utf16Little || encoding == Encoding::Utf16Big) {
        return Core::tr("the text is in UTF-16, but is cut short or damaged here");
    }
    if (nuls == 2) {
        return Core::tr("the text is not in UTF-8 but in UTF-16 with no byte order mark; save it as UTF-8");
    }
    if (bytes.find('\0') != std::string_view::npos) {
        return Core::tr(
            "the file has NUL bytes, so it is not text, is damaged, or is partly in UTF-16; save it as UTF-8");
    }
    return Core::tr("the text is not in UTF-8 but in another encoding, such as GBK, Shift-JIS or Windows-1252; save it "
                    "as UTF-8");
}

Message cutByComma(std::string_view value, std::string_view rest) {
    return Core::tr("inside braces a comma ends the value '%1', and leaves '%2' over; write decimals with "
                    "a point, a list in [ ], and text or a formula with commas in quotes")
        .arg(value, rest);
}

} // namespace steelyard
