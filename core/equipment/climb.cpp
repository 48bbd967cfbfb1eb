#include "core/equipment/climb.h"

#include "core/support/error.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

#include <bit>

namespace steelyard::equipment {
namespace {

using Amount = Expenses::Amount;
using Branch = Expenses::Branch;

/// An item gains one level at a time and arrives with no failures to its name, so passing a level is the same
/// random cost whenever it happens. A setback costs the passages of the levels lost, and then the level starts afresh.
class ClimbPlanner {
public:
    ClimbPlanner(AttemptRules& rules, Expenses& expenses, double negligible, const std::function<void()>& poll)
        : rules_(rules), expenses_(expenses), negligible_(negligible), poll_(poll) {}

    /// From `level` to the next, for an item that has just been lowered `drops` times in a row.
    Amount passage(int level, int drops) {
        if (const auto known = passages_.find({level, drops}); known != passages_.end()) {
            return known->second;
        }
        const Stay stay = stayAt(level, drops);
        Amount amount = stay.passed.amount;
        if (drops == 0) {
            if (stay.passed.chance == 0) {
                throw impassable(level);
            }
            amount = expenses_.sum(expenses_.repeated(stay.setBack, stay.passed.chance), amount);
        } else if (stay.setBack.chance > 0) {
            const Branch afresh{stay.setBack.chance, expenses_.sum(stay.setBack.amount, passage(level, 0))};
            amount = expenses_.either(stay.passed, afresh).amount;
        }
        return passages_[{level, drops}] = amount;
    }

private:
    /// How some attempts in a row at one level end.
    struct Stay {
        Branch passed;
        /// With the climb back to the level.
        Branch setBack;
        /// All failed, and kept the level.
        Branch kept;
    };

    [[nodiscard]] Error impassable(int level) const {
        return Error(
            Core::tr("level %1 of %2 cannot be passed: its chance of success is 0").arg(level, rules_.track().id),
            rules_.successPath(level));
    }

    void checkSize() const {
        if (poll_) {
            poll_();
        }
        if (expenses_.steps().size() > limits::upgradeAttempts) {
            throw Error(Core::tr("%1 has too many different attempts to work out, over %2; lower its `max_level` or "
                                 "its `pity_drops`")
                            .arg(rules_.track().id, roundedText(limits::upgradeAttempts)),
                        {"upgrades", rules_.track().id});
        }
    }

    Amount pay(double attempts, bool destroys, const Costs& costs) {
        std::vector<double> values{attempts, destroys ? 1.0 : 0.0};
        values.insert(values.end(), costs.begin(), costs.end());
        return expenses_.fixed(values);
    }

    /// The passages from one level to another, as blocks of a power of two that many such climbs share.
    Amount passages(unsigned from, unsigned to) {
        if (to - from <= 1) {
            return to == from ? Expenses::nothing : passage(static_cast<int>(from), 0);
        }
        if (const auto known = climbs_.find({from, to}); known != climbs_.end()) {
            return known->second;
        }
        const unsigned middle = to - std::min(1U << std::countr_zero(to), std::bit_floor(to - from - 1));
        const Amount lower = passages(from, middle);
        return climbs_[{from, to}] = expenses_.sum(lower, passages(middle, to));
    }

    Amount climbBack(int from, int drops, int to) {
        if (drops == 0) {
            return passages(from, to);
        }
        const Amount first = passage(from, drops);
        return expenses_.sum(first, passages(from + 1, to));
    }

    Stay once(const Attempt& attempt, int level, int drops) {
        checkSize();
        Stay stay{.passed = {attempt.success}};
        for (const Attempt::Failure& failure : attempt.failures) {
            const Amount extra = pay(0, failure.destroys, failure.cost);
            if (failure.to == level && !failure.destroys) {
                stay.kept = expenses_.either(stay.kept, {failure.chance, extra});
            } else {
                const int dropsThen = failure.destroys ? 0 : std::min(drops + 1, rules_.mostDrops());
                const Amount back = expenses_.sum(extra, climbBack(failure.to, dropsThen, level));
                stay.setBack = expenses_.either(stay.setBack, {failure.chance, back});
            }
        }
        return after({1, pay(1, false, attempt.cost)}, stay);
    }

    Stay after(Branch before, const Stay& stay) {
        const auto following = [&](Branch branch) -> Branch {
            const double chance = before.chance * branch.chance;
            return {chance, chance > 0 ? expenses_.sum(before.amount, branch.amount) : Expenses::nothing};
        };
        return {following(stay.passed), following(stay.setBack), following(stay.kept)};
    }

    Stay then(const Stay& first, const Stay& second) {
        const Stay rest = after(first.kept, second);
        return {expenses_.either(first.passed, rest.passed), expenses_.either(first.setBack, rest.setBack), rest.kept};
    }

    /// By doubling, so that a distant pity is no more work than a near one.
    Stay thenTimes(Stay first, Stay each, int times) {
        for (; times > 0; times /= 2) {
            first = times % 2 == 1 ? then(first, each) : first;
            each = times > 1 ? then(each, each) : each;
        }
        return first;
    }

    Stay forever(const Stay& each, int level) {
        const double wayOut = each.passed.chance + each.setBack.chance;
        if (wayOut == 0) {
            throw impassable(level);
        }
        return after({1 / wayOut, expenses_.repeated(each.kept, wayOut)}, {each.passed, each.setBack});
    }

    Stay stayAt(int level, int drops) {
        const std::vector<Attempt> row = rules_.attemptsInARow(level, drops);
        const std::optional<int> pity = rules_.pity(level);
        Stay last = once(row.front(), level, drops);
        if (row.size() == 1 && drops == 0 && !pity) {
            return forever(last, level);
        }
        Stay stay = last;
        const auto goesOn = [&] { return stay.kept.chance > negligible_ * stay.passed.chance; };
        // Keeping the level ends a run of drops.
        for (std::size_t fails = 1; fails < row.size() && goesOn(); ++fails) {
            last = once(row[fails], level, 0);
            stay = then(stay, last);
        }
        if (!goesOn()) {
            return stay;
        }
        last = row.size() == 1 && drops > 0 ? once(row.front(), level, 0) : last;
        if (!pity) {
            return then(stay, forever(last, level));
        }
        stay = thenTimes(stay, last, *pity - 1 - static_cast<int>(row.size()));
        return then(stay, once(rules_.attempt(level, *pity - 1), level, 0));
    }

    AttemptRules& rules_;
    Expenses& expenses_;
    double negligible_;
    const std::function<void()>& poll_;
    /// By level and drops.
    std::map<std::pair<int, int>, Amount> passages_;
    /// By first and last level.
    std::map<std::pair<unsigned, unsigned>, Amount> climbs_;
};

} // namespace

Climb planClimb(AttemptRules& rules, int from, int to, double negligible, const std::function<void()>& poll) {
    Climb climb{Expenses(Climb::firstCurrency + rules.currencies().size()), {Expenses::nothing}};
    ClimbPlanner planner(rules, climb.expenses, negligible, poll);
    for (int level = from; level < to; ++level) {
        climb.totals.push_back(climb.expenses.sum(climb.totals.back(), planner.passage(level, 0)));
    }
    return climb;
}

} // namespace steelyard::equipment
