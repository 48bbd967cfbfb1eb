#include "core/analysis/search/goal_search.h"

#include "core/support/numbers.h"

#include <Eigen/Cholesky>
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numeric>
#include <random>
#include <set>

namespace steelyard {
namespace {

/// A place in the box, from 0 to 1 along each range.
using Place = Eigen::VectorXd;

bool spansDecades(const SearchRange& range) {
    return range.low > 0 && range.high >= 100 * range.low;
}

double numberAt(const SearchRange& range, double share) {
    const double number = spansDecades(range) ? range.low * std::pow(range.high / range.low, share)
                                              : std::lerp(range.low, range.high, share);
    return std::clamp(range.whole ? std::round(number) : number, range.low, range.high);
}

double shareAt(const SearchRange& range, double number) {
    if (range.high == range.low) {
        return 0;
    }
    return spansDecades(range) ? std::log(number / range.low) / std::log(range.high / range.low)
                               : (number - range.low) / (range.high - range.low);
}

int signOf(const Attempt& attempt) {
    return static_cast<int>(attempt.misses[0] > 0) - static_cast<int>(attempt.misses[0] < 0);
}

class GoalSearch {
public:
    GoalSearch(const std::vector<SearchRange>& ranges, const std::vector<double>& start, const Attempter& attempt,
               const Run& run)
        : ranges_(ranges), start_(start), size_(std::ssize(ranges)), attempt_(attempt), run_(run) {}

    Attempt search() {
        Attempt first = at(start_);
        if (first.close) {
            return first;
        }
        // 1. Look over the whole box, nearest first.
        std::vector<Attempt> scan = scanBox();
        std::ranges::stable_sort(scan, {}, [&](const Attempt& a) { return (placeOf(a) - placeOf(first)).norm(); });
        scan.insert(scan.begin(), first);
        std::erase_if(scan, [](const Attempt& attempt) { return attempt.misses.empty(); });
        if (scan.empty()) {
            return first;
        }
        // 2. One goal is met somewhere between two attempts on either side of it.
        Attempt best = scan.front();
        const auto across = std::ranges::find_if(scan, [&](const Attempt& a) { return signOf(a) != signOf(best); });
        if (best.misses.size() == 1 && across != scan.end()) {
            best = bisect(best, *across);
        }
        // 3. Otherwise go downhill, from here and from the most promising places.
        std::stable_sort(scan.begin() + 1, scan.end(), [](auto& a, auto& b) { return a.cost() < b.cost(); });
        scan.front() = best;
        for (std::size_t index = 0; index < std::min<std::size_t>(scan.size(), 4) && !best.close; ++index) {
            keepBetter(best, descend(descend(scan[index], true), false));
        }
        // 4. Whole numbers and metrics that move in steps have no slope to follow.
        return shorten(feelAround(std::move(best)));
    }

private:
    static bool keepBetter(Attempt& best, Attempt other) {
        const bool better = other.cost() < best.cost() * (1 - 1e-9);
        if (better) {
            best = std::move(other);
        }
        return better;
    }

    [[nodiscard]] Place placeOf(const Attempt& attempt) const {
        return Place::NullaryExpr(size_, [&](Eigen::Index i) { return shareAt(ranges_[i], attempt.numbers[i]); });
    }

    [[nodiscard]] std::vector<double> numbersAt(const Place& place) const {
        std::vector<double> numbers(size_);
        for (Eigen::Index index = 0; index < size_; ++index) {
            numbers[index] = numberAt(ranges_[index], place[index]);
        }
        return numbers;
    }

    Attempt at(const std::vector<double>& numbers) {
        const auto [known, isNew] = known_.try_emplace(numbers);
        if (isNew) {
            // How long a search takes is not known, so the bar only ever nears its end.
            run_.report(1 - std::exp(-static_cast<double>(known_.size()) / (50.0 * static_cast<double>(size_))));
            known->second = attempt_(numbers, run_.partOf(1));
        }
        return known->second;
    }

