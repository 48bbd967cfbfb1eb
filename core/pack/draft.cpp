#include "core/pack/draft.h"

#include "core/document/file_names.h"
#include "core/equipment/codes.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace steelyard {
namespace {

std::vector<Entry> entriesOf(const Node* node) {
    return node != nullptr && node->kind == Node::Kind::Map ? node->entries() : std::vector<Entry>{};
}

const Node* valueAt(const Node* map, std::string_view key) {
    for (const Entry& entry : entriesOf(map)) {
        if (sameId(entry.key->text, key)) {
            return &entry.value->resolved();
        }
    }
    return nullptr;
}

bool isIn(const TypedStep& step, Kind container) {
    return step.container != nullptr && step.container->kind == container;
}

/// Moves one step on, unless that step is not written.
bool advance(const Node*& node, Path& place, const TypedStep& step) {
    if (node == nullptr || node->isBlank()) {
        return false;
    }
    if (node->kind == Node::Kind::List) {
        for (std::size_t position = 0; position < node->children.size(); ++position) {
            const Node* item = &node->children[position]->resolved();
            const bool byTag = isIn(step, Kind::Weight);
            if (byTag ? valueAt(item, step.key) != nullptr : positionOf(step.key) == position) {
                place = byTag ? place / position / step.key : place / position;
                node = byTag ? valueAt(item, step.key) : item;
                return true;
            }
        }
        return false;
    }
    // One value may stand for a list of one, and a plain weight is the entry for any base.
    if (isIn(step, Kind::List)) {
        return positionOf(step.key) == 0U;
    }
    if (isIn(step, Kind::Weight) && node->kind == Node::Kind::Scalar) {
        return sameId(step.key, "any");
    }
    const Node* value = valueAt(node, step.key);
    if (value != nullptr) {
        node = value;
        place = place / step.key;
    }
    return value != nullptr;
}

Place extended(Place place, std::span<const TypedStep> steps) {
    for (const TypedStep& step : steps) {
        place.path = place.path / step.key;
    }
    return place;
}

/// The list item that holds a weight's entry, where it holds nothing else; otherwise the place itself.
Place wholeItem(const Place& place, const Node& node, const TypedStep& last) {
    const Node* map = node.parent;
    const bool alone = isIn(last, Kind::Weight) && place.path.size() >= 2 && sameId(place.path.back(), last.key) &&
                       positionOf(place.path[place.path.size() - 2]) && map != nullptr && map->children.size() == 2;
    return alone ? Place{place.root, place.path.parent()} : place;
}

/// Whether YAML would cut up what can only be meant as one value: `#2e9e5b`, `a ? b : c` or `Mark #2`.
bool needsQuotes(const TypedStep& step, std::string_view yaml) {
    const auto holds = [&](std::string_view part) { return yaml.find(part) != std::string_view::npos; };
    if (step.type == nullptr || holds("\n") || trimmed(yaml).find_first_of("\"'[{|>&*!") == 0) {
        return false;
    }
    const Kind kind = step.type->kind;
    return (kind == Kind::Color && yaml.starts_with('#')) || (kind == Kind::Formula && holds("?") && holds(": ")) ||
           (kind == Kind::Text && step.field != nullptr && (holds(": ") || holds(" #")));
}

/// The trails that go all the way, one for each `---` document.
template <class Trail>
std::vector<Trail> placesOf(std::vector<Trail> trails, std::size_t steps) {
    std::erase_if(trails, [&](const Trail& trail) { return trail.steps != steps; });
    const auto repeats =
        std::ranges::unique(trails, {}, [](const Trail& trail) { return std::pair(trail.source, trail.place.root); });
    trails.erase(repeats.begin(), repeats.end());
    return trails;
}

/// Empty where nothing is written.
std::string idAt(const Draft& draft, const Path& path) {
    const DocumentPtr value = Document::fromBytes(draft.get(path));
    return value->roots().empty() ? "" : value->roots().front()->text;
}

/// The default of a field that takes it from elsewhere in the pack.
std::optional<std::string> derivedDefault(const Draft& draft, const Path& path, const Field& field) {
    const Path record = path.parent();
    if (field.key == "code") {
        return std::to_string(equipment::defaultCode(record));
    }
    if (field.key == "drop_level") {
        return draft.get(record / "level");
    }
    if (field.key == "importance" && sameId(path[0], "resources")) {
        const Path category{"resource_categories", idAt(draft, record / "category")};
        return draft.has(category) ? draft.get(category / "importance") : "2";
    }
    if (field.key == "weight" && path.size() == 5 && sameId(path[0], "affixes")) {
        const Path table{"affix_types", idAt(draft, path.first(2) / "type"), "tier_weights"};
        if (!draft.has(table) || draft.get(table).find(':') == std::string::npos) {
            return "1";
        }
        return draft.has(table / record.back()) ? draft.get(table / record.back()) : "0";
    }
    return std::nullopt;
}

} // namespace

