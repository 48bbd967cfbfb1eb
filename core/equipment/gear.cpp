#include "core/equipment/gear.h"

#include "core/equipment/upgrade_rules.h"
#include "core/equipment/values.h"
#include "core/support/error.h"

namespace steelyard::equipment {
namespace {

template <class Visit>
void forEachSetBonus(const Content& content, Outfit outfit, const Visit& visit) {
    for (const WornSet& worn : setsIn(content, outfit)) {
        for (const auto& [pieces, bonus] : content.sets[worn.set].bonuses) {
            if (pieces <= worn.pieces) {
                visit(worn.set, pieces, bonus);
            }
        }
    }
}

} // namespace

double rolledValue(const Modifier& modifier, RollQuality roll) {
    if (modifier.value) {
        return *modifier.value;
    }
    if (roll == RollQuality::Mean) {
        return meanValue(modifier);
    }
    return roll == RollQuality::Min ? lowestValue(modifier) : highestValue(modifier);
}

Gear GearMaker::make(Item item, RollQuality roll) {
    const Base& base = content_->bases[item.base];
    const double upgradeBonus = bonusOf(base, item.upgrade);
    Gear gear{std::move(item)};
    const auto addPart = [&](const Benefits& part, Term::Source source, int record) {
        for (const Modifier& modifier : part.modifiers) {
            const double bonus = modifier.op == Operation::Add ? upgradeBonus : 0;
            const double value = rolledValue(modifier, roll) * (1 + bonus / 100);
            gear.terms.push_back({modifier.stat, modifier.op, value, source, record, 0, -1, bonus});
        }
        gear.effects.insert(gear.effects.end(), part.effects.begin(), part.effects.end());
    };
    addPart(base, Term::Source::Base, gear.item.base.index);
    for (const Ref<Component> component : base.components) {
        addPart(content_->components[component], Term::Source::Component, component.index);
    }
    forEachValue(*content_, gear.item, [&](const ItemAffix& affix, const Modifier& modifier, double value) {
        gear.terms.push_back({modifier.stat, modifier.op, value, Term::Source::Affix, affix.affix.index, affix.tier});
    });
    for (const ItemAffix& affix : gear.item.affixes) {
        const auto& effects = content_->affixes[affix.affix].tiers[affix.tier].effects;
        gear.effects.insert(gear.effects.end(), effects.begin(), effects.end());
    }
    return gear;
}

double GearMaker::bonusOf(const Base& base, int upgrade) {
    if (!base.upgrade) {
        if (upgrade != 0) {
            throw Error(Core::tr("%1 cannot be at +%2: it has no upgrade track").arg(base.id, upgrade));
        }
        return 0;
    }
    const UpgradeTrack& track = content_->upgrades[base.upgrade];
    if (upgrade < 0 || upgrade > track.maxLevel) {
        throw Error(Core::tr("%1 cannot be at +%2: its upgrade track, %3, has a max_level of %4")
                        .arg(base.id, upgrade, track.id, track.maxLevel));
    }
    const std::pair key(base.upgrade, upgrade);
    if (!bonuses_.contains(key)) {
        bonuses_.emplace(key, AttemptRules(track).bonus(upgrade).value_or(0));
    }
    return bonuses_[key];
}

std::vector<WornSet> setsIn(const Content& content, Outfit outfit) {
    std::vector<WornSet> sets;
    for (auto gear = outfit.begin(); gear != outfit.end(); ++gear) {
        const Ref<Base> base = (*gear)->item.base;
        const Ref<ItemSet> set = content.bases[base].set;
        if (!set || std::any_of(outfit.begin(), gear, [&](const Gear* other) { return other->item.base == base; })) {
            continue;
        }
        auto place = std::ranges::lower_bound(sets, set, {}, &WornSet::set);
        if (place == sets.end() || place->set != set) {
            place = sets.insert(place, {set});
        }
        ++place->pieces;
    }
    return sets;
}

void gatherTerms(const Content& content, Outfit outfit, std::vector<Term>& terms) {
    terms.clear();
    for (int position = 0; position < std::ssize(outfit); ++position) {
        for (const Term& term : outfit[position]->terms) {
            terms.emplace_back(term).item = position;
        }
    }
    forEachSetBonus(content, outfit, [&](Ref<ItemSet> set, int pieces, const Benefits& bonus) {
        for (const Modifier& modifier : bonus.modifiers) {
            terms.push_back({modifier.stat, modifier.op, rolledValue(modifier, RollQuality::Mean), Term::Source::Set,
                             set.index, pieces});
        }
    });
}

std::vector<Ref<Effect>> effectsIn(const Content& content, Outfit outfit) {
    std::vector<Ref<Effect>> effects;
    for (const Gear* gear : outfit) {
        effects.insert(effects.end(), gear->effects.begin(), gear->effects.end());
    }
    forEachSetBonus(content, outfit, [&](Ref<ItemSet> /*set*/, int /*pieces*/, const Benefits& bonus) {
        effects.insert(effects.end(), bonus.effects.begin(), bonus.effects.end());
    });
    std::ranges::sort(effects);
    return effects;
}

} // namespace steelyard::equipment
