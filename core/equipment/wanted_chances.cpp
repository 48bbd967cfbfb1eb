#include "core/equipment/wanted_chances.h"

#include "core/equipment/odds.h"
#include "core/equipment/weights.h"
#include "core/support/error.h"
#include "core/support/numbers.h"

#include <cmath>
#include <numeric>

namespace steelyard::equipment {
namespace {

double logOdds(double chance) {
    const double held = std::clamp(chance, 1e-300, 1 - 1e-15);
    return std::log(held / (1 - held));
}

double dotProduct(const std::vector<double>& left, const std::vector<double>& right) {
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

/// Broyden's estimate of the inverse Jacobian, kept as the identity plus its updates. The identity is exact for one
/// draw and one unknown, where the odds of an affix are in proportion to its weight.
class InverseSlope {
public:
    [[nodiscard]] std::vector<double> times(std::vector<double> vector) const {
        for (const auto& [correction, step] : updates_) {
            const double share = dotProduct(step, vector);
            for (std::size_t index = 0; index < vector.size(); ++index) {
                vector[index] += correction[index] * share;
            }
        }
        return vector;
    }

    void learn(const std::vector<double>& step, const std::vector<double>& change) {
        std::vector<double> correction = times(change);
        const double scale = dotProduct(step, correction);
        // More weight never lowers a chance, so an estimate that says so is dropped.
        if (!(scale > 1e-6 * dotProduct(step, step))) {
            updates_.clear();
            return;
        }
        for (std::size_t index = 0; index < step.size(); ++index) {
            correction[index] = (step[index] - correction[index]) / scale;
        }
        updates_.emplace_back(std::move(correction), step);
    }

private:
    std::vector<std::pair<std::vector<double>, std::vector<double>>> updates_;
};

class WeightSolver {
public:
    WeightSolver(Content content, const Blank& item, std::span<const WantedChance> wanted, std::span<const Rolled> kept,
                 std::stop_token stop)
        : content_(std::move(content)), item_(item), kind_(content_, content_.bases[item.base]),
          stop_(std::move(stop)) {
        for (const WantedChance& one : wanted) {
            goals_.push_back({one});
            for (const Rolled& rolled : leversOf(one.of, wanted)) {
                if (std::ranges::count(kept, rolled) == 0) {
                    goals_.back().levers.push_back({rolled, weightNow(rolled)});
                }
            }
        }
    }

    std::vector<NewWeight> solve() {
        if (worstGoal(chances(), 1) == nullptr) {
            return {};
        }
        const std::vector<Goal> asWritten = goals_;
        std::ranges::for_each(goals_, [this](Goal& goal) { prepare(goal); });
        search();
        // Whole numbers if they will do.
        constexpr int mostDecimals = 15;
        for (int decimals = 0; decimals <= mostDecimals; ++decimals) {
            if (roundTo(decimals) && worstGoal(chances(), 1) == nullptr) {
                break;
            }
        }
        std::vector<NewWeight> changed;
        for (const Goal& goal : asWritten) {
            for (const auto& [rolled, before] : goal.levers) {
                if (weightNow(rolled) != before) {
                    changed.push_back({rolled, weightNow(rolled)});
                }
            }
        }
        return changed;
    }

private:
    /// A chance, and the weights that are scaled together to reach it.
    struct Goal : WantedChance {
        std::vector<NewWeight> levers;
        double logScale = 0;
    };

    [[nodiscard]] std::vector<Rolled> leversOf(const Rolled& rolled, std::span<const WantedChance> wanted) const {
        const Affix& affix = content_.affixes[rolled.affix];
        if (rolled.tier || affix.weight) {
            return {rolled};
        }
        std::vector<Rolled> tiers;
        for (int tier = 0; tier < std::ssize(affix.tiers); ++tier) {
            if (std::ranges::count(wanted, Rolled{rolled.affix, tier}, &WantedChance::of) == 0) {
                tiers.push_back({rolled.affix, tier});
            }
        }
        return tiers;
    }

    [[nodiscard]] double weightNow(const Rolled& rolled) const {
        const Affix& affix = content_.affixes[rolled.affix];
        return rolled.tier ? tierWeight(content_, affix, affix.tiers[*rolled.tier], kind_) : *affixWeight(affix, kind_);
    }

    void setWeight(const Rolled& rolled, double weight) {
        Affix& affix = content_.affixes.items[rolled.affix.index];
        (rolled.tier ? affix.tiers[*rolled.tier].weight : affix.weight) = Weight{{"", weight}};
    }

    void scale(const Goal& goal) {
        for (const auto& [rolled, weight] : goal.levers) {
            setWeight(rolled, goal.chance > 0 ? std::min(weight * std::exp(goal.logScale), heaviestWeight) : 0);
        }
    }

    [[nodiscard]] Path pathOf(const Rolled& rolled) const {
        const Affix& affix = content_.affixes[rolled.affix];
        return rolled.tier ? Path{"affixes", affix.id, "tiers", affix.tiers[*rolled.tier].id}
                           : Path{"affixes", affix.id};
    }

    void prepare(Goal& goal) {
        // Nothing scales up from 0.
        if (std::ranges::all_of(goal.levers, [](const NewWeight& lever) { return lever.weight == 0; })) {
            std::ranges::for_each(goal.levers, [](NewWeight& lever) { lever.weight = 1; });
        }
        scale(goal);
    }

    [[nodiscard]] std::vector<double> chances() const {
        if (stop_.stop_requested()) {
            throw Cancelled();
        }
        const auto odds = exactOdds(content_, sourceOf(content_, {item_.base, item_.rarity, item_.level}), {});
        if (!odds) {
            throw Error(Core::tr("this pool is too tangled for exact odds, so a chance cannot be set; type a weight"));
        }
        std::vector<double> found;
        found.reserve(goals_.size());
        for (const Goal& goal : goals_) {
            const int affix = goal.of.affix.index;
            found.push_back(goal.of.tier ? odds->tiers[affix][*goal.of.tier] : odds->affixes[affix]);
        }
        return found;
    }

    /// The one that is furthest out, if any is by more than `slack` of its tolerance.
    [[nodiscard]] const Goal* worstGoal(const std::vector<double>& found, double slack) const {
        const Goal* worst = nullptr;
        for (std::size_t index = 0; index < goals_.size(); ++index) {
            const double miss = std::abs(found[index] - goals_[index].chance) / chanceTolerance(goals_[index].chance);
            if (miss > slack) {
                slack = miss;
                worst = &goals_[index];
            }
        }
        return worst;
    }

    /// What each goal's log odds lack.
    [[nodiscard]] std::vector<double> shortfalls(std::vector<double> found) const {
        for (std::size_t index = 0; index < goals_.size(); ++index) {
            const Goal& goal = goals_[index];
            found[index] = goal.chance > 0 && !goal.levers.empty() ? logOdds(goal.chance) - logOdds(found[index]) : 0;
        }
        return found;
    }

    void refuseTheImpossible(const std::vector<double>& found) const {
        for (std::size_t index = 0; index < goals_.size(); ++index) {
            const Goal& goal = goals_[index];
            const Message why = goal.chance > 0 ? whyBlocked(content_, item_, goal.of.affix, goal.of.tier) : Message();
            if (!why.empty()) {
                throw Error(Core::tr("%1 cannot roll on this item: %2").arg(pathOf(goal.of).str(), why));
            }
            if (goal.chance >= 1 && found[index] < 1) {
                throw Error(Core::tr("no weight makes %1 certain while others can roll").arg(pathOf(goal.of).str()));
            }
        }
    }

    void search() {
        constexpr int mostRounds = 150;
        constexpr double longestStep = 1.5;
        constexpr double furthestScale = 30;
        std::vector<double> found = chances();
        refuseTheImpossible(found);
        InverseSlope inverse;
        // Far inside the tolerance, so that rounding finds a whole number where there is one.
        for (int round = 0; round < mostRounds && worstGoal(found, 1e-3) != nullptr; ++round) {
            std::vector<double> change = shortfalls(found);
            std::vector<double> step = inverse.times(change);
            const double longest = std::abs(std::ranges::max(step, {}, [](double part) { return std::abs(part); }));
            for (std::size_t index = 0; index < goals_.size(); ++index) {
                Goal& goal = goals_[index];
                const double next = goal.logScale + step[index] * longestStep / std::max(longest, longestStep);
                step[index] = std::clamp(next, -furthestScale, furthestScale) - goal.logScale;
                goal.logScale += step[index];
                scale(goal);
            }
            if (!(dotProduct(step, step) > 0)) {
                break;
            }
            found = chances();
            std::ranges::transform(change, shortfalls(found), change.begin(), std::minus{});
            inverse.learn(step, change);
        }
        if (const Goal* worst = worstGoal(found, 0.5)) {
            throw Error((goals_.size() == 1
                             ? Core::tr("no weight gives %1 a chance of %2; the nearest is %3")
                             : Core::tr("no weights give %1 a chance of %2 and keep the other chances; it came to %3"))
                            .arg(pathOf(worst->of).str(), percentText(worst->chance),
                                 percentText(found[worst - goals_.data()])));
        }
    }

    /// Says whether the weights that were scaled together are still in proportion.
    bool roundTo(int decimals) {
        const double unit = std::pow(10.0, decimals);
        bool faithful = true;
        for (const Goal& goal : goals_) {
            scale(goal);
            for (const auto& [rolled, before] : goal.levers) {
                const double exact = weightNow(rolled);
                const double rounded = std::round(exact * unit) / unit;
                const bool unmoved = std::abs(exact - before) <= before * 1e-6;
                faithful = faithful && (unmoved || std::abs(rounded - exact) <= exact * 0.005);
                setWeight(rolled, unmoved ? before : rounded);
            }
        }
        return faithful;
    }

    Content content_;
    Blank item_;
    BaseKind kind_;
    std::stop_token stop_;
    std::vector<Goal> goals_;
};

} // namespace

bool isOpenTo(const Content& content, const Affix& affix, std::optional<int> tier, const BaseKind& kind,
              Ref<Rarity> rarity, int level) {
    const auto isEligible = [&](const Tier& one) {
        return isWithinLevels(one, level) && tierWeight(content, affix, one, kind) > 0;
    };
    return obstacleOn(content, affix, kind) == Obstacle::None && obstacleOn(content, affix, rarity) == Obstacle::None &&
           (tier ? isEligible(affix.tiers[*tier]) : std::ranges::any_of(affix.tiers, isEligible));
}

double chanceTolerance(double wanted) {
    return std::clamp(wanted * 1e-3, 1e-15, 2e-5);
}

std::vector<NewWeight> weightsFor(Content content, const Blank& item, std::span<const WantedChance> wanted,
                                  std::span<const Rolled> kept, const std::stop_token& stop) {
    return WeightSolver(std::move(content), item, wanted, kept, stop).solve();
}

} // namespace steelyard::equipment
