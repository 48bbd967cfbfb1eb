#include "core/pack/value_reader.h"

#include "core/document/edits.h"
#include "core/document/text_faults.h"
#include "core/pack/mentions.h"
#include "core/pack/path_schema.h"
#include "core/pack/scalar_reader.h"
#include "core/support/numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace steelyard {
namespace {

bool isScalar(const Node& node) {
    return node.kind == Node::Kind::Scalar;
}

/// Once errors are many, only its neighbours by ID: else thousands of wrong references to a long section take minutes.
std::span<const Value* const> recordsToSuggest(const Value& section, std::string_view id, std::size_t errorsSoFar) {
    constexpr std::size_t fewErrors = 4;
    constexpr std::size_t fewRecords = 500;
    constexpr std::ptrdiff_t reach = 50;
    const std::vector<const Value*>& all = section.children;
    if (errorsSoFar < fewErrors || all.size() <= fewRecords) {
        return all;
    }
    const auto place = std::ranges::lower_bound(all, id, IdLess{}, &Value::step);
    return {place - std::min(reach, place - all.begin()), place + std::min(reach, all.end() - place)};
}

/// The field that a value in braces has swallowed, as `name` has in `{name: Gold，start：5}`.
const Field* fieldSwallowedBy(const Node& value, const Type& record) {
    constexpr std::string_view comma = "\uFF0C";
    if (value.style != Node::Style::Plain || value.parent->style != Node::Style::Flow) {
        return nullptr;
    }
    const std::string_view text = value.text;
    for (std::size_t at = text.find(comma); at != std::string_view::npos; at = text.find(comma, at + 1)) {
        const std::string_view rest = trimmed(text.substr(at + comma.size(), 40));
        const std::size_t colon = std::min(rest.find(':'), rest.find("\uFF1A"));
        if (const Field* field = colon != std::string_view::npos ? record.field(rest.substr(0, colon)) : nullptr) {
            return field;
        }
    }
    return nullptr;
}

/// Such a word would be a valid ID, and silently not the one that was meant. Quotes say that it is meant.
void refuseDisguisedWord(const Node& word, bool isKey) {
    const auto sign = word.style == Node::Style::Plain ? findLookalike(word.text) : std::nullopt;
    if (!sign) {
        return;
    }
    const bool isQuoted = sign->offset == 0 && (sign->plain == "\"" || sign->plain == "'");
    const bool isList = sign->plain == "," || (sign->offset == 0 && sign->plain == "[" &&
                                               (word.text.ends_with("\u3011") || word.text.ends_with("\uFF3D")));
    if (sign->plain.empty() || isQuoted || (isList && !isKey)) {
        throw Error(Core::tr("'%1' would be read as one word, signs and all; if that is meant, put it in quotes")
                        .arg(word.text));
    }
}

} // namespace

bool meansDefault(const Node& node, const Type& type) {
    if (!isScalar(node)) {
        return false;
    }
    const bool canBeWord = type.kind == Kind::Text || type.kind == Kind::Word;
    return (node.text.empty() && (node.isBlank() || type.kind != Kind::Text)) ||
           (node.style == Node::Style::Plain && (node.text == "~" || (sameId(node.text, "null") && !canBeWord)));
}

Value& ValueReader::add(const Value& parent, const Type& type, std::string step, Entry entry) {
    Value& value = part_.values.emplace_back();
    value.type = &type;
    value.parent = &parent;
    value.step = std::move(step);
    value.source = part_.source;
    value.keyNode = entry.key;
    value.node = entry.value != nullptr ? &entry.value->resolved() : nullptr;
    return value;
}

Diagnostic ValueReader::diagnosticOf(std::size_t source, const Node& node, Problem problem) const {
    return diagnosticAt(sources_, source, sources_.files[source].document->spanOf(node).begin, std::move(problem));
}

void ValueReader::report(const Node& at, Path path, Message message) {
    errors_.push_back(diagnosticOf(part_.source, at, {std::move(path), withLookalike(std::move(message), at.text)}));
    part_.lasts = false;
}

std::string ValueReader::placeOf(std::size_t source, const Node& node) const {
    const Diagnostic place = diagnosticOf(source, node, {});
    return fmt::format("{}:{}", place.file, place.position.line);
}

void ValueReader::reportTwice(const Path& path, std::size_t source, const Node& key, std::size_t firstSource,
                              const Node& first) {
    const Message twice = Core::tr("'%1' is given twice: at %2 and at %3")
                              .arg(key.text, placeOf(firstSource, first), placeOf(source, key));
    errors_.push_back(diagnosticOf(source, key, {path, twice}));
    part_.lasts = false;
}

