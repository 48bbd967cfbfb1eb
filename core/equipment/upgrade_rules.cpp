#include "core/equipment/upgrade_rules.h"

#include "core/support/error.h"
#include "core/support/numbers.h"

#include <cmath>
#include <set>

namespace steelyard::equipment {
namespace {

constexpr double formulaNoise = 1e-9;

/// Whether this is what a subtraction such as `0.9 - 0.3 * 3` leaves in place of 0: the last few bits of a number
/// near 1. A chance that is truly so small has more digits.
bool isLeftOver(double value, const Formula& formula) {
    return value < 1e-15 && std::fmod(value, 0x1p-62) == 0 && formula.text().find('-') != std::string::npos;
}

bool anyReadsFails(const CostFormulas& costs) {
    return std::ranges::any_of(costs, [](const auto& cost) { return cost.second.reads("fails"); });
}

} // namespace

bool canKeepLevel(const Attempt& attempt, int level) {
    return std::ranges::any_of(
        attempt.failures, [&](const Attempt::Failure& failure) { return failure.to == level && !failure.destroys; });
}

AttemptRules::AttemptRules(const UpgradeTrack& track) : track_(track) {
    for (const auto& [name, value] : track.params) {
        names_.push_back(name);
        inputs_.push_back(value);
    }
    std::set<std::string, IdLess> currencies;
    const auto noteCosts = [&](const CostFormulas& costs) {
        for (const auto& [currency, formula] : costs) {
            currencies.insert(currency);
        }
    };
    const auto note = [&](const UpgradeRules& rules) {
        mostDrops_ = std::max(mostDrops_, rules.pityDrops.value_or(0));
        if (rules.cost) {
            noteCosts(*rules.cost);
        }
        for (std::size_t index = 0; rules.onFail && index < rules.onFail->size(); ++index) {
            noteCosts((*rules.onFail)[index].cost);
        }
    };
    note(track);
    for (const auto& [range, rules] : track.levels) {
        note(rules);
    }
    currencies_.assign(currencies.begin(), currencies.end());
}

template <class Value>
AttemptRules::Applied<Value> AttemptRules::applied(std::optional<Value> UpgradeRules::* field, int level) const {
    if (auto after = track_.levels.lower_bound({.first = level + 1}); after != track_.levels.begin()) {
        if (const auto& [range, rules] = *--after; level <= range.last && rules.*field) {
            return {&*(rules.*field), &range};
        }
    }
    return {track_.*field ? &*(track_.*field) : nullptr};
}

Path AttemptRules::pathOf(const LevelRange* range) const {
    return range == nullptr ? Path{"upgrades", track_.id} : Path{"upgrades", track_.id, "levels", range->key};
}

Path AttemptRules::successPath(int level) const {
    return pathOf(applied(&UpgradeRules::success, level).range) / "success";
}

template <class PathOf>
double AttemptRules::evaluate(const Formula& formula, Bounds bounds, const PathOf& pathOf) {
    double value = formula.constant().value_or(0);
    try {
        if (!formula.constant()) {
            CompiledFormula& compiled = compiled_.try_emplace(formula.text(), formula, names_).first->second;
            value = compiled(inputs_);
            if (bounds == Bounds::Chance && (value < -formulaNoise || value > 1 + formulaNoise)) {
                throw Error(Core::tr("a chance must be from 0 to 1, but this is %1 when %2")
                                .arg(exactText(value), compiled.inputsText()));
            }
            if (bounds == Bounds::Cost && value < -formulaNoise) {
                throw Error(
                    Core::tr("a cost cannot be negative, but this is %1 when %2").arg(value, compiled.inputsText()));
            }
        }
    } catch (const Error& error) {
        throw Error(error.message(), pathOf());
    }
    if (bounds == Bounds::Chance) {
        return isLeftOver(value, formula) ? 0 : std::clamp(value, 0.0, 1.0);
    }
    return bounds == Bounds::Cost ? std::max(value, 0.0) : value;
}

template <class PathOf>
Costs AttemptRules::costsOf(const CostFormulas* formulas, const PathOf& pathOf) {
    Costs costs(currencies_.size());
    for (std::size_t index = 0; formulas != nullptr && index < costs.size(); ++index) {
        if (const auto found = formulas->find(currencies_[index]); found != formulas->end()) {
            costs[index] = evaluate(found->second, Bounds::Cost, [&] { return pathOf() / "cost" / found->first; });
        }
    }
    return costs;
}

std::vector<Attempt::Failure> AttemptRules::failuresAt(int level, double chance) {
    const auto onFail = applied(&UpgradeRules::onFail, level);
    std::vector<Attempt::Failure> failures;
    double shares = 0;
    for (std::size_t index = 0; onFail.value != nullptr && index < onFail.value->size(); ++index) {
        const FailureOutcome& outcome = (*onFail.value)[index];
        const auto path = [&] { return pathOf(onFail.range) / "on_fail" / index; };
        const double share = evaluate(outcome.chance, Bounds::Chance, [&] { return path() / "chance"; });
        if (share > 0) {
            const double fallback = outcome.destroy ? 0 : level;
            const double to =
                outcome.to ? evaluate(*outcome.to, Bounds::None, [&] { return path() / "to"; }) : fallback;
            failures.push_back({share, static_cast<int>(std::clamp<double>(floorForgiving(to), 0, level)),
                                outcome.destroy, costsOf(&outcome.cost, path)});
            shares += share;
        }
    }
    if (shares > 1 + formulaNoise) {
        throw Error(Core::tr("these are shares of the failures, but they add up to %1%, more than 100%, at level %2")
                        .arg(exactText(std::round(shares * 1e10) / 1e8), level),
                    pathOf(onFail.range) / "on_fail");
    }
    if (shares < 1 - 1e-14) {
        failures.push_back({1 - shares, level, false, Costs(currencies_.size())});
        shares = 1;
    }
    for (Attempt::Failure& failure : failures) {
        failure.chance *= chance / shares;
    }
    std::erase_if(failures, [](const Attempt::Failure& failure) { return failure.chance == 0; });
    return failures;
}

Attempt AttemptRules::attempt(int level, int fails, int drops) {
    inputs_[0] = level;
    inputs_[1] = std::min(fails, mostFails);
    const auto success = applied(&UpgradeRules::success, level);
    if (success.value == nullptr) {
        throw Error(Core::tr("the track needs a `success` chance for level %1").arg(level), pathOf(nullptr));
    }
    const int* dropsToPity = applied(&UpgradeRules::pityDrops, level).value;
    const std::optional<int> certainAt = pity(level);
    const bool certain = (certainAt && fails >= *certainAt - 1) || (dropsToPity != nullptr && drops >= *dropsToPity);
    const auto cost = applied(&UpgradeRules::cost, level);
    Attempt made{certain ? 1 : evaluate(*success.value, Bounds::Chance, [&] { return successPath(level); }),
                 costsOf(cost.value, [&] { return pathOf(cost.range); })};
    if (made.success < 1) {
        made.failures = failuresAt(level, 1 - made.success);
    }
    return made;
}

std::vector<Attempt> AttemptRules::attemptsInARow(int level, int drops) {
    std::vector<Attempt> row{attempt(level, 0, drops)};
    const int last = readsFails(level) ? mostFails : 0;
    for (int fails = 1; fails <= last && canKeepLevel(row.back(), level); ++fails) {
        row.push_back(attempt(level, fails));
    }
    while (row.size() > 1 && row.back() == row[row.size() - 2]) {
        row.pop_back();
    }
    return row;
}

bool AttemptRules::readsFails(int level) const {
    const Formula* success = applied(&UpgradeRules::success, level).value;
    const CostFormulas* cost = applied(&UpgradeRules::cost, level).value;
    const auto* onFail = applied(&UpgradeRules::onFail, level).value;
    const auto reads = [](const FailureOutcome& outcome) {
        return outcome.chance.reads("fails") || (outcome.to && outcome.to->reads("fails")) ||
               anyReadsFails(outcome.cost);
    };
    return success->reads("fails") || (cost != nullptr && anyReadsFails(*cost)) ||
           (onFail != nullptr && std::ranges::any_of(*onFail, reads));
}

std::optional<int> AttemptRules::pity(int level) const {
    const int* pity = applied(&UpgradeRules::pity, level).value;
    return pity == nullptr ? std::nullopt : std::optional(*pity);
}

std::optional<double> AttemptRules::bonus(int level) {
    const auto bonus = applied(&UpgradeRules::bonus, level);
    if (bonus.value == nullptr) {
        return std::nullopt;
    }
    inputs_[0] = level;
    inputs_[1] = 0;
    return evaluate(*bonus.value, Bounds::None, [&] { return pathOf(bonus.range) / "bonus"; });
}

} // namespace steelyard::equipment
