#include "core/pack/schema_builder.h"

namespace steelyard::schema {
namespace {

using namespace equipment;

constexpr int highestUpgrade = 1000;

Type weight() {
    return number(0, heaviestWeight);
}

Type rolledValue() {
    return number(-largestValue, largestValue);
}

Type weightByTag() {
    Type type = mapOf(word(), weight());
    type.kind = Kind::Weight;
    return type;
}

Type statValues() {
    return mapOf(reference("stats"), number());
}

Type code() {
    return whole(0, 0xFFFFFFFFU);
}

Type stat() {
    return RecordOf<Stat>()
        .field("decimals", &Stat::decimals, whole(0, 9), Core::tr("Decimal places that the final value is rounded to"))
        .field("min", &Stat::min, number(), Core::tr("The lowest final value"))
        .field("max", &Stat::max, number(), Core::tr("The highest final value"))
        .field("formula", &Stat::formula, formula(number(), {}, FormulaScope::Stats),
               Core::tr("For a derived stat: a formula over other stats"));
}

Type characterClass() {
    return RecordOf<CharacterClass>()
        .field("bit", &CharacterClass::bit, whole(0, 63), Core::tr("Its bit in class masks; no two classes share one"))
        .required()
        .field("stats", &CharacterClass::stats, statValues(), Core::tr("Starting values, by stat"));
}

Type slot() {
    return RecordOf<Slot>().field("count", &Slot::count, whole(1), Core::tr("How many can be worn at once"));
}

Type affixType() {
    return RecordOf<AffixType>()
        .field("weight", &AffixType::weight, weight(),
               Core::tr("How often a draw picks this type; all types have one, or none has"))
        .field("tier_weights", &AffixType::tierWeights, mapOf(word(), weight()),
               Core::tr("Weights by tier ID, for tiers that have none of their own"));
}

Type conflictGroup() {
    return RecordOf<ConflictGroup>().field("limit", &ConflictGroup::limit, whole(0),
                                           Core::tr("How many members one item may carry"));
}

Type modifier() {
    Type band = RecordOf<Band>()
                    .field("min", &Band::min, rolledValue(), Core::tr("The lowest roll in the band"))
                    .required()
                    .field("max", &Band::max, rolledValue(), Core::tr("The highest roll in the band"))
                    .required()
                    .field("weight", &Band::weight, weight(), Core::tr("How often this band is picked"));
    return RecordOf<Modifier>()
        .field("stat", &Modifier::stat, reference("stats"), Core::tr("The stat that it changes"))
        .required()
        .field("op", &Modifier::op, choice({"add", "percent", "more"}),
               Core::tr("Adds are summed, then percents are summed, then each `more` multiplies"))
        .field("value", &Modifier::value, rolledValue(), Core::tr("A fixed value"))
        .field("min", &Modifier::min, rolledValue(), Core::tr("The lowest roll"))
        .field("max", &Modifier::max, rolledValue(), Core::tr("The highest roll"))
        .field("bands", &Modifier::bands, listOf(std::move(band)), Core::tr("Ranges to roll in, picked by weight"))
        .field("step", &Modifier::step, positive(), Core::tr("The gap between one roll and the next"));
}

template <class Record>
RecordOf<Record>& withBenefits(RecordOf<Record>& record) {
    return record.field("modifiers", &Benefits::modifiers, listOf(modifier()), Core::tr("What it does to stats"))
        .field("effects", &Benefits::effects, listOf(reference("effects")), Core::tr("Scripted effects that it gives"));
}

Type tiers() {
    Type type = declarations(
        withBenefits(
            RecordOf<Tier>()
                .field("weight", &Tier::weight, weightByTag(),
                       Core::tr("A number or a list by tag; left out, its type's `tier_weights` entry, or 1"))
                .field("level", &Tier::level, whole(0), Core::tr("The lowest item level that it rolls at"))
                .field("max_level", &Tier::maxLevel, whole(0), Core::tr("The highest item level that it rolls at")))
            .field("code", &Tier::code, code(), Core::tr("Its number in saves; left out, a hash of its path")));
    type.ordered = true;
    return type;
}

Type affix() {
    return RecordOf<Affix>()
        .field("type", &Affix::type, reference("affix_types"), Core::tr("The type that it is drawn under"))
        .required()
        .field("weight", &Affix::weight, weightByTag(),
               Core::tr("A number or a list by tag; left out, the sum of its eligible tiers"))
        .field("groups", &Affix::groups, listOf(reference("conflict_groups")), Core::tr("Its conflict groups"))
        .field("classes", &Affix::classes, listOf(reference("classes")),
               Core::tr("It rolls on bases for any of these classes; left out, all"))
        .field("slots", &Affix::wearSlots, listOf(reference("slots")),
               Core::tr("The slots that it rolls on; left out, all"))
        .field("rarities", &Affix::rarities, listOf(reference("rarities")),
               Core::tr("The rarities that it rolls on; left out, all"))
        .field("tiers", &Affix::tiers, tiers(), Core::tr("Its tiers, from worst to best"));
}

Type rarity() {
    return RecordOf<Rarity>()
        .field("weight", &Rarity::weight, formula(weight(), {"level", "magic_find"}),
               Core::tr("How often it drops: a formula of item `level` and `magic_find`"))
        .field("affix_count", &Rarity::affixCount, mapOf(whole(0, 64), weight()),
               Core::tr("A weight for each number of affixes"))
        .field("type_limits", &Rarity::typeLimits, mapOf(reference("affix_types"), whole(0)),
               Core::tr("The most affixes of each type on one item"))
        .field("code", &Rarity::code, code(), Core::tr("Its number in saves; left out, a hash of its path"));
}

template <class Record>
RecordOf<Record>& withComponentFields(RecordOf<Record>& record) {
    Type appearance = RecordOf<Appearance>()
                          .field("model", &Appearance::model, text(), Core::tr("The game's name for the model"))
                          .field("texture", &Appearance::texture, text(), Core::tr("The game's name for the texture"))
                          .field("icon", &Appearance::icon, text(), Core::tr("The game's name for the icon"));
    return withBenefits(record.field("tags", &Component::tags, listOf(word()), Core::tr("Tags that weights go by")))
        .field("appearance", &Component::appearance, std::move(appearance), Core::tr("How it looks"));
}

Type component() {
    RecordOf<Component> record;
    return withComponentFields(record);
}

Type fixedAffixes() {
    Type tier = word();
    tier.namesTier = true;
    return mapOf(reference("affixes"), std::move(tier));
}

Type base() {
    Type requirements = RecordOf<Requirements>()
                            .field("stats", &Requirements::stats, statValues(), Core::tr("The least of each stat"))
                            .field("quests", &Requirements::quests, listOf(text()), Core::tr("Quests to have done"));
    return withComponentFields(RecordOf<Base>()
                                   .field("slot", &Base::slot, reference("slots"), Core::tr("Where it is worn"))
                                   .required()
                                   .field("level", &Base::level, whole(0), Core::tr("The level needed to wear it"))
                                   .field("classes", &Base::classes, listOf(reference("classes")),
                                          Core::tr("The classes that can wear it; left out, all"))
                                   .field("components", &Base::components, listOf(reference("components")),
                                          Core::tr("The reusable parts that it is made of")))
        .field("weight", &Base::weight, weight(), Core::tr("How often it drops"))
        .field("drop_level", &Base::dropLevel, whole(0),
               Core::tr("The lowest item level that it drops at; left out, its `level`"))
        .field("max_drop_level", &Base::maxDropLevel, whole(0), Core::tr("The highest item level that it drops at"))
        .field("rarity", &Base::rarity, reference("rarities"), Core::tr("For a unique: its fixed rarity"))
        .field("affixes", &Base::affixes, fixedAffixes(), Core::tr("For a unique: its affixes, each with its tier"))
        .field("durability", &Base::durability, whole(0), Core::tr("An item's starting durability"))
        .field("upgrade", &Base::upgrade, reference("upgrades"), Core::tr("Its upgrade track"))
        .field("set", &Base::set, reference("sets"), Core::tr("The set that it belongs to"))
        .field("requires", &Base::requirements, std::move(requirements), Core::tr("What a wearer needs besides level"))
        .field("grants", &Base::grants, listOf(text()), Core::tr("Skills that it gives"))
        .field("code", &Base::code, code(), Core::tr("Its number in saves; left out, a hash of its path"));
}

Type itemSet() {
    RecordOf<Benefits> bonus;
    return RecordOf<ItemSet>().field("bonuses", &ItemSet::bonuses, mapOf(whole(1), withBenefits(bonus)),
                                     Core::tr("Bonuses by pieces worn; every threshold reached applies"));
}

Type effect() {
    return RecordOf<Effect>()
        .field("script", &Effect::script, ofKind(Kind::Script), Core::tr("A Lua file inside the pack"))
        .required()
        .field("params", &Effect::params, declarations(numberOrShare()), Core::tr("Numbers for the script"));
}

Type upgradeFormula(Type result) {
    return formula(std::move(result), {"level", "fails"}, FormulaScope::UpgradeParams);
}

Type upgradeCost() {
    return mapOf(reference("resources"), upgradeFormula(number(0, 1e30)));
}

template <class Record>
RecordOf<Record>& withUpgradeRules(RecordOf<Record>& record) {
    Type failure =
        RecordOf<FailureOutcome>()
            .field("chance", &FailureOutcome::chance, upgradeFormula(chance()), Core::tr("Its share of the failures"))
            .field("to", &FailureOutcome::to, upgradeFormula(number()),
                   Core::tr("The new level; left out, `level`, or 0 with `destroy`"))
            .field("destroy", &FailureOutcome::destroy, flag(), Core::tr("Whether the item is lost"))
            .field("cost", &FailureOutcome::cost, upgradeCost(), Core::tr("Paid on top of the attempt"));
    return record
        .field("success", &UpgradeRules::success, upgradeFormula(chance()),
               Core::tr("The chance of going from `level` to `level + 1`"))
        .field("cost", &UpgradeRules::cost, upgradeCost(), Core::tr("Paid at every attempt, by currency"))
        .field("on_fail", &UpgradeRules::onFail, listOf(std::move(failure)),
               Core::tr("What failures do; the rest keep the level"))
        .field("pity", &UpgradeRules::pity, whole(1), Core::tr("This attempt in a row at one level is certain"))
        .field("pity_drops", &UpgradeRules::pityDrops, whole(1),
               Core::tr("After this many attempts in a row that lowered the level, the next is certain"))
        .field("bonus", &UpgradeRules::bonus, upgradeFormula(number()),
               Core::tr("Percent added to the item at `level`"));
}

Type upgradeTrack() {
    RecordOf<UpgradeRules> exceptions;
    return withUpgradeRules(RecordOf<UpgradeTrack>()
                                .field("max_level", &UpgradeTrack::maxLevel, whole(1, highestUpgrade),
                                       Core::tr("Levels run from 0 to this"))
                                .required()
                                .field("params", &UpgradeTrack::params, declarations(numberOrShare()),
                                       Core::tr("Numbers for the formulas; each gets a slider")))
        .field("levels", &UpgradeTrack::levels, mapOf(ofKind(Kind::LevelRange), withUpgradeRules(exceptions)),
               Core::tr("Fields that replace the track's at a level, or a range such as 10-14"));
}

Type dropTable() {
    Type entry =
        RecordOf<DropEntry>()
            .field("weight", &DropEntry::weight, weight(), Core::tr("How often a roll picks it"))
            .field("table", &DropEntry::table, reference("drop_tables"), Core::tr("Another table to open"))
            .field("nothing", &DropEntry::nothing, flag(), Core::tr("Whether it drops nothing"))
            .field("base", &DropEntry::base, reference("bases"), Core::tr("The item's base; left out, drawn"))
            .field("rarity", &DropEntry::rarity, reference("rarities"), Core::tr("The item's rarity; left out, drawn"));
    return RecordOf<DropTable>()
        .field("rolls", &DropTable::rolls, whole(0), Core::tr("How many entries one opening picks"))
        .field("entries", &DropTable::entries, declarations(std::move(entry)), Core::tr("What a roll can give"));
}

Type activity() {
    return RecordOf<Activity>()
        .field("level", &Activity::level, whole(0), Core::tr("The level of the items that drop"))
        .field("magic_find", &Activity::magicFind, number(), Core::tr("What rarity weights read as `magic_find`"))
        .field("drops", &Activity::drops, mapOf(reference("drop_tables"), number(0)),
               Core::tr("Openings an hour, by table"))
        .field("income", &Activity::income, mapOf(reference("resources"), number(0)),
               Core::tr("Amounts an hour, by resource"));
}

Type loadout() {
    Type item =
        RecordOf<LoadoutItem>()
            .field("base", &LoadoutItem::base, reference("bases"), Core::tr("The item's base"))
            .required()
            .field("upgrade", &LoadoutItem::upgrade, whole(0, highestUpgrade), Core::tr("Its upgrade level"))
            .field("affixes", &LoadoutItem::affixes, fixedAffixes(), Core::tr("Its affixes, each with its tier"))
            .field("roll", &LoadoutItem::roll, choice({"mean", "min", "max"}), Core::tr("How well it rolled"));
    return RecordOf<Loadout>()
        .field("class", &Loadout::characterClass, reference("classes"), Core::tr("The character's class"))
        .required()
        .field("level", &Loadout::level, whole(0), Core::tr("The character's level"))
        .field("quests", &Loadout::quests, listOf(text()), Core::tr("Quests that are done"))
        .field("items", &Loadout::items, listOf(std::move(item)), Core::tr("What is worn"));
}

Type combatFormula(Type result) {
    return formula(std::move(result), {"level", "enemy.level", "enemy.health"}, FormulaScope::Combat);
}

Type combatRules() {
    return RecordOf<CombatRules>()
        .field("damage", &CombatRules::damage, combatFormula(number(0)),
               Core::tr("The damage of a hit: a formula of stats, `level`, and the enemy's as `enemy.STAT`"))
        .required()
        .field("interval", &CombatRules::interval, combatFormula(number(0.001)),
               Core::tr("Seconds from one attack to the next"))
        .field("hit_chance", &CombatRules::hitChance, combatFormula(chance()),
               Core::tr("The chance that an attack hits"))
        .field("crit_chance", &CombatRules::critChance, combatFormula(chance()),
               Core::tr("The chance that a hit is critical"))
        .field("crit_multiplier", &CombatRules::critMultiplier, combatFormula(number(0)),
               Core::tr("What a critical hit's damage is multiplied by"))
        .field("spread", &CombatRules::spread, combatFormula(chance()),
               Core::tr("The share by which a hit's damage varies, evenly, either way"))
        .field("damage_types", &CombatRules::damageTypes, declarations(combatFormula(number(0))),
               Core::tr("What an effect's damage is multiplied by, for each type that a script may name"))
        .field("tick", &CombatRules::tick, number(0.001), Core::tr("Seconds between the calls of `on_tick`"));
}

Type enemy() {
    return RecordOf<Enemy>()
        .field("level", &Enemy::level, whole(0), Core::tr("What combat formulas read as `enemy.level`"))
        .field("health", &Enemy::health, positive(), Core::tr("The damage that kills one"))
        .required()
        .field("count", &Enemy::count, whole(1, 1000), Core::tr("How many are fought at once"))
        .field("stats", &Enemy::stats, statValues(), Core::tr("What combat formulas read as `enemy.STAT`"));
}

Type progression() {
    Type stage =
        RecordOf<Stage>()
            .field("activity", &Stage::activity, reference("activities"), Core::tr("What the player does"))
            .required()
            .field("hours", &Stage::hours, positive(1e6), Core::tr("How long the stage is played"))
            .field("level", &Stage::level, whole(0), Core::tr("The character's level; left out, the activity's"))
            .field("quests", &Stage::quests, listOf(text()), Core::tr("Quests that are done from this stage on"));
    return RecordOf<Progression>().field("stages", &Progression::stages, listOf(std::move(stage)),
                                         Core::tr("What is played, in order"));
}

} // namespace

std::vector<Field> equipmentSections() {
    using Game = equipment::Content;
    constexpr auto game = &steelyard::Content::equipment;
    return {
        section("affixes", game, &Game::affixes, affix(), Core::tr("What can roll on an item")),
        section("affix_types", game, &Game::affixTypes, affixType(), Core::tr("Kinds of affix, such as prefixes")),
        section("conflict_groups", game, &Game::conflictGroups, conflictGroup(),
                Core::tr("Affixes that limit each other on one item")),
        section("rarities", game, &Game::rarities, rarity(), Core::tr("How many affixes an item gets")),
        section("bases", game, &Game::bases, base(), Core::tr("Items before their affixes")),
        section("components", game, &Game::components, component(), Core::tr("Reusable parts of bases")),
        section("sets", game, &Game::sets, itemSet(), Core::tr("Bonuses for wearing bases together")),
        section("slots", game, &Game::wearSlots, slot(), Core::tr("Where items are worn")),
        section("classes", game, &Game::classes, characterClass(), Core::tr("Kinds of character")),
        section("stats", game, &Game::stats, stat(), Core::tr("A character's numbers")),
        section("effects", game, &Game::effects, effect(), Core::tr("Scripted behaviour of items")),
        section("upgrades", game, &Game::upgrades, upgradeTrack(), Core::tr("Chances and costs of upgrading an item")),
        section("drop_tables", game, &Game::dropTables, dropTable(), Core::tr("What a kill or a chest gives")),
        section("activities", game, &Game::activities, activity(), Core::tr("What a player does with an hour")),
        section("loadouts", game, &Game::loadouts, loadout(), Core::tr("Characters with their items")),
        section("combat_rules", game, &Game::combatRules, combatRules(), Core::tr("How stats become attacks")),
        section("enemies", game, &Game::enemies, enemy(), Core::tr("What a loadout is tried against")),
        section("progressions", game, &Game::progressions, progression(),
                Core::tr("Activities in the order that a player meets them")),
    };
}

} // namespace steelyard::schema