std::string_view ValueReader::textAfter(const Node& node) const {
    return std::string_view(part_.document->text()).substr(node.span.end);
}

std::vector<Entry> ValueReader::wholeEntries(const Value& map, const Node& node) {
    std::vector<Entry> entries;
    const Node* cut = nullptr;
    for (const Entry& entry : node.entries()) {
        const std::string& key = entry.key->text;
        if (!entry.value->isBlank() || trimmed(textAfter(*entry.key)).starts_with(':')) {
            entries.push_back(entry);
        } else if (key.find("\uFF1A") != std::string::npos) {
            report(*entry.key, map.path(), Core::tr("'%1' has no value; write it as 'key: value'").arg(key));
        } else if (key.find(':') != std::string::npos && key.find(' ') == std::string::npos) {
            report(*entry.key, map.path(), Core::tr("'%1' needs a space after its colon").arg(key));
        } else if (entries.empty() || !isScalar(*entries.back().value)) {
            if (map.type->element && map.type->element->kind == Kind::Record) {
                entries.push_back(entry);
            } else {
                report(*entry.key, map.path(), Core::tr("'%1' has no value; write it as 'key: value'").arg(key));
            }
        } else if (std::exchange(cut, entries.back().value) != entries.back().value) {
            report(*cut, map.path() / entries.back().key->text, cutByComma(cut->text, key));
        }
    }
    return entries;
}

std::vector<Entry> ValueReader::fieldEntries(const Value& record, const Node& node) {
    std::vector<Entry> fields;
    // A record has few fields, but any number of other keys.
    std::map<std::string_view, const Node*, IdLess> others;
    for (const Entry& entry : wholeEntries(record, node)) {
        const std::string& key = entry.key->text;
        if (const Field* lost = fieldSwallowedBy(*entry.value, *record.type)) {
            report(*entry.value, record.path() / key,
                   Core::tr("'%1' would be read as part of this text, and not as a field").arg(lost->key));
        }
        const bool isField = record.type->field(key) != nullptr;
        const auto twin =
            std::ranges::find_if(fields, [&](const Entry& field) { return sameId(field.key->text, key); });
        if (const auto [other, isNew] =
                isField ? std::pair(others.end(), twin == fields.end()) : others.emplace(key, entry.key);
            !isNew) {
            reportTwice(record.path() / key, part_.source, *entry.key, part_.source,
                        isField ? *twin->key : *other->second);
        } else if (isField) {
            fields.push_back(entry);
        } else if (!isStudioKey(key)) {
            const Message unknown = &record == &root_ ? Core::tr("a pack has no section '%1'").arg(key)
                                                      : Core::tr("unknown key '%1'").arg(key);
            report(*entry.key, record.path() / key, withNearest(unknown, key, record.type->fieldKeys()));
        }
    }
    return fields;
}

Value& ValueReader::makeEntry(const Value& map, const Entry& entry, const Type& type) {
    Value& key = add(map, *map.type->key, entry.key->text, {entry.key, entry.key});
    readValue(key);
    Value& value = add(map, type, entry.key->text, entry);
    value.key = &key;
    return value;
}

Value& ValueReader::addEntry(Value& map, const Entry& entry, const Type& type) {
    Value& value = makeEntry(map, entry, type);
    map.children.push_back(&value);
    return value;
}

void ValueReader::settleEntries(Value& map) {
    if (!map.type->key || map.children.size() < 2) {
        return;
    }
    const bool numbered = map.type->key->kind == Kind::Whole;
    IdMap<const Value*> firsts;
    std::erase_if(map.children, [&](const Value* entry) {
        const auto [first, isNew] =
            firsts.emplace(numbered && entry->key->valid ? exactText(entry->key->number) : entry->step, entry);
        if (!isNew) {
            reportTwice(entry->path(), entry->source, *entry->keyNode, first->second->source, *first->second->keyNode);
        }
        return !isNew;
    });
    if (map.type->kind == Kind::Map && !map.type->ordered) {
        if (numbered) {
            std::ranges::sort(map.children, IdLess{}, &Value::step);
        } else {
            std::ranges::transform(firsts, map.children.begin(), [](const auto& entry) { return entry.second; });
        }
    }
}

void ValueReader::readValue(Value& value) {
    try {
        switch (value.type->kind) {
        case Kind::Record:
            return readRecord(value);
        case Kind::Map:
            return readMap(value);
        case Kind::List:
            return readList(value);
        case Kind::Weight:
            return readWeight(value);
        case Kind::PathMap:
            return readWhatIf(value);
        case Kind::BoardSize:
            return readBoardSize(value);
        default:
            return readSingle(value);
        }
    } catch (const Error& error) {
        value.valid = false;
        report(*value.node, value.path(), error.message());
    }
}

