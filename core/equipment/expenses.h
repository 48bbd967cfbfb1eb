#pragma once

#include <cstddef>
#include <vector>

namespace steelyard::equipment {

/// Random amounts, each built from earlier ones in one of four ways. Every mention of an amount is an independent
/// draw of it. Means, spreads and distributions then follow by one pass each, with no subtraction to lose digits in.
///
/// An amount has several measures, such as attempts and gold, which are told apart by their position.
class Expenses {
public:
    /// The place of a step.
    using Amount = int;
    static constexpr Amount nothing = 0;

    enum class Kind { Fixed, Sum, Either, Repeat };

    struct Step {
        Kind kind = Kind::Fixed;
        /// For Fixed, this is the place of its values.
        Amount first = nothing;
        Amount second = nothing;
        /// For Either, the chances of the two. For Repeat, the first is the mean number of times.
        double firstShare = 0;
        double secondShare = 0;
    };

    /// An amount that comes about with some chance.
    struct Branch {
        double chance = 0;
        Amount amount = nothing;
    };

    struct Moments {
        double mean = 0;
        double variance = 0;
        /// The chance that the amount is 0, and apart from it the chance that it is not.
        double zero = 1;
        double some = 0;
    };

    explicit Expenses(std::size_t measures);

    Amount fixed(const std::vector<double>& values);
    Amount sum(Amount first, Amount second);
    /// Two branches that exclude each other, as one.
    Branch either(Branch first, Branch second);
    /// The total of taking `again` until a way out of weight `wayOut` is taken instead.
    Amount repeated(Branch again, double wayOut);

    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] double valueOf(const Step& fixed, std::size_t measure) const {
        return values_[fixed.first * measures_ + measure];
    }
    /// For every step.
    [[nodiscard]] std::vector<Moments> moments(std::size_t measure) const;

private:
    Amount add(Step step);

    std::size_t measures_;
    std::vector<Step> steps_;
    std::vector<double> values_;
};

} // namespace steelyard::equipment
