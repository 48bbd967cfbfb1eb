#pragma once

// A character attacks for some time. When a group of enemies is dead, another like it steps in.

#include "core/equipment/combat.h"
#include "core/equipment/effect.h"
#include "core/support/random.h"

#include <functional>
#include <stop_token>

namespace steelyard::equipment {

/// What happened in one run. Damage counts in full, also where it is more than an enemy had left.
struct FightLog {
    struct OfEffect {
        /// Calls of its hooks in which it did something.
        std::int64_t triggers = 0;
        double damage = 0;
    };

    std::int64_t attacks = 0;
    std::int64_t hits = 0;
    std::int64_t crits = 0;
    std::int64_t kills = 0;
    /// Of the hits, as if none had been critical.
    double hitDamage = 0;
    /// What critical hits added to that.
    double critDamage = 0;
    /// As Character::effects() lists them.
    std::vector<OfEffect> effects;
    /// When the first group was dead.
    std::optional<double> timeToKill;
    /// The damage dealt by the end of each of the equal parts of the run.
    std::vector<double> timeline;
};

/// For one thread at a time; the content, the rules and the enemy must outlive it.
class Fight {
public:
    /// Starts an effect afresh. `seed` is for its own random numbers, and the arena outlives it.
    using EffectMaker = std::function<std::unique_ptr<ActiveEffect>(Ref<Effect>, Arena&, std::uint64_t seed)>;

    struct Plan {
        double seconds = 60;
        std::uint64_t seed = 1;
        int timelineParts = 0;
        std::stop_token stop;
    };

    Fight(const Content& content, Character character, const CombatRules& rules, const Enemy& enemy, EffectMaker maker);

    /// Nothing of one run reaches another, so the log depends only on the plan and the run's number.
    FightLog play(const Plan& plan, std::uint64_t run);

private:
    class Bout;

    const Content& content_;
    Character character_;
    const CombatRules& rules_;
    const Enemy& enemy_;
    Combat combat_;
    EffectMaker maker_;
};

} // namespace steelyard::equipment
