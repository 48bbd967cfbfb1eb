#include "core/equipment/expenses.h"

#include <algorithm>

namespace steelyard::equipment {
namespace {

using Moments = Expenses::Moments;

Moments momentsOfSum(const Moments& a, const Moments& b) {
    return {a.mean + b.mean, a.variance + b.variance, a.zero * b.zero, a.some + a.zero * b.some};
}

Moments momentsOfEither(double p, const Moments& a, double q, const Moments& b) {
    const double gap = a.mean - b.mean;
    return {gap == 0 ? a.mean : p * a.mean + q * b.mean, p * a.variance + q * b.variance + p * q * gap * gap,
            p * a.zero + q * b.zero, p * a.some + q * b.some};
}

Moments momentsOfRepeat(double times, const Moments& a) {
    const double mean = times * a.mean;
    const double odds = times * a.some;
    return {mean, times * a.variance + mean * (mean + a.mean), 1 / (1 + odds), odds / (1 + odds)};
}

} // namespace

Expenses::Expenses(std::size_t measures) : measures_(measures), steps_(1), values_(measures) {}

Expenses::Amount Expenses::add(Step step) {
    steps_.push_back(step);
    return static_cast<Amount>(steps_.size()) - 1;
}

Expenses::Amount Expenses::fixed(const std::vector<double>& values) {
    if (std::ranges::all_of(values, [](double value) { return value == 0; })) {
        return nothing;
    }
    const auto place = static_cast<Amount>(values_.size() / measures_);
    values_.insert(values_.end(), values.begin(), values.end());
    return add({Kind::Fixed, place});
}

Expenses::Amount Expenses::sum(Amount first, Amount second) {
    return first == nothing || second == nothing ? std::max(first, second) : add({Kind::Sum, first, second});
}

Expenses::Branch Expenses::either(Branch first, Branch second) {
    const double chance = first.chance + second.chance;
    if (first.chance == 0 || second.chance == 0 || first.amount == second.amount) {
        return {chance, first.chance > 0 ? first.amount : second.amount};
    }
    return {chance, add({Kind::Either, first.amount, second.amount, first.chance / chance, second.chance / chance})};
}

Expenses::Amount Expenses::repeated(Branch again, double wayOut) {
    return again.chance == 0 ? nothing : add({Kind::Repeat, again.amount, nothing, again.chance / wayOut});
}

std::vector<Moments> Expenses::moments(std::size_t measure) const {
    std::vector<Moments> all(steps_.size());
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        const Step& step = steps_[index];
        switch (step.kind) {
        case Kind::Fixed:
            if (const double value = valueOf(step, measure); value > 0) {
                all[index] = {value, 0, 0, 1};
            }
            break;
        case Kind::Sum:
            all[index] = momentsOfSum(all[step.first], all[step.second]);
            break;
        case Kind::Either:
            all[index] = momentsOfEither(step.firstShare, all[step.first], step.secondShare, all[step.second]);
            break;
        case Kind::Repeat:
            all[index] = momentsOfRepeat(step.firstShare, all[step.first]);
            break;
        }
    }
    return all;
}

} // namespace steelyard::equipment
