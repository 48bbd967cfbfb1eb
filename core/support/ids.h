#pragma once

#include "core/support/message.h"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace steelyard {

// IDs, keys and keywords match without regard to ASCII case.

std::string lowered(std::string_view text);
bool sameId(std::string_view left, std::string_view right);

/// "By ID": lower-cased code-point order.
struct IdLess {
    using is_transparent = void;
    bool operator()(std::string_view left, std::string_view right) const;
};

template <class Item>
using IdMap = std::map<std::string, Item, IdLess>;

/// Whether this is text without spaces or any of `. : , = /`.
bool isValidId(std::string_view text);

/// FNV-1a of the lower-cased text. Codes and random streams depend on it, so it never changes.
std::uint64_t stableHash(std::string_view text);

/// `complaint`, followed by the known name that is nearest to `name`.
Message withNearest(Message complaint, std::string_view name, const std::vector<std::string>& known);

std::string_view trimmed(std::string_view text);
/// The pieces between separators, as they are; none for empty text.
std::vector<std::string> split(std::string_view text, char separator);

} // namespace steelyard