std::vector<TypedStep> Draft::stepsOf(const Path& path) const {
    std::vector<TypedStep> steps = typeSteps(path);
    // `resource.ore.min` may be a metric's whole name, and not the `min` of `resource.ore`.
    if (const Type* map = steps.size() > 2 ? steps[steps.size() - 2].container : nullptr;
        map != nullptr && map->hasDottedKeys()) {
        std::vector<TypedStep> whole(steps.begin(), steps.end() - 1);
        whole.back().key += '.' + steps.back().key;
        if (best(whole).steps == whole.size()) {
            return whole;
        }
    }
    return steps;
}

std::vector<Draft::Trail> Draft::follow(const std::vector<TypedStep>& steps) const {
    std::vector<Trail> trails;
    const auto followIn = [&](std::size_t source, const Document& document) {
        const auto& roots = document.roots();
        for (std::size_t root = 0; root < std::max<std::size_t>(roots.size(), 1); ++root) {
            Trail trail{source, {root, {}}, roots.empty() ? nullptr : &roots[root]->resolved()};
            while (trail.steps < steps.size() && advance(trail.node, trail.place.path, steps[trail.steps])) {
                ++trail.steps;
            }
            trails.push_back(std::move(trail));
        }
    };
    for (std::size_t source = 0; source < sources_.files.size(); ++source) {
        const Source& file = sources_.files[source];
        const Document& document = *file.document;
        if (const auto& fault = document.fault()) {
            throw Error(
                Core::tr("mend %1:%2 first: %3")
                    .arg(utf8Of(sources_.pathOf(file)), document.positionOf(fault->offset).line, fault->message));
        }
        if (document.isYaml() && document.parts().empty()) {
            followIn(source, document);
        } else if (steps.size() >= 2) {
            if (const std::size_t part = document.partWith(steps[0].key, steps[1].key);
                part < document.parts().size()) {
                followIn(source, *document.parts()[part]);
            }
        }
    }
    // The other parts matter only where the record is not written.
    if (std::ranges::none_of(trails, [](const Trail& trail) { return trail.steps >= 2; })) {
        for (std::size_t source = 0; source < sources_.files.size(); ++source) {
            for (const DocumentPtr& part : sources_.files[source].document->parts()) {
                followIn(source, *part);
            }
        }
        std::ranges::stable_sort(trails, {}, &Trail::source);
    }
    return trails;
}

Draft::Trail Draft::best(const std::vector<TypedStep>& steps) const {
    const Area area = steps.front().field != nullptr ? steps.front().field->area : Area::General;
    const std::vector<Trail> trails = follow(steps);
    std::map<std::tuple<std::size_t, std::size_t, std::size_t>, std::size_t> company;
    const auto companyOf = [&](const Trail& trail) -> std::size_t& {
        return company[{trail.source, trail.place.root, trail.steps}];
    };
    for (const Trail& trail : trails) {
        const std::vector<Entry> entries = entriesOf(trail.node);
        std::size_t count = trail.steps > 0 ? entries.size() : 0;
        for (const Entry& entry : trail.steps > 0 ? std::vector<Entry>{} : entries) {
            const Field* section = packSchema().field(entry.key->text);
            count += sameId(entry.key->text, "pack") ? 1 : section != nullptr && section->area == area ? 2 : 0;
        }
        // Each part of a long file repeats a section's name.
        companyOf(trail) = trail.steps > 0 ? companyOf(trail) + count : std::max(companyOf(trail), count);
    }
    return std::ranges::max(trails, {}, [&](const Trail& trail) { return std::pair(trail.steps, companyOf(trail)); });
}

