#include "core/equipment/combat.h"

#include "core/support/error.h"

namespace steelyard::equipment {

Combat::Combat(const Content& content, const CombatRules& rules, const Enemy& enemy)
    : content_(content), enemy_(enemy), enemyStats_(content, enemy.stats) {
    const Path path{"combat_rules", rules.id};
    const auto add = [&](double Swing::* member, const Formula& formula, const char* key, double least, double most) {
        swingRules_.emplace_back(member, compile(formula, path / key, least, most));
    };
    add(&Swing::damage, rules.damage, "damage", 0, largestValue);
    add(&Swing::interval, rules.interval, "interval", 0.001, largestValue);
    add(&Swing::hitChance, rules.hitChance, "hit_chance", 0, 1);
    add(&Swing::critChance, rules.critChance, "crit_chance", 0, 1);
    add(&Swing::critMultiplier, rules.critMultiplier, "crit_multiplier", 0, largestValue);
    add(&Swing::spread, rules.spread, "spread", 0, 1);
    for (const auto& [type, formula] : rules.damageTypes) {
        damageTypes_.emplace(type, compile(formula, path / "damage_types" / type, 0, largestValue));
    }
}

Swing Combat::swing(Character& character) {
    Swing swing;
    for (auto& [member, rule] : swingRules_) {
        swing.*member = evaluate(rule, character);
    }
    return swing;
}

double Combat::factor(Character& character, std::string_view type) {
    if (const auto found = damageTypes_.find(type); found != damageTypes_.end()) {
        return evaluate(found->second, character);
    }
    std::vector<std::string> known;
    std::ranges::copy(damageTypes_ | std::views::keys, std::back_inserter(known));
    throw Error(withNearest(Core::tr("the combat rules have no '%1' among their damage_types").arg(type), type, known));
}

Combat::Input Combat::inputCalled(std::string_view name) const {
    constexpr std::string_view ofEnemy = "enemy.";
    if (!sameId(name.substr(0, ofEnemy.size()), ofEnemy)) {
        return {sameId(name, "level") ? Input::Kind::Level : Input::Kind::Stat, content_.stats.find(name)};
    }
    name.remove_prefix(ofEnemy.size());
    if (sameId(name, "level")) {
        return {Input::Kind::EnemyLevel};
    }
    return {sameId(name, "health") ? Input::Kind::EnemyHealth : Input::Kind::EnemyStat, content_.stats.find(name)};
}

Combat::Rule Combat::compile(const Formula& formula, Path path, double least, double most) const {
    std::vector<std::string> names;
    std::vector<Input> inputs;
    for (const Formula::Reading& reading : formula.readings()) {
        names.push_back(reading.name);
        inputs.push_back(inputCalled(reading.name));
    }
    return {std::move(path), least, most, std::move(inputs), {formula, names}};
}

double Combat::read(const Input& input, Character& character) {
    switch (input.kind) {
    case Input::Kind::Level:
        return character.wearer().level;
    case Input::Kind::EnemyLevel:
        return enemy_.level;
    case Input::Kind::EnemyHealth:
        return enemy_.health;
    case Input::Kind::EnemyStat:
        return enemyStats_.value(input.stat);
    case Input::Kind::Stat:
        break;
    }
    return character.stat(input.stat);
}

double Combat::evaluate(Rule& rule, Character& character) {
    values_.clear();
    for (const Input& input : rule.inputs) {
        values_.push_back(read(input, character));
    }
    double result = 0;
    try {
        result = rule.formula(values_);
    } catch (const Error& error) {
        throw Error(error.message(), rule.path);
    }
    constexpr double noise = 1e-12;
    if (result < rule.least - noise || result > rule.most + noise) {
        const bool low = result < rule.least;
        throw Error((low ? Core::tr("%1 is %2 when %3, but must be at least %4")
                         : Core::tr("%1 is %2 when %3, but must be at most %4"))
                        .arg(rule.path.back(), result, rule.formula.inputsText(), low ? rule.least : rule.most),
                    rule.path);
    }
    return std::clamp(result, rule.least, rule.most);
}

} // namespace steelyard::equipment
