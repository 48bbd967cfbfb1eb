#pragma once

// The words that the schema is written in, and how each kind of value reaches a struct's member.

#include "core/pack/content.h"
#include "core/pack/value.h"
#include "core/support/numbers.h"
#include "core/support/parallel.h"

namespace steelyard::schema {

Type text();
Type word();
Type number(double min = -1e15, double max = 1e15);
Type positive(double max = 1e15);
Type whole(double min, double max = 1e9);
/// From 0 to 1, or 0% to 100%.
Type chance();
/// Any number, which may be written as a percentage.
Type numberOrShare();
Type flag();
/// In the order of the enum that holds it.
Type choice(std::vector<std::string> keywords);
Type reference(std::string section);
/// `result` bounds a formula that is a constant.
Type formula(Type result, std::vector<std::string> names, FormulaScope scope = FormulaScope::None);
Type listOf(Type element);
Type mapOf(Type key, Type element);
/// A map from new IDs to what they stand for.
Type declarations(Type element);
Type ofKind(Kind kind);

/// Fills a struct from a record, or a member from a value. What is not valid leaves the default in place.
template <class Target>
void assign(Target& target, const Value& value);
template <class Item>
void assign(std::optional<Item>& target, const Value& value);
template <class Item>
void assign(std::vector<Item>& target, const Value& value);
template <class Key, class Item, class Less>
void assign(std::map<Key, Item, Less>& target, const Value& value);
template <class Record>
void assign(Ref<Record>& target, const Value& value) {
    target.index = static_cast<int>(value.number);
}
/// From all the records, or from one that replaces its namesake.
template <class Record>
void assign(Records<Record>& target, const Value& value) {
    if (value.type->kind == Kind::Record) {
        assign(target.items[target.find(value.step).index] = Record{}, value);
        return;
    }
    constexpr std::size_t worthAThread = 600;
    target.items.resize(value.children.size());
    forEachIndex(target.items.size(), worthAThread,
                 [&](std::size_t index) { assign(target.items[index], *value.children[index]); });
}
void assign(std::string& target, const Value& value);
void assign(Formula& target, const Value& value);
void assign(equipment::Weight& target, const Value& value);
void assign(equipment::LevelRange& target, const Value& value);
void assign(gomoku::BoardSize& target, const Value& value);

template <class Target>
void assign(Target& target, const Value& value) {
    if constexpr (std::is_class_v<Target>) {
        if constexpr (std::is_base_of_v<Named, Target>) {
            target.id = value.step;
        }
        for (const Value* child : value.children) {
            if (child->valid) {
                child->field->store(&target, *child);
            }
        }
    } else if constexpr (std::is_enum_v<Target>) {
        target = static_cast<Target>(static_cast<int>(value.number));
    } else {
        target = static_cast<Target>(value.number);
    }
}

template <class Item>
void assign(std::optional<Item>& target, const Value& value) {
    assign(target.emplace(), value);
}

template <class Item>
void assign(std::vector<Item>& target, const Value& value) {
    target.reserve(value.children.size());
    for (const Value* child : value.children) {
        // A broken record keeps its place, because references and paths count places.
        if (child->valid || child->type->kind == Kind::Record) {
            assign(target.emplace_back(), *child);
        }
    }
}

template <class Key, class Item, class Less>
void assign(std::map<Key, Item, Less>& target, const Value& value) {
    for (const Value* child : value.children) {
        if (child->valid && child->key->valid) {
            Key key{};
            assign(key, *child->key);
            assign(target[key], *child);
        }
    }
}

template <class Member>
std::string defaultText(const Member& member, const Type& type) {
    if constexpr (std::is_same_v<Member, bool>) {
        return member ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<Member>) {
        return exactText(static_cast<double>(member));
    } else if constexpr (std::is_enum_v<Member>) {
        return type.words[static_cast<std::size_t>(member)];
    } else if constexpr (std::is_same_v<Member, Formula>) {
        return member.text();
    } else if constexpr (std::is_same_v<Member, gomoku::BoardSize>) {
        return std::to_string(member.width);
    } else {
        return {};
    }
}

class RecordBuilder {
public:
    /// Hands over the type that was built.
    operator Type() { return std::move(type_); }

protected:
    Field& add(const char* key, Type&& type, Message&& help);
    Field& last() { return type_.fields.back(); }

private:
    Type type_ = ofKind(Kind::Record);
};

/// Describes a struct. Defaults come from its members' initial values, and a Named one gets `name` and `notes`.
template <class Record>
class RecordOf : public RecordBuilder {
public:
    RecordOf() {
        if constexpr (std::is_base_of_v<Named, Record>) {
            field("name", &Record::name, text(), Core::tr("The name that people see"));
            field("notes", &Record::notes, text(), Core::tr("Notes for the team; they change no result"));
        }
    }

    template <class Member, class Owner>
    RecordOf& field(const char* key, Member Owner::* member, Type&& type, Message&& help) {
        Field& added = add(key, std::move(type), std::move(help));
        added.fallback = defaultText(defaults_.*member, added.type);
        added.store = [member](void* record, const Value& value) {
            assign(static_cast<Record*>(record)->*member, value);
        };
        return *this;
    }

    /// The last field must be given.
    RecordOf& required() {
        last().required = true;
        last().fallback.clear();
        return *this;
    }

private:
    Record defaults_;
};

/// A section that is a member of one game's content.
template <class Game, class Record>
Field section(const char* key, Game Content::* game, Records<Record> Game::* records, Type&& record, Message&& help) {
    return {.key = key,
            .type = declarations(std::move(record)),
            .help = std::move(help),
            .store = [game, records](void* content, const Value& value) {
                assign(static_cast<steelyard::Content*>(content)->*game.*records, value);
            }};
}

std::vector<Field> equipmentSections();
std::vector<Field> colonySections();
std::vector<Field> gomokuSections();

} // namespace steelyard::schema
