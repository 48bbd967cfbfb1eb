#include "core/analysis/gomoku/round_sample.h"

#include "core/analysis/statistics.h"

#include <cmath>
#include <numeric>
#include <set>

namespace steelyard::gomoku {

RoundSample::RoundSample(const PlayedGames& games, const Figure& figure) {
    for (const PlayedGame& game : games) {
        if (const auto value = figure(game)) {
            values_.push_back(*value);
            roundOf_.push_back(game.round);
        }
    }
}

double RoundSample::sum() const {
    return std::accumulate(values_.begin(), values_.end(), 0.0);
}

std::int64_t RoundSample::rounds() const {
    return std::ssize(std::set(roundOf_.begin(), roundOf_.end()));
}

double RoundSample::variance() const {
    const double average = sum() / games();
    std::map<std::int64_t, double> surplus;
    for (std::size_t index = 0; index < values_.size(); ++index) {
        surplus[roundOf_[index]] += values_[index] - average;
    }
    double squares = 0;
    for (const auto& [round, amount] : surplus) {
        squares += amount * amount;
    }
    const auto count = static_cast<double>(surplus.size());
    return squares * count / std::max(count - 1, 1.0) / (games() * games());
}

double RoundSample::worth() const {
    const auto fewest = static_cast<double>(rounds());
    if (sum() == 0 || sum() == games() || fewest == 1) {
        // Such games show nothing of how a round hangs together, so the worst is assumed.
        return fewest;
    }
    const double average = sum() / games();
    const double spread = variance();
    return spread > 0 ? std::round(std::clamp(average * (1 - average) / spread, fewest, games())) : games();
}

Metric RoundSample::share(std::string name) const {
    if (values_.empty()) {
        return {std::move(name), {}, Unit::Chance};
    }
    const double average = sum() / games();
    const double trials = worth();
    return {std::move(name), average, Unit::Chance, chanceInterval(average * trials, std::llround(trials))};
}

Metric RoundSample::count(std::string name) const {
    const Interval shares = share().interval.value_or(Interval{});
    return {std::move(name), sum(), Unit::Number, Interval{shares.low * games(), shares.high * games()}};
}

Metric RoundSample::mean(std::string name, Interval possible) const {
    if (values_.empty()) {
        return {std::move(name)};
    }
    const double average = sum() / games();
    const std::int64_t count = rounds();
    const Interval found = count > 1 ? meanInterval(average, variance() * static_cast<double>(count), count) : possible;
    return {std::move(name), average, Unit::Number,
            Interval{std::max(found.low, possible.low), std::min(found.high, possible.high)}};
}

Metric RoundSample::percentile(std::string name, int percent, Interval possible) const {
    if (values_.empty()) {
        return {std::move(name)};
    }
    std::vector<double> sorted = values_;
    std::ranges::sort(sorted);
    const double value = percentileOf(sorted, percent);
    RoundSample within = *this;
    std::ranges::transform(values_, within.values_.begin(), [&](double figure) { return figure <= value ? 1 : 0; });
    const double trials = within.worth();
    const Interval shares = chanceInterval(trials * percent / 100, std::llround(trials));
    const auto low = static_cast<std::size_t>(std::floor(shares.low * games()));
    const auto high = static_cast<std::size_t>(std::ceil(shares.high * games()));
    return {std::move(name), value, Unit::Number,
            Interval{low > 0 ? sorted[low - 1] : possible.low, high < sorted.size() ? sorted[high] : possible.high}};
}

} // namespace steelyard::gomoku
