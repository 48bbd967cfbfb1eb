#include "core/support/path.h"

#include "core/support/ids.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace steelyard {

Path Path::parse(std::string_view text) {
    Path path;
    path.steps = split(trimmed(text), '.');
    return path;
}

std::string Path::str() const {
    return fmt::to_string(fmt::join(steps, "."));
}

Path Path::first(std::size_t count) const {
    Path path;
    path.steps.assign(steps.begin(), steps.begin() + std::min(count, size()));
    return path;
}

Path Path::operator/(std::string_view key) const {
    Path path = *this;
    path.steps.emplace_back(key);
    return path;
}

bool Path::startsWith(const Path& prefix) const {
    return prefix.size() <= size() && std::equal(prefix.steps.begin(), prefix.steps.end(), steps.begin(), sameId);
}

std::optional<std::size_t> positionOf(std::string_view step) {
    std::size_t position = 0;
    const char* last = step.data() + step.size();
    const auto [end, fault] = std::from_chars(step.data(), last, position);
    return fault == std::errc{} && end == last ? std::optional(position) : std::nullopt;
}

} // namespace steelyard
