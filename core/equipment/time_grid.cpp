#include "core/equipment/time_grid.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace steelyard::equipment {
namespace {

constexpr int order = 16;
using PanelValues = std::array<double, order>;

/// The Legendre polynomials of degree 0 to `order` at x.
std::array<double, order + 1> legendre(double x) {
    std::array<double, order + 1> values{1, x};
    for (int degree = 2; degree <= order; ++degree) {
        values[degree] = ((2 * degree - 1) * x * values[degree - 1] - (degree - 1) * values[degree - 2]) / degree;
    }
    return values;
}

/// The rule for a panel from 0 to 1.
struct PanelRule {
    PanelValues nodes{};
    PanelValues weights{};
    /// [j][i] is the weight of node j in the integral up to node i.
    std::array<PanelValues, order> partial{};

    PanelRule() {
        std::array<std::array<double, order + 1>, order> polynomials{};
        for (int i = 0; i < order; ++i) {
            double x = -std::cos(std::numbers::pi * (i + 0.75) / (order + 0.5));
            double slope = 0;
            for (int newtonStep = 0; newtonStep < 8; ++newtonStep) {
                polynomials[i] = legendre(x);
                slope = order * (x * polynomials[i][order] - polynomials[i][order - 1]) / (x * x - 1);
                x -= polynomials[i][order] / slope;
            }
            nodes[i] = (x + 1) / 2;
            weights[i] = 1 / ((1 - x * x) * slope * slope);
        }
        // Expands the polynomial through the nodes in Legendre's, whose integrals are differences of their neighbours.
        for (int j = 0; j < order; ++j) {
            for (int i = 0; i < order; ++i) {
                double sum = nodes[i];
                for (int degree = 1; degree < order; ++degree) {
                    sum += polynomials[j][degree] * (polynomials[i][degree + 1] - polynomials[i][degree - 1]) / 2;
                }
                partial[j][i] = weights[j] * sum;
            }
        }
    }
};

const PanelRule& panelRule() {
    static const PanelRule rule;
    return rule;
}

} // namespace

TimeGrid::TimeGrid(double slowest, double fastest, int stages, Budget& budget) {
    // The time of the n-th step has a spread of 1 / sqrt(n) of itself, so long draws need narrower panels.
    const double growth = std::min(1.0, 2.5 / std::sqrt(stages));
    const double end = (40 + 3 * stages) / slowest;
    for (double start = 0; start < end;) {
        budget.spend(order);
        start += widths_.emplace_back(std::max(2 / fastest, start * growth));
    }
    times_.resize(widths_.size() * order + 1);
    weights_.resize(times_.size());
    double start = 0;
    for (std::size_t at = 0; const double width : widths_) {
        for (int node = 0; node < order; ++node, ++at) {
            times_[at] = start + width * panelRule().nodes[node];
            weights_[at] = width * panelRule().weights[node];
        }
        start += width;
    }
    times_[times_.size() - 1] = start;
}

Curve TimeGrid::constant(double value) const {
    // Zeros are filled in far faster than a given value.
    Curve curve = value == 0 ? Curve(times_.size()) : Curve(value, times_.size());
    return curve;
}

Curve TimeGrid::decay(double rate) const {
    Curve curve = constant(rate > 0 ? 0 : 1);
    // Beyond this nothing is left that could matter, and dividing by what is left could overflow.
    constexpr double faded = 400;
    for (std::size_t at = 0; at + 1 < curve.size() && rate * times_[at] < faded; ++at) {
        curve[at] = std::exp(-rate * times_[at]);
    }
    return curve;
}

Curve TimeGrid::runningIntegral(const Curve& curve) const {
    const PanelRule& rule = panelRule();
    Curve running(curve.size());
    double before = 0;
    for (std::size_t first = 0; const double width : widths_) {
        PanelValues within{};
        double whole = 0;
        for (int j = 0; j < order; ++j) {
            const double value = curve[first + j];
            whole += value * rule.weights[j];
            for (int i = 0; i < order; ++i) {
                within[i] += value * rule.partial[j][i];
            }
        }
        for (int i = 0; i < order; ++i) {
            running[first + i] = before + width * within[i];
        }
        before += width * whole;
        first += order;
    }
    running[running.size() - 1] = before;
    return running;
}

} // namespace steelyard::equipment
