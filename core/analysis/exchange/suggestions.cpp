#include "core/analysis/exchange/suggestions.h"

#include "core/pack/path_schema.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

namespace steelyard::exchange {
namespace {

constexpr std::array<std::string_view, 2> usualAffixTypes{"prefix", "suffix"};

/// By the last step of a path: what the tables of games call it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> otherHeadings{
    {{"weight", "chance frequency spawnweight probability"},
     {"level", "minlevel itemlevel ilvl lvl"},
     {"slot", "itemtype"},
     {"slots", "slot itemtypes itemtype"},
     {"groups", "group family"},
     {"classes", "class"},
     {"stat", "power property attribute mod modifier"},
     {"min", "low minvalue minroll value1"},
     {"max", "high maxvalue maxroll value2"},
     {"notes", "note comment comments description"},
     {"cycle", "time crafttime seconds"}}};

bool isNamedFor(const Sheet& sheet, std::string_view word) {
    const std::string name = sheet.tab + '/' + sheet.file.substr(sheet.file.find_last_of("/\\") + 1);
    return !lettersOf(word).empty() && lettersOf(name).find(lettersOf(word)) != std::string::npos;
}

std::ptrdiff_t fitOf(const Pack& pack, const Field& section, const Sheet& sheet) {
    constexpr int enough = 50;
    std::ptrdiff_t fit =
        std::ranges::count_if(sheet.header.cells | std::views::take(enough),
                              [&](const std::string& cell) { return ownField(section, cell).has_value(); });
    const auto isNamed = [&](std::string_view word) { return isNamedFor(sheet, word); };
    if (isNamed(section.key) || (section.key == "affixes" && std::ranges::any_of(usualAffixTypes, isNamed))) {
        fit += 4;
    }
    const std::size_t id =
        std::ranges::find_if(sheet.header.cells, [](const std::string& cell) { return sameId(cell, "id"); }) -
        sheet.header.cells.begin();
    const auto sample = sheet.rows | std::views::take(enough);
    const std::ptrdiff_t known = std::ranges::count_if(sample, [&](const SheetRow& row) {
        return pack.root().find({section.key, std::string(row.cell(id))}) != nullptr;
    });
    return fit + (sameWords(sheet.tab, section.key) ? enough : 0) +
           (known > 0 ? 1 + 4 * known / std::ssize(sample) : 0);
}

std::vector<std::string> usualSteps(const Type& type, const std::vector<const Value*>& values) {
    if (type.kind == Kind::Record) {
        return type.fieldKeys();
    }
    if (type.kind == Kind::List && type.element->isCompound()) {
        return {"0", "1"};
    }
    if (type.kind != Kind::Map || type.hasDottedKeys()) {
        return {};
    }
    const std::size_t most = type.element->isCompound() ? 20 : 200;
    std::vector<std::string> keys;
    std::set<std::string_view, IdLess> seen;
    for (const Value* value : values) {
        for (const Value* entry : value->children) {
            if (keys.size() < most && seen.insert(entry->step).second) {
                keys.push_back(entry->step);
            }
        }
    }
    return keys.empty() && type.ordered ? std::vector<std::string>{"base"} : keys;
}

/// `values` are what the records have at this path.
void addPaths(std::vector<Path>& paths, const Path& path, const Type& type, const std::vector<const Value*>& values) {
    const std::vector<std::string> steps = usualSteps(type, values);
    if (steps.empty() || (type.kind == Kind::Map && !type.element->isCompound())) {
        paths.push_back(path);
    }
    for (const std::string& step : steps) {
        const Type& inner = type.kind == Kind::Record ? type.field(step)->type : *type.element;
        std::vector<const Value*> parts;
        for (const Value* value : inner.isCompound() ? values : std::vector<const Value*>{}) {
            if (const Value* part = value->child(step)) {
                parts.push_back(part);
            }
        }
        addPaths(paths, path / step, inner, parts);
    }
}

/// The shallowest first.
std::vector<Path> pathsOfSection(const Pack& pack, const Field& section) {
    const Value* records = pack.root().child(section.key);
    std::vector<Path> paths;
    addPaths(paths, {}, *section.type.element, records != nullptr ? records->children : std::vector<const Value*>{});
    std::ranges::stable_partition(paths, [](const Path& path) { return path.size() == 1; });
    return paths;
}

bool isWordFor(std::string_view heading, std::string_view key) {
    const std::string letters = lettersOf(heading.substr(heading.rfind('.') + 1));
    return letters == lettersOf(key) || std::ranges::any_of(otherHeadings, [&](const auto& other) {
               return other.first == key && std::ranges::count(split(other.second, ' '), letters) > 0;
           });
}

} // namespace

