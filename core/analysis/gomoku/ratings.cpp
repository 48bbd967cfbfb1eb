#include "core/analysis/gomoku/ratings.h"

#include <Eigen/Cholesky>

#include <numbers>

namespace steelyard::gomoku {

std::vector<Rating> ratingsOf(const CrossTable& results) {
    constexpr int mostSteps = 200;
    constexpr double eloPerLogOdds = 400 / std::numbers::ln10;
    constexpr double deviationsFor95 = 1.959963984540054;
    const auto count = std::ssize(results);
    const double share = 1.0 / static_cast<double>(count);

    // Newton's method on the Bradley-Terry likelihood, in log odds.
    Eigen::VectorXd strength = Eigen::VectorXd::Zero(count);
    Eigen::LLT<Eigen::MatrixXd> solver;
    // The covariance of the surplus, which for independent games would equal the information.
    Eigen::MatrixXd spread;
    for (int step = 0; step < mostSteps; ++step) {
        // Only differences can be known. The constant term pins the mean at 0.
        Eigen::MatrixXd information = Eigen::MatrixXd::Constant(count, count, share);
        Eigen::VectorXd surplus = Eigen::VectorXd::Zero(count);
        spread = Eigen::MatrixXd::Zero(count, count);
        for (int player = 0; player < count; ++player) {
            for (int opponent = 0; opponent < count; ++opponent) {
                if (opponent == player) {
                    continue;
                }
                const double games = results[player][opponent].games + 1;
                const double expected = 1 / (1 + std::exp(strength[opponent] - strength[player]));
                surplus[player] += results[player][opponent].points + 0.5 - games * expected;
                const double variance = games * expected * (1 - expected);
                information(player, player) += variance;
                information(player, opponent) -= variance;
                spread(player, player) += variance * results[player][opponent].inflation;
                spread(player, opponent) -= variance * results[player][opponent].inflation;
            }
        }
        solver.compute(information);
        const Eigen::VectorXd change = solver.solve(surplus);
        const double largest = change.cwiseAbs().maxCoeff();
        strength += change / std::max(largest, 1.0);
        if (largest < 1e-12) {
            break;
        }
    }

    std::vector<Rating> ratings;
    for (int player = 0; player < count; ++player) {
        const Eigen::VectorXd unit = Eigen::VectorXd::Unit(count, player);
        const Eigen::VectorXd pull = solver.solve(unit);
        const double elo = eloPerLogOdds * strength[player];
        const double reach = deviationsFor95 * eloPerLogOdds * std::sqrt(std::max(pull.dot(spread * pull), 0.0));
        ratings.push_back({elo, {elo - reach, elo + reach}});
    }
    return ratings;
}

} // namespace steelyard::gomoku
