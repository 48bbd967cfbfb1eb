#include "core/equipment/distribution.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>
#include <utility>

namespace steelyard::equipment {
namespace {

using Complex = std::complex<double>;

/// A blurred value is within this many widths of the true one, but for a chance of 1e-9.
constexpr double reach = 6;
/// Keeps a percentile on a value that has exactly the share asked for, such as a median at 50%.
constexpr double tieMargin = 3e-9;

/// One minus the transform, at a few neighbouring frequencies. The transform of a cost that is tiny beside the total
/// is 1 to sixteen digits, and would lose the cost; one minus it does not.
struct Shortfalls {
    static constexpr std::size_t width = 16;

    std::array<double, width> real{};
    std::array<double, width> imag{};
};

Shortfalls shortfallsOfSum(const Shortfalls& a, const Shortfalls& b) {
    Shortfalls sum;
    for (std::size_t k = 0; k < Shortfalls::width; ++k) {
        const double rest = 1 - a.real[k];
        sum.real[k] = a.real[k] + rest * b.real[k] + a.imag[k] * b.imag[k];
        sum.imag[k] = a.imag[k] + rest * b.imag[k] - a.imag[k] * b.real[k];
    }
    return sum;
}

Shortfalls shortfallsOfEither(double p, const Shortfalls& a, double q, const Shortfalls& b) {
    Shortfalls either;
    for (std::size_t k = 0; k < Shortfalls::width; ++k) {
        either.real[k] = p * a.real[k] + q * b.real[k];
        either.imag[k] = p * a.imag[k] + q * b.imag[k];
    }
    return either;
}

/// z / (1 + z), where z is `times` times the shortfall of one.
Shortfalls shortfallsOfRepeat(double times, const Shortfalls& a) {
    Shortfalls repeat;
    for (std::size_t k = 0; k < Shortfalls::width; ++k) {
        const double x = times * a.real[k];
        const double y = times * a.imag[k];
        const double scale = 1 / ((1 + x) * (1 + x) + y * y);
        repeat.real[k] = (x * (1 + x) + y * y) * scale;
        repeat.imag[k] = y * scale;
    }
    return repeat;
}

/// 1 - exp(-(x + iy)), to full precision near 0.
Complex shortfallOf(double x, double y) {
    const double half = std::sin(y / 2);
    return {-std::expm1(-x) + std::exp(-x) * 2 * half * half, std::exp(-x) * std::sin(y)};
}

/// A fixed cost's shortfalls, which move on to the next frequencies by a product in place of sines.
class FixedShortfalls {
public:
    FixedShortfalls(double damping, double pitch) {
        const Complex step = shortfallOf(0, pitch);
        const Complex stride = shortfallOf(0, pitch * Shortfalls::width);
        Complex value = shortfallOf(damping, 0);
        for (std::size_t k = 0; k < Shortfalls::width; ++k, value += step - value * step) {
            next_.real[k] = value.real();
            next_.imag[k] = value.imag();
        }
        stride_.real.fill(stride.real());
        stride_.imag.fill(stride.imag());
    }

    Shortfalls advance() { return std::exchange(next_, shortfallsOfSum(next_, stride_)); }

private:
    Shortfalls next_;
    Shortfalls stride_;
};

} // namespace

/// The blurred distribution function from 0 to `top`, as a damped Fourier series.
class Distribution::Window {
public:
    Window(const Distribution& distribution, double top, double blur) {
        // What lies a period further on folds back in, damped by exp(-24), while errors grow by at most exp(8).
        const double period = 3 * top;
        damping_ = 24 / period;
        pitch_ = 2 * std::numbers::pi / period;
        terms_ = distribution.transform(damping_, pitch_, static_cast<std::size_t>(7 / (blur * pitch_)));
        // The Gaussian's transform, exp(blur^2 s^2 / 2), has a phase that only grows by steps.
        const Complex turn = std::polar(1.0, blur * damping_ * blur * pitch_);
        Complex phase = 1;
        for (std::size_t k = 0; k < terms_.size(); ++k, phase *= turn) {
            const Complex s = Complex(damping_, static_cast<double>(k) * pitch_) * blur;
            const double gaussian = std::exp((s.real() * s.real() - s.imag() * s.imag()) / 2);
            terms_[k] *= phase * std::conj(s) * (gaussian * (k == 0 ? 1 : 2) * blur / period / std::norm(s));
        }
    }

    [[nodiscard]] double chanceWithin(double limit) const {
        // Horner's rule, in as many strands as the processor can run side by side.
        constexpr std::size_t strands = 8;
        static_assert(Shortfalls::width % strands == 0);
        const Complex stride = std::polar(1.0, pitch_ * limit * strands);
        std::array<double, strands> real{};
        std::array<double, strands> imag{};
        for (std::size_t end = terms_.size(); end > 0; end -= strands) {
            for (std::size_t k = 0; k < strands; ++k) {
                const Complex& term = terms_[end - strands + k];
                const double turned = real[k] * stride.real() - imag[k] * stride.imag() + term.real();
                imag[k] = real[k] * stride.imag() + imag[k] * stride.real() + term.imag();
                real[k] = turned;
            }
        }
        const Complex turn = std::polar(1.0, pitch_ * limit);
        Complex sum = 0;
        for (std::size_t k = strands; k-- > 0;) {
            sum = sum * turn + Complex(real[k], imag[k]);
        }
        return std::clamp(sum.real() * std::exp(damping_ * limit), 0.0, 1.0);
    }

