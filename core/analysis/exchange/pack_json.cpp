#include "core/analysis/exchange/cells.h"
#include "core/analysis/exchange/export.h"
#include "core/analysis/exchange/json_values.h"
#include "core/colony/model.h"
#include "core/equipment/codes.h"
#include "core/equipment/eligibility.h"
#include "core/equipment/upgrade_rules.h"
#include "core/equipment/weights.h"
#include "core/support/numbers.h"

#include <cmath>

namespace steelyard::exchange {
namespace {

/// For data that has no schema. Only what JSON too would take for a number is one, so `007` stays text.
Json untypedJson(const Node& written) {
    const Node& node = written.resolved();
    if (node.kind == Node::Kind::Map) {
        Json map = Json::object();
        for (const Entry& entry : node.entries()) {
            map[entry.key->text] = untypedJson(*entry.value);
        }
        return map;
    }
    if (node.kind == Node::Kind::List) {
        Json list = Json::array();
        std::ranges::transform(node.children, std::back_inserter(list), [](auto* item) { return untypedJson(*item); });
        return list;
    }
    if (node.style != Node::Style::Plain) {
        return node.text;
    }
    const Json literal = node.isBlank() || node.text == "~" ? Json() : Json::parse(lowered(node.text), nullptr, false);
    // A whole number past 64 bits would lose digits.
    const bool isRounded = literal.is_number_float() && node.text.find_first_of(".eE") == std::string::npos;
    return literal.is_discarded() || isRounded ? Json(node.text) : literal;
}

Json valueJson(const Value& value);

/// `record` is null for one that is left out.
Json recordJson(const Type& type, const Value* record) {
    // What a range of levels leaves out is the track's, which an empty list or map would not say.
    const bool inherits = record != nullptr && record->key != nullptr && record->key->type->kind == Kind::LevelRange;
    Json json = Json::object();
    for (const Field& field : type.fields) {
        const Kind kind = field.type.kind;
        if (const Value* given = record != nullptr ? record->child(field.key) : nullptr) {
            json[field.key] = valueJson(*given);
        } else if (inherits) {
            continue;
        } else if (field.key == "name" && record != nullptr && record->key != nullptr) {
            json[field.key] = record->step;
        } else if (kind == Kind::Record) {
            json[field.key] = recordJson(field.type, nullptr);
        } else if (kind == Kind::List) {
            json[field.key] = Json::array();
        } else {
            json[field.key] = kind == Kind::Map || kind == Kind::PathMap ? Json::object() : fallbackJson(field);
        }
    }
    if (record != nullptr && record->node != nullptr) {
        for (const Entry& entry : studioEntries(*record->node)) {
            json[entry.key->text] = untypedJson(*entry.value);
        }
    }
    return json;
}

Json mapJson(const Value& map) {
    // The keys differ already, and looking each one up would take time by the square of their number.
    Json::object_t entries;
    entries.reserve(map.children.size());
    for (const Value* entry : map.children) {
        const Kind kind = entry->key->type->kind;
        const std::string key = kind == Kind::Whole ? exactText(entry->key->number) : std::string(entry->key->text);
        entries.emplace_back(key, map.type->kind == Kind::PathMap ? untypedJson(*entry->node) : valueJson(*entry));
    }
    return entries;
}

Json valueJson(const Value& value) {
    Json list = Json::array();
    switch (value.type->kind) {
    case Kind::Number:
    case Kind::Whole:
        return numberJson(value.number);
    case Kind::Flag:
        return value.number != 0;
    case Kind::Choice:
        return value.type->words[static_cast<std::size_t>(value.number)];
    case Kind::Formula:
        return value.formula->constant() ? numberJson(*value.formula->constant()) : Json(value.formula->text());
    case Kind::BoardSize:
        return Json::array({numberJson(value.number), numberJson(value.second)});
    case Kind::Weight:
        for (const Value* entry : value.children) {
            list.push_back({{"tag", entry->step}, {"weight", numberJson(entry->number)}});
        }
        return value.node->kind == Node::Kind::Scalar ? numberJson(value.number) : list;
    case Kind::List:
        std::ranges::transform(value.children, std::back_inserter(list), [](auto* item) { return valueJson(*item); });
        return list;
    case Kind::Map:
    case Kind::PathMap:
        return mapJson(value);
    case Kind::Record:
        return recordJson(*value.type, &value);
    default:
        return std::string(value.text);
    }
}

template <class Number>
Json optionalJson(const std::optional<Number>& number) {
    return number ? numberJson(*number) : Json();
}

Json attemptJson(const equipment::Attempt& attempt, const std::vector<std::string>& currencies) {
    const auto costs = [&](const equipment::Costs& amounts) {
        Json json = Json::object();
        for (std::size_t index = 0; index < amounts.size(); ++index) {
            json[currencies[index]] = numberJson(amounts[index]);
        }
        return json;
    };
    Json failures = Json::array();
    for (const equipment::Attempt::Failure& failure : attempt.failures) {
        failures.push_back({{"chance", numberJson(failure.chance)},
                            {"to", failure.to},
                            {"destroy", failure.destroys},
                            {"cost", costs(failure.cost)}});
    }
    return {{"success", numberJson(attempt.success)}, {"cost", costs(attempt.cost)}, {"failures", failures}};
}

std::optional<int> pityDropsAt(const equipment::UpgradeTrack& track, int level) {
    for (const auto& [range, rules] : track.levels) {
        if (range.first <= level && level <= range.last && rules.pityDrops) {
            return rules.pityDrops;
        }
    }
    return track.pityDrops;
}

Json levelTable(const equipment::UpgradeTrack& track) {
    equipment::AttemptRules rules(track);
    Json table = Json::array();
    for (int level = 0; level <= track.maxLevel; ++level) {
        Json row{{"level", level}, {"bonus", numberJson(rules.bonus(level).value_or(0))}};
        if (level < track.maxLevel) {
            row["pity"] = optionalJson(rules.pity(level));
            row["pity_drops"] = optionalJson(pityDropsAt(track, level));
            row.update(attemptJson(rules.attempt(level), rules.currencies()));
            Json retries = Json::array();
            const std::vector<equipment::Attempt> attempts = rules.attemptsInARow(level);
            for (std::size_t fails = 1; fails < attempts.size(); ++fails) {
                retries.push_back(attemptJson(attempts[fails], rules.currencies()));
            }
            row["retries"] = std::move(retries);
        }
        table.push_back(std::move(row));
    }
    return table;
}

/// Calls `add` with each record and its JSON, which are in the same order.
template <class Range, class Add>
void forEachRecord(Json& owner, const char* key, const Range& records, Add add) {
    if (const auto section = owner.find(key); section != owner.end()) {
        auto json = section->begin();
        for (const auto& record : records) {
            add(record, *json++);
        }
    }
}

/// What the schema alone does not tell.
void addDerived(Json& json, const Content& content) {
    using namespace equipment;
    const equipment::Content& gear = content.equipment;
    forEachRecord(json, "classes", gear.classes,
                  [](const CharacterClass& record, Json& out) { out["mask"] = std::uint64_t{1} << record.bit; });
    forEachRecord(json, "rarities", gear.rarities,
                  [](const Rarity& rarity, Json& out) { out["code"] = codeOf(rarity); });
    forEachRecord(json, "bases", gear.bases, [&](const Base& base, Json& out) {
        out["code"] = codeOf(base);
        out["drop_level"] = base.dropLevel.value_or(base.level);
        out["class_mask"] = classMask(gear, base.classes);
    });
    const BaseKind anyBase(gear, Base{});
    forEachRecord(json, "affixes", gear.affixes, [&](const Affix& affix, Json& out) {
        out["class_mask"] = classMask(gear, affix.classes);
        forEachRecord(out, "tiers", affix.tiers, [&](const Tier& tier, Json& tierOut) {
            tierOut["code"] = codeOf(affix, tier);
            tierOut["rank"] = &tier - affix.tiers.data();
            if (!tier.weight) {
                tierOut["weight"] = numberJson(tierWeight(gear, affix, tier, anyBase));
            }
        });
    });
    forEachRecord(json, "upgrades", gear.upgrades,
                  [](const UpgradeTrack& track, Json& out) { out["by_level"] = levelTable(track); });
    const auto& resources = content.colony.resources;
    forEachRecord(json, "resources", resources, [&](const colony::Resource& resource, Json& out) {
        out["importance"] = colony::importanceOf(content.colony, resources.refOf(resource));
    });
}

/// Several files may each have a key of one name, mostly as a home for their anchors.
void addTopLevelData(Json& json, const Sources& sources) {
    IdMap<std::vector<Json>> found;
    for (const Source& file : sources.files) {
        for (const Node* root : file.document->roots()) {
            for (const Entry& entry : studioEntries(root->resolved())) {
                found[entry.key->text].push_back(untypedJson(*entry.value));
            }
        }
    }
    for (const auto& [key, values] : found) {
        json[key] = values.size() == 1 ? values.front() : Json(values);
    }
}

} // namespace

Json numberJson(double number) {
    constexpr double lastExact = 9007199254740992.0;
    return number == std::floor(number) && std::abs(number) <= lastExact ? Json(static_cast<std::int64_t>(number))
                                                                         : Json(number);
}

Json fallbackJson(const Field& field) {
    if (const auto number = parseShare(field.fallback)) {
        const Json one = numberJson(*number);
        return field.type.kind == Kind::BoardSize ? Json::array({one, one}) : one;
    }
    if (field.fallback.empty()) {
        return nullptr;
    }
    return field.type.kind == Kind::Flag ? Json(field.fallback == "true") : Json(field.fallback);
}

std::string packJson(const Pack& pack, const Field* only) {
    Json::object_t sections;
    sections.reserve(packSchema().fields.size());
    for (const Field& field : packSchema().fields) {
        const Value* section = pack.root().child(field.key);
        if (section != nullptr && (only == nullptr || only == &field)) {
            sections.emplace_back(field.key, valueJson(*section));
        }
    }
    Json json = std::move(sections);
    addDerived(json, pack.content());
    if (only == nullptr) {
        addTopLevelData(json, pack.sources());
    }
    return json.dump(2) + '\n';
}

} // namespace steelyard::exchange
