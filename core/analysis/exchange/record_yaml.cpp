#include "core/analysis/exchange/record_yaml.h"

#include "core/document/edits.h"
#include "core/pack/path_schema.h"
#include "core/support/ids.h"

#include <algorithm>

namespace steelyard::exchange {
namespace {

struct YamlTree {
    std::string key;
    /// Empty where it has parts.
    std::string yaml;
    bool isList = false;
    std::vector<YamlTree> parts;

    /// Null if the step is not simply a key, or the next item.
    YamlTree* enter(const TypedStep& step) {
        const Type* container = step.container;
        isList = container != nullptr && container->kind == Kind::List;
        const auto known =
            std::ranges::find_if(parts, [&](const YamlTree& part) { return sameId(part.key, step.key); });
        if (known != parts.end()) {
            return &*known;
        }
        const bool isMap = container != nullptr && (container->kind == Kind::Record || container->kind == Kind::Map);
        if (isList ? step.key != std::to_string(parts.size()) : !isMap || container->hasDottedKeys()) {
            return nullptr;
        }
        return &parts.emplace_back(YamlTree{.key = step.key});
    }

    [[nodiscard]] std::string inBrackets() const {
        std::string text;
        for (const YamlTree& part : parts) {
            text += (text.empty() ? "" : ", ") + (isList ? "" : yamlOfText(part.key) + ": ") + part.inBrackets();
        }
        if (parts.empty()) {
            return yaml;
        }
        return isList ? '[' + text + ']' : '{' + text + '}';
    }

    void writeLines(std::string& text, std::size_t indent) const {
        for (const YamlTree& part : parts) {
            text.append(indent, ' ').append(yamlOfText(part.key)).append(":");
            const auto hasParts = [](const YamlTree& inner) { return !inner.parts.empty(); };
            if (part.isList || std::ranges::none_of(part.parts, hasParts)) {
                text += ' ' + part.inBrackets() + '\n';
            } else {
                part.writeLines(text += '\n', indent + 2);
            }
        }
    }
};

/// Brackets that a person wrote may be unbalanced, or hold a comment or an anchor.
bool fitsAnywhere(const std::string& yaml) {
    if (!yaml.starts_with('[') && !yaml.starts_with('{')) {
        return yaml.find('\n') == std::string::npos;
    }
    if (yaml.find_first_of("\n#&*") != std::string::npos || (!yaml.ends_with(']') && !yaml.ends_with('}'))) {
        return false;
    }
    return !Document::fromBytes("a: " + yaml)->fault();
}

} // namespace

std::optional<std::string> wholeRecordYaml(std::span<const PlacedYaml> values) {
    YamlTree record;
    for (const auto& [path, yaml] : values) {
        YamlTree* place = fitsAnywhere(yaml) ? &record : nullptr;
        const std::vector<TypedStep> steps = typeSteps(path);
        for (std::size_t depth = 2; depth < steps.size() && place != nullptr; ++depth) {
            place = place->enter(steps[depth]);
        }
        if (place == nullptr) {
            return std::nullopt;
        }
        place->yaml = yaml;
    }
    std::string text;
    record.writeLines(text, 0);
    return text;
}

} // namespace steelyard::exchange