    /// By bisection, to within `tolerance`.
    [[nodiscard]] double limitFor(double share, double low, double high, double tolerance) const {
        while (high - low > tolerance) {
            const double middle = (low + high) / 2;
            (chanceWithin(middle) >= share ? high : low) = middle;
        }
        return (low + high) / 2;
    }

private:
    double damping_ = 0;
    double pitch_ = 0;
    std::vector<Complex> terms_;
};

Distribution::Distribution(const Expenses& expenses, Expenses::Amount amount, std::size_t measure,
                           const Expenses::Moments& moments, std::function<void()> poll)
    : expenses_(expenses), amount_(amount), measure_(measure), moments_(moments), poll_(std::move(poll)) {
    std::int64_t unit = 0;
    for (Expenses::Amount index = 0; index <= amount; ++index) {
        if (const Expenses::Step& step = expenses.steps()[index]; step.kind == Expenses::Kind::Fixed) {
            const double value = expenses.valueOf(step, measure);
            if (value != std::floor(value) || value > 1e15) {
                return;
            }
            unit = std::gcd(unit, static_cast<std::int64_t>(value));
        }
    }
    unit_ = static_cast<double>(unit);
}

std::vector<Complex> Distribution::transform(double damping, double pitch, std::size_t count) const {
    const std::span steps = std::span(expenses_.steps()).first(amount_ + 1);
    std::vector<FixedShortfalls> fixed;
    for (const Expenses::Step& step : steps) {
        if (step.kind == Expenses::Kind::Fixed) {
            const double value = expenses_.valueOf(step, measure_);
            fixed.emplace_back(value * damping, value * pitch);
        }
    }
    std::vector<Shortfalls> all(steps.size());
    std::vector<Complex> values;
    values.reserve(count + Shortfalls::width);
    while (values.size() < count) {
        if (poll_) {
            poll_();
        }
        for (auto next = all.begin(); const Expenses::Step& step : steps) {
            switch (step.kind) {
            case Expenses::Kind::Fixed:
                *next++ = fixed[step.first].advance();
                break;
            case Expenses::Kind::Sum:
                *next++ = shortfallsOfSum(all[step.first], all[step.second]);
                break;
            case Expenses::Kind::Either:
                *next++ = shortfallsOfEither(step.firstShare, all[step.first], step.secondShare, all[step.second]);
                break;
            case Expenses::Kind::Repeat:
                *next++ = shortfallsOfRepeat(step.firstShare, all[step.first]);
                break;
            }
        }
        for (std::size_t k = 0; k < Shortfalls::width; ++k) {
            values.emplace_back(1 - all.back().real[k], -all.back().imag[k]);
        }
    }
    return values;
}

double Distribution::blurAt(double value, double share) const {
    // Up to 200 units, being one unit out would be more than 0.5%.
    const double apart = unit_ / (2 * reach + 1);
    return share <= fine && value <= 200 * unit_ ? apart : std::max(apart, share * value);
}

Bounded Distribution::percentile(double share, double blur) const {
    share -= tieMargin;
    if (moments_.variance == 0 || moments_.zero >= share) {
        const double only = moments_.variance == 0 ? moments_.mean : 0;
        return {only, only, only};
    }
    // 1. Bound it by Markov's and Cantelli's inequalities.
    const double spread = std::sqrt(moments_.variance);
    double high = std::min(moments_.mean / (1 - share), moments_.mean + spread * std::sqrt(share / (1 - share)));
    double low = std::max(0.0, moments_.mean - spread * std::sqrt((1 - share) / share));
    // 2. Close in with cheap, wide blurs. The tail can be so long that this takes several rounds.
    double value = 0;
    const auto narrow = [&](double width, double tolerance) {
        const double top = high + reach * width;
        value = Window(*this, top, width).limitFor(share, std::max(0.0, low - reach * width), top, tolerance * width);
        low = std::max(low, value - (reach + tolerance) * width);
        high = std::min(high, value + (reach + tolerance) * width);
    };
    while (high > 1.5 * low && high > 1e-300) {
        narrow(high / 60, 0.25);
    }
    // 3. Find it with the blur that was asked for.
    narrow(blurAt(std::max(low, high / 1.5), blur), 0.01);
    if (unit_ > 0) {
        low = std::ceil(low / unit_ - 1e-6) * unit_;
        high = std::max(low, std::floor(high / unit_ + 1e-6) * unit_);
        value = std::round(value / unit_) * unit_;
    }
    return {std::clamp(value, std::min(low, high), high), std::min(low, high), high};
}

Bounded Distribution::chanceWithin(double limit) const {
    if (moments_.variance == 0 || limit <= 0 || limit < unit_) {
        const double chance = moments_.variance > 0 ? moments_.zero : static_cast<double>(moments_.mean <= limit);
        return {chance, chance, chance};
    }
    const double blur = blurAt(limit, fine);
    // Half way between two possible values, a narrow blur takes in neither.
    const double middle = unit_ > 0 ? (std::floor(limit / unit_) + 0.5) * unit_ : limit;
    const double doubt = reach * blur > unit_ / 2 ? reach * blur : 0;
    const Window window(*this, middle + reach * blur, blur);
    return {window.chanceWithin(middle), std::max(0.0, window.chanceWithin(middle - doubt) - tieMargin),
            std::min(1.0, window.chanceWithin(middle + doubt) + tieMargin)};
}

std::vector<double> Distribution::chancesWithin(const std::vector<double>& limits) const {
    const Window window(*this, limits.back() + unit_, limits.back() * coarse / 4);
    std::vector<double> chances(limits.size());
    std::ranges::transform(limits, chances.begin(), [&](double limit) {
        return window.chanceWithin(unit_ > 0 ? (std::floor(limit / unit_) + 0.5) * unit_ : limit);
    });
    return chances;
}

} // namespace steelyard::equipment
