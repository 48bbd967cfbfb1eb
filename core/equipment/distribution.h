#pragma once

// The distribution of an expense, without sampling. Its Laplace transform is exact and cheap, whatever the number of
// attempts. Inverting it gives the distribution blurred by a Gaussian of known width, and so bounds on each percentile.

#include "core/equipment/expenses.h"

#include <complex>
#include <functional>

namespace steelyard::equipment {

/// The true value lies from `low` to `high`.
struct Bounded {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// One measure of one amount. The expenses must outlive it.
class Distribution {
public:
    /// The blur, as a share of the value, that keeps a percentile within 0.5%.
    static constexpr double fine = 0.00055;
    /// Enough for a chart, at a tenth of the work.
    static constexpr double coarse = 0.005;

    /// `poll` is called every so often, and may throw to stop the work.
    Distribution(const Expenses& expenses, Expenses::Amount amount, std::size_t measure,
                 const Expenses::Moments& moments, std::function<void()> poll = {});

    /// The smallest value that this share of outcomes does not exceed.
    [[nodiscard]] Bounded percentile(double share, double blur = fine) const;
    /// The chance that the amount is at most `limit`.
    [[nodiscard]] Bounded chanceWithin(double limit) const;
    /// The same for a chart, for many rising limits at once.
    [[nodiscard]] std::vector<double> chancesWithin(const std::vector<double>& limits) const;

private:
    class Window;

    /// The transform at `damping` + i k `pitch`, for k from 0 to at least `count` - 1.
    [[nodiscard]] std::vector<std::complex<double>> transform(double damping, double pitch, std::size_t count) const;
    /// The blur for values near this one: wider, and yet exact, where the possible values are far apart.
    [[nodiscard]] double blurAt(double value, double share) const;

    const Expenses& expenses_;
    Expenses::Amount amount_;
    std::size_t measure_;
    Expenses::Moments moments_;
    std::function<void()> poll_;
    /// Every outcome is a multiple of this; 0 if there is no such whole number.
    double unit_ = 0;
};

} // namespace steelyard::equipment
