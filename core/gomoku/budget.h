#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>

namespace steelyard::gomoku {

/// A search ends at the first of these that it reaches, or when it has found the result.
struct Limits {
    std::optional<std::int64_t> nodes;
    std::optional<std::chrono::milliseconds> time;
    /// In moves of either side. Replies to fours, and the fours that end a line of play, come on top.
    std::optional<int> depth;
    /// The most that the transposition table may take.
    std::size_t tableBytes = std::size_t{32} << 20U;
};

/// Counts nodes against limits of nodes and time, from when it is made.
class Budget {
public:
    Budget(const Limits& limits, std::stop_token stop) : limits_(limits), stop_(std::move(stop)) {}

    /// Counts a node, unless the budget is spent.
    bool spend() {
        if (nodes_ == nextCheck_ && !check()) {
            return false;
        }
        ++nodes_;
        return true;
    }

    /// Whether a node has been refused.
    [[nodiscard]] bool isSpent() const { return spent_; }
    [[nodiscard]] std::int64_t nodes() const { return nodes_; }
    [[nodiscard]] const Limits& limits() const { return limits_; }
    [[nodiscard]] std::chrono::steady_clock::duration elapsed() const {
        return std::chrono::steady_clock::now() - start_;
    }

private:
    bool check() {
        constexpr std::int64_t nodesBetweenChecks = 128;
        const std::int64_t left = limits_.nodes ? *limits_.nodes - nodes_ : nodesBetweenChecks;
        spent_ = spent_ || left <= 0 || stop_.stop_requested() || (limits_.time && elapsed() >= *limits_.time);
        nextCheck_ += spent_ ? 0 : std::min(left, nodesBetweenChecks);
        return !spent_;
    }

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Limits limits_;
    std::stop_token stop_;
    std::int64_t nodes_ = 0;
    std::int64_t nextCheck_ = 0;
    bool spent_ = false;
};

} // namespace steelyard::gomoku
