#include "core/document/encoding.h"

#include <array>
#include <bit>

namespace steelyard {

namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

std::string_view markOf(Encoding encoding) {
    constexpr std::array<std::string_view, 4> marks{"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
    return marks.at(static_cast<std::size_t>(encoding));
}

/// NUL is left out: it is the sign of UTF-16 without a mark, or of a file that is not text.
bool isCharacter(char32_t code) {
    return code != 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

unsigned utf8Length(char32_t code) {
    return 1U + (code >= 0x80 ? 1U : 0U) + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
}

void appendUtf8(std::string& text, char32_t code) {
    const unsigned length = utf8Length(code);
    const unsigned lead = length == 1 ? 0U : 0xFF00U >> length;
    text += static_cast<char>(lead | (code >> (6 * (length - 1))));
    for (unsigned left = length - 1; left > 0; --left) {
        text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
    }
}

/// Takes one code point off the front; 0 if the bytes there do not spell one.
char32_t takeUtf8(std::string_view& bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    const auto length = static_cast<unsigned>(std::countl_one(lead));
    bytes.remove_prefix(1);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4) {
        return 0;
    }
    char32_t code = lead & (0x7FU >> length);
    for (unsigned taken = 1; taken < length; ++taken) {
        if (bytes.empty() || !continuesCodePoint(bytes.front())) {
            return 0;
        }
        code = (code << 6U) | (static_cast<unsigned char>(bytes.front()) & 0x3FU);
        bytes.remove_prefix(1);
    }
    return utf8Length(code) == length ? code : 0;
}

char32_t takeUtf16(std::string_view& bytes, bool bigEndian) {
    const auto unit = [&]() -> char32_t {
        return static_cast<unsigned char>(bytes[bigEndian ? 0 : 1]) * 256U +
               static_cast<unsigned char>(bytes[bigEndian ? 1 : 0]);
    };
    if (bytes.size() < 2) {
        bytes = {};
        return 0;
    }
    char32_t code = unit();
    bytes.remove_prefix(2);
    if ((code & 0xFC00U) == 0xD800U && bytes.size() >= 2 && (unit() & 0xFC00U) == 0xDC00U) {
        code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit() & 0x3FFU);
        bytes.remove_prefix(2);
    }
    return code;
}

bool isUtf16(Encoding encoding) {
    return encoding == Encoding::Utf16Little || encoding == Encoding::Utf16Big;
}

} // namespace

Encoding encodingOf(std::string_view bytes) {
    for (const Encoding encoding : {Encoding::Utf8WithMark, Encoding::Utf16Little, Encoding::Utf16Big}) {
        if (bytes.starts_with(markOf(encoding))) {
            return encoding;
        }
    }
    return Encoding::Utf8;
}

DecodedText decodeText(std::string_view bytes, Encoding encoding) {
    bytes.remove_prefix(markOf(encoding).size());
    DecodedText decoded;
    decoded.text.reserve(bytes.size());
    while (!bytes.empty()) {
        std::size_t ascii = 0;
        while (!isUtf16(encoding) && ascii < bytes.size() && static_cast<signed char>(bytes[ascii]) > 0) {
            ++ascii;
        }
        if (ascii > 0) {
            decoded.text += bytes.substr(0, ascii);
            bytes.remove_prefix(ascii);
            continue;
        }
        const char32_t code = isUtf16(encoding) ? takeUtf16(bytes, encoding == Encoding::Utf16Big) : takeUtf8(bytes);
        if (!isCharacter(code) && !decoded.firstFault) {
            decoded.firstFault = decoded.text.size();
        }
        appendUtf8(decoded.text, isCharacter(code) ? code : replacementCharacter);
    }
    return decoded;
}

std::string encodeText(std::string_view text, Encoding encoding) {
    std::string bytes(markOf(encoding));
    if (!isUtf16(encoding)) {
        return bytes.append(text);
    }
    const auto appendUnit = [&](char32_t unit) {
        bytes += static_cast<char>(encoding == Encoding::Utf16Big ? unit >> 8U : unit);
        bytes += static_cast<char>(encoding == Encoding::Utf16Big ? unit : unit >> 8U);
    };
    while (!text.empty()) {
        const char32_t code = takeUtf8(text);
        if (code >= 0x10000) {
            appendUnit(0xD800 + ((code - 0x10000) >> 10U));
            appendUnit(0xDC00 + (code & 0x3FFU));
        } else {
            appendUnit(code);
        }
    }
    return bytes;
}

} // namespace steelyard