void ValueReader::expectMap(const Value& value) {
    if (value.node->kind != Node::Kind::Map && !meansDefault(*value.node, *value.type)) {
        if (const std::string& text = value.node->text; text.find(':') < text.find(' ')) {
            throw Error(Core::tr("'%1' needs a space after its colon").arg(text.substr(0, text.find(' '))));
        }
        throw Error(Core::tr("'%1' must be a map, written as 'key: value' lines or {key: value}").arg(value.step));
    }
}

void ValueReader::readRecord(Value& record) {
    expectMap(record);
    for (const Entry& entry : isScalar(*record.node) ? std::vector<Entry>{} : fieldEntries(record, *record.node)) {
        const Field& field = *record.type->field(entry.key->text);
        if (meansDefault(entry.value->resolved(), field.type) && !namesRecord(entry.value->resolved(), field.type)) {
            checkNotCommentedOut(record, field, entry);
            continue;
        }
        Value& value = add(record, field.type, field.key, entry);
        value.field = &field;
        record.children.push_back(&value);
        readValue(value);
    }
    for (const Field& field : record.type->fields) {
        if (field.required && record.child(field.key) == nullptr) {
            report(record.keyNode != nullptr ? *record.keyNode : *record.node, record.path(),
                   Core::tr("'%1' is missing").arg(field.key));
        }
    }
}

const Value* ValueReader::lookUp(const Type& reference, std::string_view id) {
    part_.consulted.insert(reference.words.begin(), reference.words.end());
    return referredRecord(root_, reference, id);
}

bool ValueReader::namesRecord(const Node& node, const Type& type) {
    const Type& single = type.kind == Kind::List ? *type.element : type;
    return single.kind == Kind::Reference && lookUp(single, node.text) != nullptr;
}

void ValueReader::checkNotCommentedOut(const Value& record, const Field& field, const Entry& entry) {
    if (field.type.kind != Kind::Color) {
        return;
    }
    const std::string_view after = textAfter(*entry.key);
    const std::string_view rest = after.substr(std::min(after.find_first_not_of(": "), after.size()), 7);
    if (rest.starts_with('#') && rest.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos) {
        report(*entry.key, record.path() / field.key,
               Core::tr("YAML reads %1 as a comment; put the colour in quotes").arg(rest));
    }
}

void ValueReader::readEntries(Value& map, const Node& node) {
    const Type& element = *map.type->element;
    for (const Entry& entry : wholeEntries(map, node)) {
        if (element.kind == Kind::Record || !meansDefault(entry.value->resolved(), element)) {
            readValue(addEntry(map, entry, element));
        } else if (map.type->key->kind != Kind::Text && !isValidId(entry.key->text)) {
            // As in `food 2:`, which is no way to ask for a default.
            report(*entry.key, map.path(),
                   Core::tr("'%1' has no value; write it as 'key: value'").arg(entry.key->text));
        }
    }
}

void ValueReader::readMap(Value& map) {
    expectMap(map);
    if (!isScalar(*map.node)) {
        readEntries(map, *map.node);
        settleEntries(map);
    }
}

std::vector<const Node*> ValueReader::itemsOf(const Node& node) {
    return node.kind == Node::Kind::List ? node.children : std::vector{&node};
}

void ValueReader::readList(Value& list) {
    const Type& element = *list.type->element;
    std::size_t position = 0;
    for (const Node* node : itemsOf(*list.node)) {
        Value& item = add(list, element, std::to_string(position++), {nullptr, node});
        if (!item.node->isBlank() || element.kind == Kind::Record) {
            list.children.push_back(&item);
            readValue(item);
        }
    }
}

void ValueReader::readWeight(Value& weight) {
    if (isScalar(*weight.node)) {
        weight.text = weight.node->text;
        weight.number = readNumber(weight.text, *weight.type->element);
        return;
    }
    for (const Node* item : itemsOf(*weight.node)) {
        if (item->resolved().kind != Node::Kind::Map) {
            throw Error(Core::tr("a weight is one number, or a list by tag such as [two_handed: 0, any: 50]"));
        }
        readEntries(weight, item->resolved());
    }
}

void ValueReader::readWhatIf(Value& whatIf) {
    expectMap(whatIf);
    for (const Entry& entry : isScalar(*whatIf.node) ? std::vector<Entry>{} : wholeEntries(whatIf, *whatIf.node)) {
        try {
            const Type* type = typeSteps(Path::parse(entry.key->text)).back().type;
            Value& value = addEntry(whatIf, entry, type != nullptr ? *type : *whatIf.type->element);
            if (type != nullptr && !meansDefault(*value.node, *type)) {
                const bool outer = std::exchange(inWhatIf_, true);
                readValue(value);
                inWhatIf_ = outer;
            }
            value.text = part_.texts.emplace_back(yamlOf(*part_.document, *value.node));
        } catch (const Error& error) {
            report(*entry.key, whatIf.path() / entry.key->text, error.message());
        }
    }
    settleEntries(whatIf);
}

