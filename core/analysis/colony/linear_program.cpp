#include "core/analysis/colony/linear_program.h"

#include "core/support/error.h"

#include <glpk.h>

#include <cmath>
#include <memory>

namespace steelyard::colony {
namespace {

constexpr int mostIterations = 100'000;
/// GLPK aborts the process when its own arithmetic overflows.
constexpr double largestCoefficient = 1e40;

Error solverFailure() {
    return Error(Core::tr("the rates are too far apart in size for the solver"));
}

// GLPK counts rows and columns from 1, and ignores the first item of an array.
void load(glp_prob* problem, const LinearProgram& program) {
    // It refuses an empty problem, so there is always one row and one column to spare.
    glp_add_cols(problem, static_cast<int>(program.upperBounds.size()) + 1);
    glp_add_rows(problem, static_cast<int>(program.constraints.size()) + 1);
    for (int column = 0; column < std::ssize(program.upperBounds); ++column) {
        const double upper = program.upperBounds[column];
        const int bounded = upper > 0 ? GLP_DB : GLP_FX;
        glp_set_col_bnds(problem, column + 1, std::isinf(upper) ? GLP_LO : bounded, 0, upper);
    }
    for (int row = 0; row < std::ssize(program.constraints); ++row) {
        std::vector<int> columns{0};
        std::vector<double> values{0};
        for (const auto& [column, value] : program.constraints[row].terms) {
            if (value != 0 && std::abs(std::log(std::abs(value))) > std::log(largestCoefficient)) {
                throw solverFailure();
            }
            columns.push_back(column + 1);
            values.push_back(value);
        }
        glp_set_mat_row(problem, row + 1, static_cast<int>(columns.size()) - 1, columns.data(), values.data());
        glp_set_row_bnds(problem, row + 1, program.constraints[row].isEquation ? GLP_FX : GLP_LO,
                         program.constraints[row].atLeast, 0);
    }
}

bool minimise(glp_prob* problem, const LinearProgram::Terms& objective) {
    for (int column = 0; column < glp_get_num_cols(problem); ++column) {
        glp_set_obj_coef(problem, column + 1, objective.contains(column) ? objective.at(column) : 0);
    }
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.it_lim = mostIterations;
    // Floating point finds the basis quickly, and rational arithmetic then proves it or moves on from it.
    if (glp_simplex(problem, &settings) != 0 || glp_exact(problem, &settings) != 0) {
        glp_std_basis(problem);
        if (glp_exact(problem, &settings) != 0) {
            throw solverFailure();
        }
    }
    const int status = glp_get_status(problem);
    if (status != GLP_OPT && status != GLP_NOFEAS) {
        throw solverFailure();
    }
    return status == GLP_OPT;
}

/// Holds everything that would worsen the objective just met, which leaves exactly its best solutions.
void keepOptimum(glp_prob* problem) {
    // The solver reads each coefficient as a nearby fraction, so a true tie can come out as a trace.
    constexpr double trace = 1e-9;
    for (int column = 1; column <= glp_get_num_cols(problem); ++column) {
        if (std::abs(glp_get_col_dual(problem, column)) > trace) {
            const double value = glp_get_col_prim(problem, column);
            glp_set_col_bnds(problem, column, GLP_FX, value, value);
        }
    }
    for (int row = 1; row <= glp_get_num_rows(problem); ++row) {
        if (std::abs(glp_get_row_dual(problem, row)) > trace) {
            glp_set_row_bnds(problem, row, GLP_FX, glp_get_row_lb(problem, row), 0);
        }
    }
}

} // namespace

std::optional<LinearProgram::Solution> LinearProgram::solve() const {
    // GLPK keeps memory for each thread that has used it.
    struct Environment {
        ~Environment() { glp_free_env(); }
    };
    thread_local const Environment environment;
    const std::unique_ptr<glp_prob, void (*)(glp_prob*)> problem(glp_create_prob(), glp_delete_prob);
    load(problem.get(), *this);
    Solution solution;
    const auto read = [&](double (*get)(glp_prob*, int)) {
        std::vector<double> numbers(upperBounds.size());
        for (int column = 0; column < std::ssize(numbers); ++column) {
            numbers[column] = get(problem.get(), column + 1);
        }
        return numbers;
    };
    for (const Terms& objective : objectives) {
        if (!minimise(problem.get(), objective)) {
            return std::nullopt;
        }
        solution.values = read(glp_get_col_prim);
        if (&objective == &objectives.front()) {
            solution.reducedCosts = read(glp_get_col_dual);
        }
        keepOptimum(problem.get());
    }
    return solution;
}

} // namespace steelyard::colony
