#pragma once

// The equipment sections of a pack as plain structs. A member's initial value is the field's default.

#include "core/pack/formula.h"
#include "core/support/records.h"

#include <cstdint>
#include <map>
#include <optional>

namespace steelyard::equipment {

/// Bounds that keep sums of weights and of values far from overflow.
constexpr double heaviestWeight = 1e18;
constexpr double largestValue = 1e15;

struct Stat : Named {
    int decimals = 0;
    std::optional<double> min;
    std::optional<double> max;
    std::optional<Formula> formula;
};

struct CharacterClass : Named {
    /// Below 0 only in content with errors.
    int bit = -1;
    std::map<Ref<Stat>, double> stats;
};

struct Slot : Named {
    int count = 1;
};

struct AffixType : Named {
    std::optional<double> weight;
    IdMap<double> tierWeights;
};

struct ConflictGroup : Named {
    int limit = 1;
};

struct Effect : Named {
    std::string script;
    IdMap<double> params;
};

/// One entry of a weight list. A plain number is a list of one entry whose tag is empty.
struct TagWeight {
    std::string tag;
    double weight = 0;
};
using Weight = std::vector<TagWeight>;

struct Band {
    double min = 0;
    double max = 0;
    double weight = 1;
};

enum class Operation { Add, Percent, More };

struct Modifier {
    Ref<Stat> stat;
    Operation op = Operation::Add;
    std::optional<double> value;
    std::optional<double> min;
    std::optional<double> max;
    std::vector<Band> bands;
    double step = 1;
};

/// What a tier, a component or a set bonus gives.
struct Benefits {
    std::vector<Modifier> modifiers;
    std::vector<Ref<Effect>> effects;
};

struct Tier : Named, Benefits {
    std::optional<Weight> weight;
    int level = 1;
    std::optional<int> maxLevel;
    std::optional<std::uint32_t> code;
};

struct Rarity : Named {
    Formula weight = 1;
    std::map<int, double> affixCount;
    std::map<Ref<AffixType>, int> typeLimits;
    std::optional<std::uint32_t> code;
};

struct Affix : Named {
    Ref<AffixType> type;
    std::optional<Weight> weight;
    std::vector<Ref<ConflictGroup>> groups;
    // Each of these three allows all when it is empty.
    std::vector<Ref<CharacterClass>> classes;
    std::vector<Ref<Slot>> wearSlots;
    std::vector<Ref<Rarity>> rarities;
    /// Worst to best.
    std::vector<Tier> tiers;
};

struct Appearance {
    std::string model;
    std::string texture;
    std::string icon;
};

struct Component : Named, Benefits {
    std::vector<std::string> tags;
    Appearance appearance;
};

struct ItemSet : Named {
    std::map<int, Benefits> bonuses;
};

/// By the ID of a resource, which belongs to the colony's sections.
using CostFormulas = IdMap<Formula>;

struct FailureOutcome {
    Formula chance = 1;
    std::optional<Formula> to;
    bool destroy = false;
    CostFormulas cost;
};

/// The fields that a range of levels may replace.
struct UpgradeRules {
    std::optional<Formula> success;
    std::optional<CostFormulas> cost;
    std::optional<std::vector<FailureOutcome>> onFail;
    std::optional<int> pity;
    std::optional<int> pityDrops;
    std::optional<Formula> bonus;
};

struct LevelRange {
    int first = 0;
    int last = 0;
    /// As the pack spells it, for paths.
    std::string key;

    auto operator<=>(const LevelRange&) const = default;
};

struct UpgradeTrack : Named, UpgradeRules {
    int maxLevel = 0;
    IdMap<double> params;
    std::map<LevelRange, UpgradeRules> levels;
};

struct Requirements {
    std::map<Ref<Stat>, double> stats;
    std::vector<std::string> quests;
};

/// The ID of a tier for each affix.
using FixedAffixes = std::map<Ref<Affix>, std::string>;

struct Base : Component {
    Ref<Slot> slot;
    std::vector<Ref<Component>> components;
    /// All when empty.
    std::vector<Ref<CharacterClass>> classes;
    int level = 1;
    std::optional<int> dropLevel;
    std::optional<int> maxDropLevel;
    double weight = 1;
    Ref<Rarity> rarity;
    FixedAffixes affixes;
    std::optional<int> durability;
    Ref<UpgradeTrack> upgrade;
    Ref<ItemSet> set;
    Requirements requirements;
    std::vector<std::string> grants;
    std::optional<std::uint32_t> code;
};

struct DropTable;

struct DropEntry : Named {
    double weight = 1;
    Ref<DropTable> table;
    bool nothing = false;
    Ref<Base> base;
    Ref<Rarity> rarity;
};

struct DropTable : Named {
    int rolls = 1;
    Records<DropEntry> entries;
};

struct Activity : Named {
    int level = 1;
    double magicFind = 0;
    std::map<Ref<DropTable>, double> drops;
    /// By the ID of a resource.
    IdMap<double> income;
};

enum class RollQuality { Mean, Min, Max };

struct LoadoutItem {
    Ref<Base> base;
    int upgrade = 0;
    FixedAffixes affixes;
    RollQuality roll = RollQuality::Mean;
};

struct Loadout : Named {
    Ref<CharacterClass> characterClass;
    int level = 1;
    std::vector<std::string> quests;
    std::vector<LoadoutItem> items;
};

/// How a character's stats become attacks.
struct CombatRules : Named {
    Formula damage = 0;
    Formula interval = 1;
    Formula hitChance = 1;
    Formula critChance = 0;
    Formula critMultiplier = 2;
    Formula spread = 0;
    /// What the damage of an effect is multiplied by, by the type that its script names.
    IdMap<Formula> damageTypes;
    double tick = 1;
};

struct Enemy : Named {
    int level = 1;
    double health = 1;
    int count = 1;
    std::map<Ref<Stat>, double> stats;
};

struct Stage {
    Ref<Activity> activity;
    double hours = 1;
    std::optional<int> level;
    std::vector<std::string> quests;
};

/// A player's way through the game.
struct Progression : Named {
    std::vector<Stage> stages;
};

struct Content {
    Records<Stat> stats;
    Records<CharacterClass> classes;
    /// The section `slots`, a word that Qt takes for itself.
    Records<Slot> wearSlots;
    Records<AffixType> affixTypes;
    Records<ConflictGroup> conflictGroups;
    Records<Affix> affixes;
    Records<Rarity> rarities;
    Records<Component> components;
    Records<Base> bases;
    Records<ItemSet> sets;
    Records<Effect> effects;
    Records<UpgradeTrack> upgrades;
    Records<DropTable> dropTables;
    Records<Activity> activities;
    Records<Loadout> loadouts;
    Records<CombatRules> combatRules;
    Records<Enemy> enemies;
    Records<Progression> progressions;
};

} // namespace steelyard::equipment
