#pragma once

#include <string>
#include <string_view>

namespace steelyard {

/// One stretch of text replaced by another: all that undo needs to keep of an edit.
struct Splice {
    std::size_t offset = 0;
    std::string removed;
    std::string inserted;

    /// The shortest splice that turns one UTF-8 text into the other without cutting a code point.
    static Splice between(std::string_view before, std::string_view after);

    [[nodiscard]] bool empty() const { return removed.empty() && inserted.empty(); }
    /// Throws Error if `removed` is not what the text has at `offset`.
    [[nodiscard]] std::string applyTo(std::string_view text) const;
    [[nodiscard]] Splice inverted() const { return {offset, inserted, removed}; }

    bool operator==(const Splice&) const = default;
};

} // namespace steelyard