    /// One value moved by a share of its range, and a whole number by at least 1.
    Attempt nudged(const Attempt& from, Eigen::Index index, double share) {
        const SearchRange& range = ranges_[index];
        std::vector<double> numbers = from.numbers;
        numbers[index] = numberAt(range, shareAt(range, numbers[index]) + share);
        if (range.whole && numbers[index] == from.numbers[index]) {
            numbers[index] = std::clamp(numbers[index] + std::copysign(1.0, share), range.low, range.high);
        }
        return at(numbers);
    }

    std::vector<Attempt> scanBox() {
        constexpr int steps = 16;
        std::set<std::vector<double>> points;
        for (int step = 0; step <= steps; ++step) {
            points.insert(numbersAt(Place::Constant(size_, static_cast<double>(step) / steps)));
        }
        // This engine's numbers are fixed by the standard.
        std::minstd_rand random;
        for (Eigen::Index count = 0; count < steps * (size_ - 1); ++count) {
            Place place(size_);
            for (double& share : place) {
                // A third of them lie on a wall, where the extremes usually are.
                share = std::clamp(1.5 * static_cast<double>(random()) / std::minstd_rand::max() - 0.25, 0.0, 1.0);
            }
            points.insert(numbersAt(place));
        }
        const std::vector<std::vector<double>> listed(points.begin(), points.end());
        std::vector<Attempt> scan(listed.size());
        run_.partOf(1).forEach(scan.size(),
                               [&](std::size_t i, const Run& part) { scan[i] = attempt_(listed[i], part); });
        for (const Attempt& attempt : scan) {
            known_.emplace(attempt.numbers, attempt);
        }
        return scan;
    }

    Attempt bisect(Attempt near, Attempt far) {
        // Within a bound any place will do, so a few halvings bring it near enough to the start.
        for (int step = 0; step < (far.rough ? 16 : 60) && (signOf(far) != 0 || step < 10); ++step) {
            Attempt middle = at(numbersAt((placeOf(near) + placeOf(far)) / 2));
            if (middle.close && signOf(middle) != 0) {
                return middle;
            }
            if (middle.misses.empty() || middle.numbers == near.numbers || middle.numbers == far.numbers) {
                break;
            }
            (signOf(middle) == signOf(near) ? near : far) = std::move(middle);
        }
        return near.cost() <= far.cost() ? near : far;
    }

    /// How each miss changes along each range. One that may not move, or would leave the box, has no slope.
    Eigen::MatrixXd slopesAt(const Attempt& here, const Eigen::VectorXd& misses, bool movesWhole) {
        const Place place = placeOf(here);
        Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(misses.size(), size_);
        for (Eigen::Index index = 0; index < size_; ++index) {
            if (ranges_[index].whole && !movesWhole) {
                continue;
            }
            const Attempt there = nudged(here, index, std::copysign(here.rough ? 0.02 : 1e-6, 0.5 - place[index]));
            const double distance = placeOf(there)[index] - place[index];
            if (there.misses.empty() || distance == 0) {
                continue;
            }
            const Eigen::VectorXd slope =
                (Eigen::VectorXd::Map(there.misses.data(), misses.size()) - misses) / distance;
            const double uphill = slope.dot(misses);
            if ((place[index] > 0 || uphill < 0) && (place[index] < 1 || uphill > 0)) {
                slopes.col(index) = slope;
            }
        }
        return slopes;
    }

    /// Levenberg and Marquardt's least squares.
    Attempt descend(Attempt here, bool movesWhole) {
        double damping = 1e-4;
        for (int step = 0; step < 40 && !here.close && !here.misses.empty(); ++step) {
            const Eigen::VectorXd misses = Eigen::VectorXd::Map(here.misses.data(), std::ssize(here.misses));
            const Eigen::MatrixXd slopes = slopesAt(here, misses, movesWhole);
            const Eigen::MatrixXd curvature = slopes.transpose().lazyProduct(slopes);
            const double before = here.cost();
            for (int tries = 0; tries < 8 && curvature.trace() > 0 && here.cost() == before; ++tries) {
                Eigen::MatrixXd damped = curvature;
                damped.diagonal().array() += damping * curvature.trace();
                const Place move = damped.ldlt().solve(slopes.transpose().lazyProduct(misses).eval());
                const bool better = move.allFinite() && keepBetter(here, at(numbersAt(placeOf(here) - move)));
                damping = better ? std::max(damping / 10, 1e-14) : std::max(damping * 10, 1e-6);
            }
            if (here.cost() > before * (1 - 1e-4)) {
                break;
            }
        }
        return here;
    }