void ValueReader::readSingle(Value& value) {
    if (!isScalar(*value.node)) {
        throw Error(value.node->kind == Node::Kind::List ? Core::tr("this must be one value, not a list")
                                                         : Core::tr("this must be one value, not a map"));
    }
    value.text = value.node->text;
    readScalar(value);
    if (value.type->kind == Kind::Word) {
        refuseDisguisedWord(*value.node, value.node == value.keyNode);
    } else if (value.type->kind == Kind::Script) {
        part_.lasts = false;
        sources_.checkScript(value.text);
    } else if (value.type->kind == Kind::Reference) {
        resolve(value);
    } else if (value.formula && !complete_) {
        part_.lasts = false;
    } else if (value.formula && !inWhatIf_) {
        checkNames(value);
    }
}

void ValueReader::resolve(Value& value) {
    if (const Value* record = lookUp(*value.type, value.text)) {
        const auto& siblings = root_.child(record->parent->step)->children;
        const auto place = std::ranges::lower_bound(siblings, record->step, IdLess{}, &Value::step);
        value.number = static_cast<double>(place - siblings.begin());
        // The record may be read anew while this value lasts.
        value.text = value.text == record->step ? value.text : part_.texts.emplace_back(record->step);
    } else if (!complete_) {
        // It may well be in the file that could not be read.
        value.valid = false;
        part_.lasts = false;
    } else if (!inWhatIf_) {
        std::vector<std::string> known;
        for (const std::string& section : value.type->words) {
            std::ranges::transform(recordsToSuggest(*root_.child(section), value.text, errors_.size()),
                                   std::back_inserter(known), &Value::step);
        }
        const Message unknown = value.text.find(',') != std::string_view::npos
                                    ? Core::tr("'%1' is read as one ID; a list is written [%1]").arg(value.text)
                                    : Core::tr("there is no '%1' in %2").arg(value.text, listOf(value.type->words));
        throw Error(withNearest(unknown, value.text, known));
    }
}

std::vector<std::string> ValueReader::readableNames(const Value& value) const {
    std::vector<std::string> names = value.type->words;
    if (value.type->scope == FormulaScope::UpgradeParams) {
        const Value* track = &value;
        while (track->parent->parent->parent != nullptr) {
            track = track->parent;
        }
        for (const Entry& field : track->node->entries()) {
            if (sameId(field.key->text, "params") && field.value->resolved().kind == Node::Kind::Map) {
                std::ranges::transform(field.value->resolved().entries(), std::back_inserter(names),
                                       [](const Entry& param) { return param.key->text; });
            }
        }
    } else if (value.type->scope != FormulaScope::None) {
        const bool stocks = value.type->scope == FormulaScope::Stocks;
        const Value& section = *root_.child(stocks ? "resources" : "stats");
        part_.consulted.insert(section.step);
        for (const Value* record : section.children) {
            names.push_back(stocks ? "stock." + record->step : record->step);
            if (value.type->scope == FormulaScope::Combat) {
                names.push_back("enemy." + record->step);
            }
        }
    }
    return names;
}

void ValueReader::checkNames(const Value& value) const {
    const auto& readings = value.formula->readings();
    // Listing every name for every formula would take the square of a long section's length.
    const auto isRecord = [&](const Formula::Reading& reading) {
        const bool stocks = value.type->scope == FormulaScope::Stocks;
        const std::string_view prefix = stocks ? "stock." : "";
        const Value& section = *root_.child(stocks ? "resources" : "stats");
        part_.consulted.insert(section.step);
        return lowered(reading.name).starts_with(prefix) &&
               section.child(reading.name.substr(prefix.size())) != nullptr;
    };
    const bool readsRecords =
        value.type->scope != FormulaScope::None && value.type->scope != FormulaScope::UpgradeParams;
    if (readings.empty() || (readsRecords && std::ranges::all_of(readings, isRecord))) {
        return;
    }
    const std::vector<std::string> names = readableNames(value);
    for (const auto& [name, offset] : readings) {
        if (std::ranges::none_of(names, [&wanted = name](const auto& known) { return sameId(known, wanted); })) {
            throw Error(withNearest(Core::tr("the formula cannot read '%1'").arg(name), name, names));
        }
    }
}

} // namespace steelyard
