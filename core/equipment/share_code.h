#pragma once

// An item's bytes as one word of text, which lives through chat programs, e-mail and being read aloud.

#include <string>
#include <string_view>

namespace steelyard::equipment {

/// `SY`, then the length, the bytes and a checksum, in digits and capitals.
std::string shareCodeOf(std::string_view bytes);

/// The bytes of the one code in a UTF-8 text. It forgives case, O for 0, I or L for 1, full-width letters, whatever
/// else was put between the characters, and words around it. Throws Error, with the reason, if there is no whole code.
std::string bytesOfShareCode(std::string_view text);

} // namespace steelyard::equipment
