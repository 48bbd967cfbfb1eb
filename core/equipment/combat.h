#pragma once

// A pack's combat formulas, for one character against one enemy.

#include "core/equipment/character.h"
#include "core/support/path.h"

namespace steelyard::equipment {

/// What the formulas make of an attack.
struct Swing {
    double damage = 0;
    double interval = 1;
    double hitChance = 1;
    double critChance = 0;
    double critMultiplier = 1;
    double spread = 0;

    [[nodiscard]] double meanDps() const {
        return damage * hitChance * (1 + critChance * (critMultiplier - 1)) / interval;
    }
};

/// For one thread at a time; the content, the rules and the enemy must outlive it. Its functions throw Error, naming
/// the formula's path and inputs, for a result that is out of range.
class Combat {
public:
    Combat(const Content& content, const CombatRules& rules, const Enemy& enemy);

    Swing swing(Character& character);
    /// What damage of one of the `damage_types` is multiplied by.
    double factor(Character& character, std::string_view type);
    double enemyStat(Ref<Stat> stat) { return enemyStats_.value(stat); }

private:
    struct Input {
        enum class Kind { Level, EnemyLevel, EnemyHealth, Stat, EnemyStat };

        Kind kind = Kind::Stat;
        Ref<Stat> stat;
    };

    struct Rule {
        Path path;
        double least = 0;
        double most = 0;
        std::vector<Input> inputs;
        CompiledFormula formula;
    };

    [[nodiscard]] Input inputCalled(std::string_view name) const;
    [[nodiscard]] Rule compile(const Formula& formula, Path path, double least, double most) const;
    double read(const Input& input, Character& character);
    double evaluate(Rule& rule, Character& character);

    const Content& content_;
    const Enemy& enemy_;
    StatSheet enemyStats_;
    std::vector<std::pair<double Swing::*, Rule>> swingRules_;
    IdMap<Rule> damageTypes_;
    std::vector<double> values_;
};

} // namespace steelyard::equipment
