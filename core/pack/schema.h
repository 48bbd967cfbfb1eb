#pragma once

// Each field of the format, described once. Reading, checking, editing, table columns and help all come from here.

#include "core/support/message.h"

#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

namespace steelyard {

struct Field;
struct Value;

enum class Kind {
    Text,
    /// An ID that is not looked up: a tag, a tier, or the name of a new record.
    Word,
    Number,
    Whole,
    Flag,
    Choice,
    Color,
    Formula,
    Reference,
    /// A Lua file inside the pack.
    Script,
    LevelRange,
    BoardSize,
    /// A number, or a list of numbers by tag.
    Weight,
    List,
    Map,
    Record,
    /// A what-if: a map from paths to new values for them.
    PathMap
};

/// The names that a formula may read besides its type's `words`.
enum class FormulaScope { None, Stats, UpgradeParams, Stocks, Combat };

struct Type {
    Kind kind = Kind::Text;
    double min = std::numeric_limits<double>::lowest();
    double max = std::numeric_limits<double>::max();
    bool excludesMin = false;
    /// The number may be written as a percentage.
    bool share = false;
    /// A choice's keywords, a reference's sections, or the names that a formula reads.
    std::vector<std::string> words;
    FormulaScope scope = FormulaScope::None;
    /// The word is a tier of the affix that is its key.
    bool namesTier = false;

    std::shared_ptr<const Type> key;
    std::shared_ptr<const Type> element;
    /// The map's keys are IDs that it brings into being, and that can be renamed.
    bool declares = false;
    /// The order of the map's entries means something.
    bool ordered = false;
    std::vector<Field> fields;

    [[nodiscard]] const Field* field(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> fieldKeys() const;
    /// Whether its values are made of other values.
    [[nodiscard]] bool isCompound() const { return kind >= Kind::Weight; }
    /// Whether its keys are paths or metric names, which hold dots.
    [[nodiscard]] bool hasDottedKeys() const { return key && key->kind == Kind::Text; }
};

/// The part of a game that a section belongs to.
enum class Area { General, Equipment, Colony, Gomoku };

struct Field {
    std::string key;
    Type type;
    Message help;
    /// The default as YAML; empty where there is none, or where the help explains it.
    std::string fallback;
    bool required = false;
    /// For a section.
    Area area = Area::General;
    /// Puts a value into the member of the struct that this field's record type describes.
    std::function<void(void* record, const Value& value)> store;
};

/// The whole pack: a record whose fields are `pack` and the sections.
const Type& packSchema();

/// Keys that begin with `x-` hold the studio's own data.
bool isStudioKey(std::string_view key);

} // namespace steelyard