UsageError Draft::missing(const std::vector<TypedStep>& steps) const {
    const std::size_t depth = best(steps).steps;
    std::vector<std::string> known;
    for (const Trail& trail : follow(steps)) {
        for (const Entry& entry : entriesOf(trail.steps == depth ? trail.node : nullptr)) {
            known.push_back(entry.key->text);
        }
    }
    const TypedStep& absent = steps[depth];
    const Message complaint =
        Core::tr("the pack has no %1").arg(extended({}, std::span(steps).first(depth + 1)).path.str());
    return UsageError(absent.field != nullptr ? complaint : withNearest(complaint, absent.key, known));
}

Draft::Trail Draft::existing(const Path& path) const {
    const auto steps = stepsOf(path);
    Trail trail = best(steps);
    if (trail.steps < steps.size()) {
        throw missing(steps);
    }
    return trail;
}

bool Draft::has(const Path& path) const {
    const auto steps = stepsOf(path);
    return best(steps).steps == steps.size();
}

std::string Draft::get(const Path& path) const {
    const auto steps = stepsOf(path);
    std::string yaml;
    for (Trail& trail : placesOf(follow(steps), steps.size())) {
        if (steps.size() == 1 && !document(trail).parts().empty()) {
            trail.node = valueAt(document(trail).roots().front(), steps.front().key);
        }
        if (!trail.node->isBlank()) {
            // Only a section is written in several places, and its parts join up as blocks.
            if (!yaml.empty()) {
                yaml += yaml.starts_with('{') || trail.node->style == Node::Style::Flow ? "\n---\n" : "\n";
            }
            yaml += trimmed(yamlOf(document(trail), *trail.node));
        }
    }
    const Field* field = steps.back().field;
    if (!yaml.empty() || (field == nullptr && has(path))) {
        return yaml;
    }
    if (field == nullptr || best(steps).steps + 1 < steps.size()) {
        throw missing(steps);
    }
    return derivedDefault(*this, path, *field).value_or(field->fallback);
}

bool Draft::makeRoom(const Trail& trail, const std::vector<TypedStep>& steps) {
    const auto put = [&](const Place& place, std::string_view yaml) {
        replace(trail.source, setValue(document(trail), place, yaml));
        return true;
    };
    const bool written = trail.node != nullptr && !trail.node->isBlank();
    for (std::size_t at = trail.steps; at < steps.size(); ++at) {
        if ((isIn(steps[at], Kind::List) || isIn(steps[at], Kind::Weight)) && (at > trail.steps || !written)) {
            return put(extended(trail.place, std::span(steps).subspan(trail.steps, at - trail.steps)), "[]");
        }
        if (isIn(steps[at], Kind::List)) {
            const bool single = trail.node->kind != Node::Kind::List;
            const std::size_t count = single ? 1 : trail.node->children.size();
            if (positionOf(steps[at].key) != count) {
                throw UsageError(Core::tr("%1 has %2 items, so the next is number %2, not %3")
                                     .arg(trail.place.path.str(), count, steps[at].key));
            }
            if (single) {
                const std::string only = yamlOf(document(trail), *trail.node);
                return put(trail.place, "[]") && put({trail.place.root, trail.place.path / "0"}, only);
            }
        } else if (isIn(steps[at], Kind::Weight) && trail.node->kind == Node::Kind::Scalar) {
            return put(trail.place, "[any: " + yamlOfText(trail.node->text) + "]");
        }
    }
    return false;
}

