#include "core/equipment/tooltip.h"

#include "core/equipment/values.h"
#include "core/support/numbers.h"

namespace steelyard::equipment {
namespace {

using Role = TooltipLine::Role;

Message rangeText(double low, double high) {
    return low == high ? Message(exactText(low)) : Core::tr("(%1 to %2)").arg(exactText(low), exactText(high));
}

Message describeSpan(const Content& content, const Modifier& modifier, double low, double high) {
    const bool lowers = low < 0 && high <= 0;
    const Message size = lowers ? rangeText(std::abs(high), -low) : rangeText(low, high);
    const std::string& stat = content.stats[modifier.stat].label();
    const char* sign = lowers ? "-" : "+";
    if (modifier.op == Operation::More) {
        return (lowers ? Core::tr("%1% less %2") : Core::tr("%1% more %2")).arg(size, stat);
    }
    return (modifier.op == Operation::Add ? Core::tr("%1%2 %3") : Core::tr("%1%2% %3")).arg(sign, size, stat);
}

void addBaseLines(const Content& content, const Benefits& part, std::vector<TooltipLine>& lines) {
    for (const Modifier& modifier : part.modifiers) {
        lines.push_back(
            {Role::BaseModifier, describeSpan(content, modifier, lowestValue(modifier), highestValue(modifier))});
    }
    for (const Ref<Effect> effect : part.effects) {
        lines.push_back({Role::BaseModifier, content.effects[effect].label()});
    }
}

/// By type and then by affix, so that like items read alike whatever the order of the draw.
void addAffixLines(const Content& content, const Item& item, std::vector<TooltipLine>& lines) {
    std::map<std::pair<Ref<AffixType>, Ref<Affix>>, std::vector<TooltipLine>> sorted;
    auto value = item.values.begin();
    for (const ItemAffix& held : item.affixes) {
        const Affix& affix = content.affixes[held.affix];
        const Tier& tier = affix.tiers[held.tier];
        const Message source = Core::tr("%1: %2").arg(affix.label(), tier.label());
        std::vector<TooltipLine>& own = sorted[{affix.type, held.affix}];
        for (const Modifier& modifier : tier.modifiers) {
            const double low = lowestValue(modifier);
            const double high = highestValue(modifier);
            own.push_back({Role::Affix, describeModifier(content, modifier, *value++),
                           low == high ? source : Core::tr("%1 %2").arg(source, rangeText(low, high))});
        }
        for (const Ref<Effect> effect : tier.effects) {
            own.push_back({Role::Affix, content.effects[effect].label(), source});
        }
        if (own.empty()) {
            own.push_back({Role::Affix, affix.label(), source});
        }
    }
    for (const auto& [order, own] : sorted) {
        lines.insert(lines.end(), own.begin(), own.end());
    }
}

void addRequirementLines(const Content& content, const Base& base, std::vector<TooltipLine>& lines) {
    if (base.level > 1) {
        lines.push_back({Role::Requirement, Core::tr("Requires level %1").arg(base.level)});
    }
    for (const auto& [stat, least] : base.requirements.stats) {
        lines.push_back({Role::Requirement, Core::tr("Requires %1 %2").arg(least, content.stats[stat].label())});
    }
    for (const std::string& quest : base.requirements.quests) {
        lines.push_back({Role::Requirement, Core::tr("Requires the quest %1").arg(quest)});
    }
    if (!base.classes.empty()) {
        std::vector<std::string> classes(base.classes.size());
        std::ranges::transform(base.classes, classes.begin(), [&](auto ref) { return content.classes[ref].label(); });
        lines.push_back({Role::Requirement, Core::tr("Only for %1").arg(listOf(classes))});
    }
}

} // namespace

Message describeModifier(const Content& content, const Modifier& modifier, double value) {
    return describeSpan(content, modifier, value, value);
}

std::vector<TooltipLine> describeItem(const Content& content, const Item& item) {
    const Base& base = content.bases[item.base];
    const std::string& slot = content.wearSlots[base.slot].label();
    std::vector<TooltipLine> lines{
        {Role::Title, item.upgrade > 0 ? Core::tr("%1 +%2").arg(base.label(), item.upgrade) : base.label()},
        {Role::Kind, item.rarity
                         ? Core::tr("%1 %2, item level %3").arg(content.rarities[item.rarity].label(), slot, item.level)
                         : Core::tr("%1, item level %2").arg(slot, item.level)}};
    if (base.durability) {
        lines.push_back({Role::Kind, Core::tr("Durability %1 of %2").arg(item.durability, *base.durability)});
    }
    for (const Ref<Component> component : base.components) {
        addBaseLines(content, content.components[component], lines);
    }
    addBaseLines(content, base, lines);
    addAffixLines(content, item, lines);
    for (const std::string& skill : base.grants) {
        lines.push_back({Role::Grant, Core::tr("Grants %1").arg(skill)});
    }
    if (base.set) {
        lines.push_back({Role::Grant, Core::tr("Part of the set %1").arg(content.sets[base.set].label())});
    }
    addRequirementLines(content, base, lines);
    return lines;
}

} // namespace steelyard::equipment
