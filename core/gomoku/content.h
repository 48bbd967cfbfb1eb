#pragma once

// The gomoku sections of a pack as plain structs. A member's initial value is the field's default.

#include "core/support/records.h"

#include <cstdint>
#include <optional>

namespace steelyard::gomoku {

struct BoardSize {
    static constexpr int smallest = 3;
    static constexpr int largest = 26;

    int width = 15;
    int height = 15;

    bool operator==(const BoardSize&) const = default;
};

enum class Opening { Free, Pro, Swap, Swap2 };

struct Rules : Named {
    BoardSize size;
    int winLength = 5;
    bool exact = false;
    bool renju = false;
    bool caro = false;
    Opening opening = Opening::Free;
    /// Move strings.
    std::vector<std::string> openings;
};

struct PlayerProfile : Named {
    std::optional<std::int64_t> nodes;
    std::optional<int> timeMs;
    std::optional<int> depth;
    double mistakes = 0;
    std::string script;
};

struct Content {
    Records<Rules> rules;
    Records<PlayerProfile> players;
};

} // namespace steelyard::gomoku
