#pragma once

// A linear program with several objectives in order of rank, solved by GLPK.

#include <map>
#include <optional>
#include <vector>

namespace steelyard::colony {

struct LinearProgram {
    /// A coefficient by the place of its variable.
    using Terms = std::map<int, double>;

    struct Constraint {
        Terms terms;
        double atLeast = 0;
        bool isEquation = false;
    };

    struct Solution {
        std::vector<double> values;
        /// How the first objective changes with each variable, at its optimum.
        std::vector<double> reducedCosts;
    };

    /// One for each variable; infinity for none. No variable is below 0.
    std::vector<double> upperBounds;
    std::vector<Constraint> constraints;
    /// Each is minimised among the best solutions of those before it. None may fall without bound.
    std::vector<Terms> objectives;

    /// Nothing if the constraints cannot be met. Throws Error if the solver fails.
    [[nodiscard]] std::optional<Solution> solve() const;
};

} // namespace steelyard::colony