void Draft::addWeightEntry(const Trail& trail, const std::string& tag, std::string_view yaml) {
    // An entry after `any` could never apply.
    const auto& [root, path] = trail.place;
    if (trail.node->kind == Node::Kind::Map) {
        const auto entries = trail.node->entries();
        const auto any = std::ranges::find_if(entries, [](const Entry& e) { return sameId(e.key->text, "any"); });
        replace(trail.source, insertEntry(document(trail), {root, path / tag}, any - entries.begin(), yaml));
        return;
    }
    const auto& items = trail.node->children;
    const auto any = std::ranges::find_if(items, [](const Node* item) { return valueAt(&item->resolved(), "any"); });
    const std::string entry = yamlOfText(tag) + ": " + std::string(yaml);
    const bool braced =
        !items.empty() && document(trail).holderOf(*trail.node).text()[items.front()->span.begin] == '{';
    const auto position = static_cast<std::size_t>(any - items.begin());
    replace(trail.source, insertItem(document(trail), {root, path / position}, braced ? "{" + entry + "}" : entry));
}

void Draft::set(const Path& path, std::string_view yaml) {
    const auto steps = stepsOf(path);
    if (placesOf(follow(steps), steps.size()).size() > 1) {
        throw Error(Core::tr("%1 is written in several places, so it cannot be set as one").arg(path.str()));
    }
    const std::string value = needsQuotes(steps.back(), yaml) ? yamlOfText(trimmed(yaml)) : std::string(yaml);
    Trail trail = best(steps);
    while (makeRoom(trail, steps)) {
        trail = best(steps);
    }
    if (trail.steps < steps.size() && isIn(steps[trail.steps], Kind::Weight)) {
        addWeightEntry(trail, steps.back().key, value);
    } else {
        const Place place = extended(trail.place, std::span(steps).subspan(trail.steps));
        replace(trail.source, setValue(document(trail), place, value));
    }
}

void Draft::apply(const WhatIf& whatIf) {
    for (const auto& [text, yaml] : whatIf) {
        const Path path = Path::parse(text);
        const auto steps = stepsOf(path);
        for (std::size_t at = best(steps).steps; at < steps.size(); ++at) {
            const TypedStep& step = steps[at];
            const bool givenWhole = at + 1 == steps.size() && step.type != nullptr && step.type->kind == Kind::Record;
            if (step.container != nullptr && step.container->declares && !givenWhole) {
                throw missing(steps);
            }
        }
        set(path, yaml);
    }
}

void Draft::remove(const Path& path) {
    std::vector<TypedStep> steps;
    try {
        steps = stepsOf(path);
    } catch (const UsageError&) {
        // A key that the schema does not know may be written all the same, and removing it mends the pack.
        steps = path.size() > 1 ? stepsOf(path.parent()) : steps;
        for (const Trail& trail : follow(steps)) {
            if (trail.steps == steps.size() && !path.empty() && valueAt(trail.node, path.back()) != nullptr) {
                const Place place{trail.place.root, trail.place.path / path.back()};
                replace(trail.source, removeValue(document(trail), place));
                return;
            }
        }
        throw;
    }
    // Only a section needs more than one turn.
    do {
        const Trail trail = existing(path);
        replace(trail.source, removeValue(document(trail), wholeItem(trail.place, *trail.node, steps.back())));
    } while (steps.size() == 1 && has(path));
}

void Draft::move(const Path& path, std::size_t position) {
    const Trail trail = existing(path);
    const Place place = wholeItem(trail.place, *trail.node, stepsOf(path).back());
    replace(trail.source, moveValue(document(trail), place, position));
}

void Draft::changeKey(const Path& path, std::string_view key) {
    const Trail trail = existing(path);
    replace(trail.source, renameKey(document(trail), trail.place, key));
}

std::size_t Draft::addFile(const std::string& name) {
    return sources_.add(name);
}

std::pair<std::string, std::string> parseAssignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw UsageError(Core::tr("'%1' is not PATH=VALUE").arg(text));
    }
    return {std::string(trimmed(text.substr(0, equals))), std::string(text.substr(equals + 1))};
}

} // namespace steelyard
