#pragma once

#include <cstdint>
#include <exception>
#include <functional>

namespace steelyard::equipment {

/// An exact method has used up its steps.
struct OverBudget : std::exception {};

/// Counts work in steps of about one multiplication, never by the clock, so that every machine gives the same answer.
class Budget {
public:
    /// What looking something up in a map counts as.
    static constexpr std::int64_t lookup = 100;

    /// `poll` is called every so often, and may throw to stop the work.
    explicit Budget(std::int64_t steps, std::function<void()> poll = {}) : left_(steps), poll_(std::move(poll)) {}

    /// Gives up now on work that is sure to take more steps than are left.
    void expect(std::int64_t steps) const {
        if (steps > left_) {
            throw OverBudget();
        }
    }

    void spend(std::int64_t steps) {
        expect(steps);
        left_ -= steps;
        sincePoll_ += steps;
        if (sincePoll_ > 1'000'000 && poll_) {
            sincePoll_ = 0;
            poll_();
        }
    }

private:
    std::int64_t left_;
    std::int64_t sincePoll_ = 0;
    std::function<void()> poll_;
};

} // namespace steelyard::equipment
