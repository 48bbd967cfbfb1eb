#include "core/equipment/share_code.h"

#include "core/equipment/varint.h"
#include "core/support/error.h"
#include "core/support/limits.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

namespace steelyard::equipment {
namespace {

constexpr std::string_view sharePrefix = "SY";
/// Crockford's base 32.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr unsigned bitsInDigit = 5;
constexpr int checksumSize = 4;

/// That of zip and PNG.
std::uint32_t crc32(std::string_view bytes) {
    std::uint32_t sum = ~0U;
    for (const unsigned char byte : bytes) {
        sum ^= byte;
        for (int bit = 0; bit < 8; ++bit) {
            sum = sum >> 1U ^ ((sum & 1U) != 0 ? 0xEDB88320U : 0);
        }
    }
    return ~sum;
}

std::size_t digitsFor(std::size_t bytes) {
    return (8 * bytes + bitsInDigit - 1) / bitsInDigit;
}

/// As many whole bytes as the digits hold, up to `most`.
std::string bytesOfDigits(std::string_view digits, std::size_t most) {
    std::string bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char digit : digits.substr(0, digitsFor(most))) {
        bits = bits << bitsInDigit | static_cast<unsigned>(alphabet.find(digit));
        if (count += bitsInDigit; count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

/// Takes a character off the text, as ASCII. What has no such form gives a space.
char takeLetter(std::string_view& text) {
    // How a line break or a space looks in a link or in the source of a page.
    for (const std::string_view escape : {"%20", "%0A", "%0D", "<br>", "<br/>", "<wbr>", "&nbsp;", "&shy;"}) {
        if (text.starts_with(escape)) {
            text.remove_prefix(escape.size());
            return ' ';
        }
    }
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
    // U+FF01 to U+FF5E, which Chinese and Japanese input methods give, are ASCII moved up by 0xFEE0.
    const bool isFullWidth = text.size() >= 3 && byte(0) == 0xEF && (byte(1) == 0xBC || byte(1) == 0xBD);
    const unsigned letter = isFullWidth ? 0x20 + ((byte(1) & 1U) << 6U | (byte(2) & 0x3FU)) : byte(0);
    text.remove_prefix(isFullWidth ? 3 : 1);
    return letter < 0x80 ? static_cast<char>(letter) : ' ';
}

/// The letters and digits of a text as digits of the alphabet.
struct DigitText {
    std::string digits;
    /// By digit, whether anything else stood before it.
    std::vector<bool> startsWord;

    explicit DigitText(std::string_view text) {
        for (bool parted = true; !text.empty();) {
            char letter = takeLetter(text);
            letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
            if (const std::size_t mistaken = std::string_view("OILU").find(letter); mistaken != std::string::npos) {
                letter = "011V"[mistaken];
            }
            const bool isDigit = alphabet.find(letter) != std::string::npos;
            if (isDigit) {
                digits += letter;
                startsWord.push_back(parted);
            }
            parted = !isDigit;
        }
    }

    /// Of the rest of the word from there.
    [[nodiscard]] std::size_t wordLength(std::size_t at) const {
        return std::find(startsWord.begin() + at + 1, startsWord.end(), true) - startsWord.begin() - at;
    }
};

struct Reading {
    std::optional<std::string> bytes;
    Message fault;
};

/// Of the digits that follow a prefix.
Reading readCode(std::string_view digits, std::size_t longestCode) {
    const Message mistyped = Core::tr("the code fails its checksum: a character is wrong, missing or extra");
    const std::string head = bytesOfDigits(digits, 4);
    ByteReader reader(head);
    std::size_t length = 0;
    try {
        length = reader.varint();
    } catch (const OutOfBytes&) {
        return {.fault = head.size() < 4 ? Core::tr("the code is cut short: only its start is there") : mistyped};
    }
    const std::size_t start = head.size() - reader.rest().size();
    const std::size_t needed = digitsFor(start + length + checksumSize);
    if (needed > longestCode) {
        return {.fault = mistyped};
    }
    if (digits.size() < needed) {
        return {.fault = Core::tr("the code is cut short: it has %1 of its %2 characters")
                             .arg(sharePrefix.size() + digits.size(), sharePrefix.size() + needed)};
    }
    const std::string bytes = bytesOfDigits(digits, start + length + checksumSize);
    const std::string_view summed = std::string_view(bytes).substr(0, start + length);
    if (ByteReader(std::string_view(bytes).substr(summed.size())).fixed(checksumSize) != crc32(summed)) {
        return {.fault = mistyped};
    }
    return {std::string(summed.substr(start))};
}

} // namespace

std::string shareCodeOf(std::string_view bytes) {
    std::string whole;
    putVarint(whole, bytes.size());
    whole += bytes;
    putFixed(whole, crc32(whole), checksumSize);
    std::string code(sharePrefix);
    unsigned bits = 0;
    unsigned count = 0;
    for (const unsigned char byte : whole) {
        bits = bits << 8U | byte;
        for (count += 8; count >= bitsInDigit;) {
            count -= bitsInDigit;
            code += alphabet[(bits >> count) % alphabet.size()];
        }
    }
    return count == 0 ? code : code + alphabet[(bits << (bitsInDigit - count)) % alphabet.size()];
}

std::string bytesOfShareCode(std::string_view text) {
    // Any `SY` may be the start, so these keep the work small.
    constexpr int mostStarts = 200;
    if (text.size() > limits::shareCodeBytes) {
        throw Error(
            Core::tr("this text is too long to be an item code: the limit is %1 bytes").arg(limits::shareCodeBytes));
    }
    const DigitText plain(text);
    std::set<std::string> found;
    Message fault = Core::tr("there is no item code here; one starts with %1").arg(sharePrefix);
    // The fault to tell of is that of the longest word that starts as a code does.
    std::size_t longestWord = 0;
    std::size_t at = plain.digits.find(sharePrefix);
    for (int start = 0; start < mostStarts && at != std::string::npos; ++start) {
        Reading reading =
            readCode(std::string_view(plain.digits).substr(at + sharePrefix.size()), limits::shareCodeBytes);
        if (reading.bytes) {
            found.insert(std::move(*reading.bytes));
        } else if (plain.startsWord[at] && plain.wordLength(at) > longestWord) {
            longestWord = plain.wordLength(at);
            fault = std::move(reading.fault);
        }
        at = plain.digits.find(sharePrefix, at + 1);
    }
    if (found.size() != 1) {
        throw Error(found.empty() ? fault : Core::tr("there are %1 item codes here; give one").arg(found.size()));
    }
    return *found.begin();
}

} // namespace steelyard::equipment
