#include "core/analysis/exchange/export.h"
#include "core/analysis/exchange/json_values.h"

#include <fmt/format.h>

namespace steelyard::exchange {
namespace {

// The pack's schema, and not YAML, gives a value its type. So a number may come as a string, and a word as a number
// or a flag; and an empty value, which means the default, is allowed everywhere.

/// Matches any of the words, in any letter case.
std::string anyCasePattern(const std::vector<std::string>& words) {
    std::vector<std::string> patterns;
    for (const std::string& word : words) {
        std::string& pattern = patterns.emplace_back();
        for (const char letter : word) {
            const bool hasCase = letter >= 'a' && letter <= 'z';
            pattern +=
                hasCase ? std::string{'[', letter, static_cast<char>(letter - 'a' + 'A'), ']'} : std::string{letter};
        }
    }
    return fmt::format("^({})$", fmt::join(patterns, "|"));
}

Json ofTypes(std::vector<std::string> types) {
    types.emplace_back("null");
    Json schema;
    schema["type"] = types;
    return schema;
}

Json eitherOf(const Json& one, const Json& other) {
    Json schema;
    schema["anyOf"] = Json::array({one, other});
    return schema;
}

Json textSchema(const std::string& pattern) {
    Json schema = ofTypes({"string"});
    schema["pattern"] = pattern;
    return schema;
}

Json numberSchema(const Type& type) {
    const bool isWhole = type.kind == Kind::Whole || type.kind == Kind::BoardSize;
    Json schema = ofTypes({isWhole ? "integer" : "number", "string"});
    if (type.min > Type().min) {
        schema[type.excludesMin ? "exclusiveMinimum" : "minimum"] = numberJson(type.min);
    }
    if (type.max < Type().max) {
        schema["maximum"] = numberJson(type.max);
    }
    if (type.kind != Kind::Formula) {
        schema["pattern"] = fmt::format("^ *([-+]?[0-9_.]+([eE][-+]?[0-9]+)?{})? *$", type.share ? " *%?" : "");
        schema["patternErrorMessage"] = "This must be a number.";
    }
    return schema;
}

Json oneOrList(const Json& item) {
    return eitherOf({{"type", "array"}, {"items", item}}, item);
}

Json schemaOf(const Type& type);

Json mapSchema(const Type& type) {
    Json schema = ofTypes({"object"});
    schema["patternProperties"]["^<<$"] = true;
    schema["additionalProperties"] = type.kind == Kind::PathMap ? Json(true) : schemaOf(*type.element);
    if (type.declares) {
        schema["propertyNames"]["pattern"] = "^[^ .:,=/]+$";
    }
    return schema;
}

Json recordSchema(const Type& type) {
    Json schema = ofTypes({"object"});
    for (const Field& field : type.fields) {
        Json property = schemaOf(field.type);
        property["description"] = field.help.str();
        if (!field.fallback.empty()) {
            property["default"] = fallbackJson(field);
        }
        schema["properties"][field.key] = std::move(property);
        if (field.required) {
            // A key that is merged in, or has capitals, is given too, but `required` would not see it.
            schema["if"]["propertyNames"]["pattern"] = "^([xX]-.*|[^A-Z<]*)$";
            schema["then"]["required"].push_back(field.key);
        }
    }
    schema["patternProperties"]["^([xX]-|<<$)"] = true;
    schema["patternProperties"]["(?=.*[A-Z])" + anyCasePattern(type.fieldKeys())] = true;
    schema["additionalProperties"] = false;
    return schema;
}

Json schemaOf(const Type& type) {
    switch (type.kind) {
    case Kind::Number:
    case Kind::Whole:
    case Kind::Formula:
        return numberSchema(type);
    case Kind::Flag:
        return eitherOf({{"type", "boolean"}}, textSchema(anyCasePattern({"true", "false", "yes", "no", "on", "off"})));
    case Kind::Choice:
        return eitherOf({{"enum", type.words}}, textSchema(anyCasePattern(type.words)));
    case Kind::Color:
        return textSchema("^(#([0-9a-fA-F]{3}){1,2})?$");
    case Kind::BoardSize:
        return eitherOf(numberSchema(type),
                        {{"type", "array"}, {"items", numberSchema(type)}, {"minItems", 2}, {"maxItems", 2}});
    case Kind::Weight:
        return eitherOf(numberSchema(*type.element), oneOrList(mapSchema(type)));
    case Kind::List:
        return oneOrList(schemaOf(*type.element));
    case Kind::Map:
    case Kind::PathMap:
        return mapSchema(type);
    case Kind::Record:
        return recordSchema(type);
    default:
        return ofTypes({"string", "number", "boolean"});
    }
}

} // namespace

std::string jsonSchema() {
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "A file of a Steelyard pack"}};
    schema.update(schemaOf(packSchema()));
    return schema.dump(1) + '\n';
}

} // namespace steelyard::exchange
