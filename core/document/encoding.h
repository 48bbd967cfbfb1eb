#pragma once

// Between a file's bytes and UTF-8.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace steelyard {

enum class Encoding : std::uint8_t { Utf8, Utf8WithMark, Utf16Little, Utf16Big };

struct DecodedText {
    /// Always valid UTF-8: U+FFFD stands for whatever could not be read.
    std::string text;
    /// Where in the text the first such place is.
    std::optional<std::size_t> firstFault;
};

/// Goes by the byte order mark; without one, a file is UTF-8.
Encoding encodingOf(std::string_view bytes);
DecodedText decodeText(std::string_view bytes, Encoding encoding);
/// Bytes of `text` that are not UTF-8 come out as something that decodeText refuses.
std::string encodeText(std::string_view text, Encoding encoding);

/// Whether this byte of UTF-8 is not the first of its code point.
constexpr bool continuesCodePoint(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

} // namespace steelyard
