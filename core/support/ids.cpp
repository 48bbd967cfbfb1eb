#include "core/support/ids.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace steelyard {
namespace {

constexpr auto lower = [](char letter) {
    return static_cast<unsigned char>(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
};

/// Edits from one name to the other, where swapping two neighbours counts as one.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> older(to.size() + 1);
    std::vector<std::size_t> above(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        older.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

/// No more than editDistance, and far quicker: the letters that one word has and the other lacks.
std::size_t fewestEdits(std::string_view left, std::string_view right) {
    constexpr std::size_t kinds = 64;
    std::array<std::uint8_t, kinds> spare{};
    for (const unsigned char letter : left) {
        ++spare[letter % kinds];
    }
    std::size_t shared = 0;
    for (const unsigned char letter : right) {
        const std::uint8_t taken = spare[letter % kinds] > 0 ? 1 : 0;
        spare[letter % kinds] -= taken;
        shared += taken;
    }
    return std::max(left.size(), right.size()) - shared;
}

} // namespace

std::string lowered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

bool sameId(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, {}, lower, lower);
}

bool IdLess::operator()(std::string_view left, std::string_view right) const {
    return std::ranges::lexicographical_compare(left, right, {}, lower, lower);
}

bool isValidId(std::string_view text) {
    constexpr std::array<std::string_view, 2> wideSpaces{"\u00A0", "\u3000"};
    return !text.empty() && text.find_first_of(".:,=/") == std::string_view::npos &&
           std::ranges::none_of(text, [](unsigned char letter) { return letter <= ' '; }) &&
           std::ranges::none_of(wideSpaces, [&](auto space) { return text.find(space) != std::string_view::npos; });
}

std::uint64_t stableHash(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char letter : text) {
        hash = (hash ^ lower(letter)) * 0x100000001b3U;
    }
    return hash;
}

Message withNearest(Message complaint, std::string_view name, const std::vector<std::string>& known) {
    constexpr std::size_t longestCompared = 64;
    const std::string wanted = lowered(name.substr(0, longestCompared));
    const std::string* nearest = nullptr;
    std::size_t least = std::numeric_limits<std::size_t>::max();
    for (const std::string& candidate : known) {
        const std::string other = lowered(std::string_view(candidate).substr(0, longestCompared));
        // `fire` is nearer to `fire_damage` than to `ice`.
        const bool overlaps = std::min(wanted.size(), other.size()) >= 3 &&
                              (other.find(wanted) != std::string::npos || wanted.find(other) != std::string::npos);
        // In half edits.
        std::size_t distance = overlaps ? 3 : least;
        if (2 * fewestEdits(wanted, other) < std::min(distance, least)) {
            distance = std::min(distance, 2 * editDistance(wanted, other));
        }
        if (distance < least) {
            least = distance;
            nearest = &candidate;
        }
    }
    if (nearest == nullptr) {
        return complaint;
    }
    if (least <= 2 * std::max<std::size_t>(2, wanted.size() / 3)) {
        return Core::tr("%1; did you mean '%2'?").arg(std::move(complaint), *nearest);
    }
    constexpr std::size_t mostListed = 12;
    if (known.size() <= mostListed) {
        return Core::tr("%1; choose from: %2").arg(std::move(complaint), listOf(known, mostListed));
    }
    return Core::tr("%1; the nearest is '%2'").arg(std::move(complaint), *nearest);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    for (std::size_t begin = 0; !text.empty() && begin <= text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        pieces.emplace_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return pieces;
}

} // namespace steelyard
