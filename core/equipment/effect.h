#pragma once

// Between an effect and the fight that it is in. Fight is one Arena, and a game's own combat can be another.

#include "core/equipment/content.h"

namespace steelyard::equipment {

/// What one effect can see and do. Targets count the living enemies from 0, which is the one being attacked.
/// Any of these may throw Error.
class Arena {
public:
    struct Health {
        double left = 0;
        double full = 0;
    };

    virtual ~Arena() = default;

    /// In seconds.
    [[nodiscard]] virtual double time() const = 0;
    [[nodiscard]] virtual int enemies() const = 0;
    [[nodiscard]] virtual Health health(int target) const = 0;
    virtual double stat(Ref<Stat> stat) = 0;
    virtual double enemyStat(Ref<Stat> stat) = 0;

    /// `type` is one of the combat rules' `damage_types`, or empty for damage that nothing lessens.
    virtual void deal(double amount, std::string_view type, int target) = 0;
    /// Replaces this effect's earlier modifier of that stat and operation. `seconds` may be infinite.
    virtual void modify(Ref<Stat> stat, Operation op, double value, double seconds) = 0;
    /// The effect went off without dealing or modifying anything.
    virtual void trigger() = 0;
};

/// An effect at work, with whatever it remembers. Any of these may throw Error.
class ActiveEffect {
public:
    virtual ~ActiveEffect() = default;

    virtual void onEquip() = 0;
    /// Before it is known whether the attack hits.
    virtual void onAttack() = 0;
    /// After the hit's damage is dealt. What effects deal is never a hit.
    virtual void onHit(double damage, bool critical) = 0;
    virtual void onTick(double seconds) = 0;
    /// The enemy that was being attacked has died.
    virtual void onKill() = 0;
    /// Whether onTick() does anything.
    [[nodiscard]] virtual bool ticks() const = 0;
};

} // namespace steelyard::equipment
