#include "core/pack/schema_builder.h"

namespace steelyard::schema {

Type ofKind(Kind kind) {
    return {.kind = kind};
}

Type text() {
    return ofKind(Kind::Text);
}

Type word() {
    return ofKind(Kind::Word);
}

Type number(double min, double max) {
    return {.kind = Kind::Number, .min = min, .max = max};
}

Type positive(double max) {
    return {.kind = Kind::Number, .min = 0, .max = max, .excludesMin = true};
}

Type whole(double min, double max) {
    return {.kind = Kind::Whole, .min = min, .max = max};
}

Type chance() {
    return {.kind = Kind::Number, .min = 0, .max = 1, .share = true};
}

Type numberOrShare() {
    return {.kind = Kind::Number, .share = true};
}

Type flag() {
    return ofKind(Kind::Flag);
}

Type choice(std::vector<std::string> keywords) {
    return {.kind = Kind::Choice, .words = std::move(keywords)};
}

Type reference(std::string section) {
    return {.kind = Kind::Reference, .words = {std::move(section)}};
}

Type formula(Type result, std::vector<std::string> names, FormulaScope scope) {
    result.kind = Kind::Formula;
    result.words = std::move(names);
    result.scope = scope;
    return result;
}

Type listOf(Type element) {
    return {.kind = Kind::List, .element = std::make_shared<const Type>(std::move(element))};
}

Type mapOf(Type key, Type element) {
    return {.kind = Kind::Map,
            .key = std::make_shared<const Type>(std::move(key)),
            .element = std::make_shared<const Type>(std::move(element))};
}

Type declarations(Type element) {
    Type map = mapOf(word(), std::move(element));
    map.declares = true;
    return map;
}

Field& RecordBuilder::add(const char* key, Type&& type, Message&& help) {
    return type_.fields.emplace_back(Field{.key = key, .type = std::move(type), .help = std::move(help)});
}

void assign(std::string& target, const Value& value) {
    target = value.text;
}

void assign(Formula& target, const Value& value) {
    target = *value.formula;
}

void assign(equipment::Weight& target, const Value& value) {
    if (value.node->kind == Node::Kind::Scalar) {
        target.push_back({"", value.number});
    }
    for (const Value* entry : value.children) {
        target.push_back({entry->step, entry->valid ? entry->number : 0});
    }
}

void assign(equipment::LevelRange& target, const Value& value) {
    target = {static_cast<int>(value.number), static_cast<int>(value.second), std::string(value.text)};
}

void assign(gomoku::BoardSize& target, const Value& value) {
    target = {static_cast<int>(value.number), static_cast<int>(value.second)};
}

} // namespace steelyard::schema
