#include "core/document/splice.h"

#include "core/document/encoding.h"
#include "core/support/error.h"

#include <algorithm>
#include <ranges>

namespace steelyard {

Splice Splice::between(std::string_view before, std::string_view after) {
    auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (head > 0 && head < before.size() && continuesCodePoint(before[head])) {
        --head;
    }
    before.remove_prefix(head);
    after.remove_prefix(head);
    const auto backwards = std::views::reverse(before);
    auto tail =
        static_cast<std::size_t>(std::ranges::mismatch(backwards, std::views::reverse(after)).in1 - backwards.begin());
    while (tail > 0 && continuesCodePoint(before[before.size() - tail])) {
        --tail;
    }
    before.remove_suffix(tail);
    after.remove_suffix(tail);
    return {head, std::string(before), std::string(after)};
}

std::string Splice::applyTo(std::string_view text) const {
    if (offset > text.size() || !text.substr(offset).starts_with(removed)) {
        throw Error(Core::tr("the text is no longer what this change was made for"));
    }
    return std::string(text).replace(offset, removed.size(), inserted);
}

} // namespace steelyard
