#pragma once

// What one attempt at an upgrade costs and does.

#include "core/equipment/content.h"
#include "core/support/path.h"

namespace steelyard::equipment {

/// An amount for each of AttemptRules::currencies().
using Costs = std::vector<double>;

struct Attempt {
    struct Failure {
        /// Of all attempts, not only of those that fail.
        double chance = 0;
        int to = 0;
        bool destroys = false;
        /// On top of the attempt's.
        Costs cost;

        bool operator==(const Failure&) const = default;
    };

    double success = 0;
    Costs cost;
    /// Every way to fail that can happen, keeping the level included.
    std::vector<Failure> failures;

    bool operator==(const Attempt&) const = default;
};

/// A track's formulas, ready to evaluate. Each thread needs its own, and the track must outlive it.
/// Its functions throw Error, naming the formula's path and inputs, for a result that is out of range.
class AttemptRules {
public:
    /// Formulas see `fails` stop here.
    static constexpr int mostFails = 1000;

    explicit AttemptRules(const UpgradeTrack& track);

    [[nodiscard]] const UpgradeTrack& track() const { return track_; }
    /// All that the track ever asks for, by ID.
    [[nodiscard]] const std::vector<std::string>& currencies() const { return currencies_; }

    /// The attempt after `fails` failures in a row at this level, or after `drops` in a row that lowered it.
    Attempt attempt(int level, int fails = 0, int drops = 0);
    /// The attempts in a row at a level, up to one that cannot keep the level or that is like all after it.
    /// With pity there may be more that are like the last, and then the certain one.
    std::vector<Attempt> attemptsInARow(int level, int drops = 0);

    [[nodiscard]] std::optional<int> pity(int level) const;
    /// More drops in a row than this make no difference anywhere on the track.
    [[nodiscard]] int mostDrops() const { return mostDrops_; }
    /// Percent added to an item at this level; none if the track does not say.
    std::optional<double> bonus(int level);

    /// The path of the level's `success`.
    [[nodiscard]] Path successPath(int level) const;

private:
    /// A field as it applies at one level.
    template <class Value>
    struct Applied {
        const Value* value = nullptr;
        /// Null for the track's own.
        const LevelRange* range = nullptr;
    };
    enum class Bounds { None, Chance, Cost };

    template <class Value>
    Applied<Value> applied(std::optional<Value> UpgradeRules::* field, int level) const;
    [[nodiscard]] Path pathOf(const LevelRange* range) const;
    template <class PathOf>
    double evaluate(const Formula& formula, Bounds bounds, const PathOf& pathOf);
    template <class PathOf>
    Costs costsOf(const CostFormulas* formulas, const PathOf& pathOf);
    std::vector<Attempt::Failure> failuresAt(int level, double chance);
    [[nodiscard]] bool readsFails(int level) const;

    const UpgradeTrack& track_;
    std::vector<std::string> currencies_;
    int mostDrops_ = 0;
    std::vector<std::string> names_{"level", "fails"};
    std::vector<double> inputs_{0, 0};
    /// By text, as many levels share one.
    std::map<std::string, CompiledFormula> compiled_;
};

/// Whether the attempt can fail and leave the item as it was.
bool canKeepLevel(const Attempt& attempt, int level);

} // namespace steelyard::equipment
