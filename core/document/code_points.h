#pragma once

// Counting in UTF-8. A file that a program wrote may be one line of megabytes, so these go eight bytes at a time.

#include "core/document/encoding.h"

#include <algorithm>
#include <cstring>

namespace steelyard {

inline std::size_t codePointsIn(std::string_view text) {
    constexpr std::uint64_t lowBits = 0x0101010101010101U;
    std::size_t count = text.size();
    for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        // A bit for each byte that is 10xxxxxx, and the product adds them up in its top byte.
        count -= ((word >> 7U & ~word >> 6U & lowBits) * lowBits) >> 56U;
    }
    return count - static_cast<std::size_t>(std::ranges::count_if(text, continuesCodePoint));
}

/// What is left after the first `count` code points.
inline std::string_view afterCodePoints(std::string_view text, std::size_t count) {
    while (!text.empty() && (count > 0 || continuesCodePoint(text.front()))) {
        const std::string_view taken = text.substr(0, std::max<std::size_t>(count, 1));
        count -= codePointsIn(taken);
        text.remove_prefix(taken.size());
    }
    return text;
}

} // namespace steelyard
