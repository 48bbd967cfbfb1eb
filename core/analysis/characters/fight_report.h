#pragma once

#include "core/analysis/result.h"
#include "core/equipment/fight.h"

namespace steelyard::equipment {

/// The runs of one loadout. Each list has a number for every run.
struct FightSamples {
    struct OfEffect {
        std::vector<double> triggers;
        std::vector<double> damage;
    };

    const Loadout* loadout = nullptr;
    /// Before any effect acts.
    Swing swing;
    std::vector<double> damage;
    std::vector<double> attacks;
    std::vector<double> hits;
    std::vector<double> crits;
    std::vector<double> kills;
    std::vector<double> hitDamage;
    std::vector<double> critDamage;
    /// Below 0 where the run ended first.
    std::vector<double> timeToKill;
    /// Those that it wears, with their copies added up.
    std::map<Ref<Effect>, OfEffect> effects;
    /// For each equal part of the fight, the damage dealt by its end, in the first runs only.
    std::vector<std::vector<double>> timeline;
};

/// `enemy` is null for a target that never dies.
Result reportFights(const Content& content, const std::vector<FightSamples>& sides, const Enemy* enemy, double seconds);

} // namespace steelyard::equipment
