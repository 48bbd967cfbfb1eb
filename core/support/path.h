#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steelyard {

/// Names a value by its keys and list positions: `affixes.fire_damage.tiers.epic.weight`.
struct Path {
    std::vector<std::string> steps;

    Path() = default;
    Path(std::initializer_list<std::string> parts) : steps(parts) {}
    static Path parse(std::string_view text);

    [[nodiscard]] std::string str() const;
    [[nodiscard]] bool empty() const { return steps.empty(); }
    [[nodiscard]] std::size_t size() const { return steps.size(); }
    [[nodiscard]] const std::string& operator[](std::size_t index) const { return steps[index]; }
    [[nodiscard]] const std::string& back() const { return steps.back(); }

    /// The first `count` steps, or all if there are fewer.
    [[nodiscard]] Path first(std::size_t count) const;
    [[nodiscard]] Path parent() const { return first(empty() ? 0 : size() - 1); }
    [[nodiscard]] Path operator/(std::string_view key) const;
    [[nodiscard]] Path operator/(std::size_t position) const { return *this / std::to_string(position); }

    // Both go without regard to ASCII case.
    [[nodiscard]] bool startsWith(const Path& prefix) const;
    bool operator==(const Path& other) const { return size() == other.size() && startsWith(other); }
};

/// The list position that a step spells, if it spells one.
std::optional<std::size_t> positionOf(std::string_view step);

} // namespace steelyard