    /// A compass search. After a whole number moves, the others make up for it.
    Attempt feelAround(Attempt best) {
        double share = 0.125;
        for (int round = 0; round < 200 && !best.close && share > (best.rough ? 1e-3 : 1e-7); ++round) {
            bool moved = false;
            for (Eigen::Index index = 0; index < size_; ++index) {
                for (const double way : {share, -share}) {
                    Attempt next = nudged(best, index, way);
                    moved = keepBetter(best, ranges_[index].whole ? descend(std::move(next), false) : next) || moved;
                }
            }
            share /= moved ? 1 : 4;
        }
        return best;
    }

    /// Rounded to so many digits, then moved by `units` of the last.
    [[nodiscard]] double withDigits(const Attempt& attempt, Eigen::Index index, int digits, int units) const {
        const double exact = attempt.numbers[index];
        if (ranges_[index].whole || exact == start_[index] || exact == 0) {
            return exact;
        }
        const double unit = std::pow(10, std::floor(std::log10(std::abs(exact))) + 1 - digits);
        const double number = parseNumber(fmt::format("{:.{}g}", exact + units * unit, digits)).value_or(exact);
        return std::clamp(number, ranges_[index].low, ranges_[index].high);
    }

    /// Puts back the values that need not have moved, and gives the rest the fewest digits that do as well.
    Attempt shorten(Attempt best) {
        constexpr int mostDigits = 15;
        const double allowed = best.cost() * (1 + 1e-6);
        const auto accepts = [&](const std::vector<double>& numbers) {
            const bool fine = at(numbers).cost() <= allowed;
            best = fine ? at(numbers) : best;
            return fine;
        };
        const auto acceptsOne = [&](Eigen::Index index, double number) {
            std::vector<double> numbers = best.numbers;
            numbers[index] = number;
            return accepts(numbers);
        };
        for (Eigen::Index index = 0; index < size_; ++index) {
            acceptsOne(index, start_[index]);
        }
        // Values that make up for each other can only be rounded together.
        std::vector<double> rounded(size_);
        for (int digits = 1; digits <= mostDigits && size_ > 1; ++digits) {
            for (Eigen::Index index = 0; index < size_; ++index) {
                rounded[index] = withDigits(best, index, digits, 0);
            }
            if (accepts(rounded)) {
                break;
            }
        }
        for (Eigen::Index index = 0; index < size_; ++index) {
            bool done = false;
            for (int digits = 1; digits <= mostDigits && !done; ++digits) {
                done = std::ranges::any_of(std::array{0, 1, -1}, [&](int units) {
                    return acceptsOne(index, withDigits(best, index, digits, units));
                });
            }
        }
        return best;
    }

    const std::vector<SearchRange>& ranges_;
    const std::vector<double>& start_;
    Eigen::Index size_;
    const Attempter& attempt_;
    const Run& run_;
    std::map<std::vector<double>, Attempt> known_;
};

} // namespace

double Attempt::cost() const {
    if (misses.empty()) {
        return std::numeric_limits<double>::infinity();
    }
    return close ? 0 : std::inner_product(misses.begin(), misses.end(), misses.begin(), 0.0);
}

Attempt searchGoals(const std::vector<SearchRange>& ranges, const std::vector<double>& start, const Attempter& attempt,
                    const Run& run) {
    return GoalSearch(ranges, start, attempt, run).search();
}

} // namespace steelyard
