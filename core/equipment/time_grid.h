#pragma once

#include "core/equipment/budget.h"

#include <valarray>
#include <vector>

namespace steelyard::equipment {

/// A function of time, by its values at the moments of a TimeGrid.
using Curve = std::valarray<double>;

/// Moments at which sums of decaying exponentials can be integrated to about 1e-13: Gauss-Legendre nodes on panels
/// that grow geometrically. The last moment stands for the end of time.
class TimeGrid {
public:
    /// For processes of up to `stages` steps, each at a rate from `slowest` to `fastest`.
    TimeGrid(double slowest, double fastest, int stages, Budget& budget);

    [[nodiscard]] std::int64_t size() const { return std::ssize(times_); }
    [[nodiscard]] Curve constant(double value) const;
    [[nodiscard]] const Curve& times() const { return times_; }
    /// exp(-rate * t)
    [[nodiscard]] Curve decay(double rate) const;

    [[nodiscard]] double integral(const Curve& curve) const { return (curve * weights_).sum(); }
    /// The integral from 0 up to each moment.
    [[nodiscard]] Curve runningIntegral(const Curve& curve) const;
    [[nodiscard]] static double atEnd(const Curve& curve) { return curve[curve.size() - 1]; }

private:
    std::vector<double> widths_;
    Curve times_;
    Curve weights_;
};

} // namespace steelyard::equipment