const Field& likelySection(const Pack& pack, const Sheet& sheet) {
    const Field* best = &sectionNamed("affixes");
    std::ptrdiff_t bestFit = fitOf(pack, *best, sheet);
    for (const Field& section : packSchema().fields) {
        if (const std::ptrdiff_t fit = section.type.declares ? fitOf(pack, section, sheet) : 0; fit > bestFit) {
            best = &section;
            bestFit = fit;
        }
    }
    return *best;
}

std::vector<std::string> fieldPaths(const Pack& pack, const Field& section) {
    std::vector<std::string> names;
    std::ranges::transform(pathsOfSection(pack, section), std::back_inserter(names), &Path::str);
    return names;
}

std::vector<ColumnChoice> likelyColumns(const Pack& pack, const Field& section, const SheetRow& header,
                                        const std::vector<ColumnChoice>& chosen) {
    std::set<std::string, IdLess> taken;
    std::vector<std::string> open;
    std::optional<std::string> names;
    for (const std::string& heading : header.cells) {
        if (std::ranges::any_of(chosen, [&](const ColumnChoice& one) { return sameId(one.heading, heading); })) {
            continue;
        }
        if (const std::optional<std::string> field = ownField(section, heading)) {
            taken.insert(*field);
        } else {
            open.push_back(heading);
        }
        names = !names && holdsNames(heading) ? heading : names;
    }
    std::ranges::transform(chosen, std::inserter(taken, taken.end()), &ColumnChoice::field);
    std::vector<ColumnChoice> guesses;
    if (names && !taken.contains("id")) {
        guesses.push_back({*names, "id"});
        std::erase(open, *names);
    }
    // Each field gets one guess, at the first place where a record has it.
    std::set<std::string> tried;
    for (const Path& path : pathsOfSection(pack, section)) {
        const bool isField = typeSteps(Path::parse(section.key + ".*." + path.str())).back().field != nullptr;
        if (!isField || !tried.insert(path.back()).second || taken.contains(path.str())) {
            continue;
        }
        const auto heading =
            std::ranges::find_if(open, [&](const std::string& one) { return isWordFor(one, path.back()); });
        if (heading != open.end()) {
            guesses.push_back({*heading, path.str()});
            open.erase(heading);
        }
    }
    return guesses;
}

std::string likelyFill(const Pack& pack, const Field& section, const Sheet& sheet, std::string_view field) {
    const Type* type = targetNamed(section, field).type;
    if (type == nullptr || type->kind != Kind::Reference) {
        return {};
    }
    const Value* records = pack.root().child(type->words.front());
    std::vector<std::string> named = records != nullptr ? records->childSteps() : std::vector<std::string>{};
    if (type->words.front() == "affix_types") {
        named.insert(named.end(), usualAffixTypes.begin(), usualAffixTypes.end());
    }
    // A letter or two are in any name by chance.
    std::erase_if(named, [&](const std::string& id) { return id.size() < 3 || !isNamedFor(sheet, id); });
    return named.empty() ? "" : *std::ranges::max_element(named, {}, &std::string::size);
}

} // namespace steelyard::exchange
