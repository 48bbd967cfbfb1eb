#include "core/document/value.h"

#include "core/document/layout.h"
#include "core/document/scalars.h"
#include "core/document/text_faults.h"
#include "core/support/error.h"
#include "core/support/ids.h"

#include <set>

namespace steelyard::inline editing {

namespace {

void takeComments(const SourceText& source, Value& collection) {
    const std::vector<Slot> slots = slotsOf(source, *collection.node);
    for (Value& child : collection.children) {
        if (child.node->parent != collection.node) {
            continue;
        }
        const Slot& slot = slots[indexInParent(*child.node) / (collection.isMap() ? 2 : 1)];
        for (std::size_t line = slot.begin; line < slot.head; line = source.skip(source.nextLine(line))) {
            child.commentsAbove.append(source.slice(line, source.lineEnd(line))) += '\n';
        }
        child.comment = commentBeside(source, *child.node);
    }
}

/// `{gold: 1,5}` would be written as `{gold: 1, 5: }`, which no longer shows the slip.
void refuseCutValue(const SourceText& source, const Node& map) {
    for (std::size_t at = 2; at + 1 < map.children.size(); at += 2) {
        const Node& before = *map.children[at - 1];
        const Node& key = *map.children[at];
        const std::size_t next = source.skip(key.span.end);
        if (before.kind == Node::Kind::Scalar && !before.isBlank() && map.children[at + 1]->isBlank() &&
            source.slice(next, next + 1) != ":") {
            throw Error(cutByComma(before.text, key.text));
        }
    }
}

/// Cuts the value loose from the text that it was read from.
void detach(const SourceText& source, Value& value) {
    if (value.node->style == Node::Style::Block) {
        takeComments(source, value);
    } else if (value.node->kind == Node::Kind::Map) {
        refuseCutValue(source, *value.node);
    }
    value.node = nullptr;
    value.isAlias = false;
    value.anchor = {};
    std::set<std::string_view, IdLess> keys;
    for (Value& child : value.children) {
        if (value.isMap() && !keys.insert(child.key).second) {
            throw Error(Core::tr("the new value has the key '%1' twice").arg(child.key));
        }
        detach(source, child);
    }
}

/// A new scalar takes the quotes of the one that it replaces.
Node::Style styleOver(const Value& old, const Value& next) {
    if (!old.isScalar() || !next.isScalar() || old.isBlank() || next.isNothing()) {
        return next.style;
    }
    if (old.style != Node::Style::Plain) {
        return old.style;
    }
    // Quotes that only brackets would need are not a choice of style.
    return canBePlain(next.text, false) && !canBePlain(next.text, true) ? old.style : next.style;
}

} // namespace

bool Value::isNothing() const {
    return isScalar() && style == Node::Style::Plain && (text.empty() || spellsNull(text));
}

bool Value::hasKeyOf(const Value& other) const {
    return key == other.key || (!keyCaseMatters && !other.keyCaseMatters && sameId(key, other.key));
}

std::optional<std::size_t> Value::find(std::string_view step) const {
    std::optional<std::size_t> position = positionOf(step);
    if (isMap()) {
        const auto named = [&](const Value& child) { return sameId(child.key, step); };
        position = static_cast<std::size_t>(std::ranges::find_if(children, named) - children.begin());
    }
    return position && *position < children.size() ? position : std::nullopt;
}

void Value::assign(Value other) {
    style = styleOver(*this, other);
    kind = other.kind;
    text = std::move(other.text);
    children = std::move(other.children);
    barePair = other.barePair;
    isAlias = other.isAlias;
    anchor = other.anchor;
}

bool Value::operator==(const Value& other) const {
    return kind == other.kind && text == other.text && isNothing() == other.isNothing() &&
           std::ranges::equal(children, other.children, [](const Value& left, const Value& right) {
               return left.hasKeyOf(right) && left == right;
           });
}

Value valueOf(const Document& document, const Node& node) {
    const SourceText source(document.text());
    const Node& resolved = node.resolved();
    Value value{.kind = resolved.kind,
                .text = resolved.text,
                .style = resolved.style,
                .barePair = isBarePair(source, resolved),
                .node = &node,
                .isAlias = node.target != nullptr,
                .anchor = source.slice(resolved.anchor)};
    if (value.isMap()) {
        const std::vector<Entry> entries = resolved.entries();
        value.children.reserve(entries.size());
        for (const Entry& entry : entries) {
            Value& child = value.children.emplace_back(valueOf(document, *entry.value));
            child.key = entry.key->text;
            child.keyStyle = entry.key->style;
        }
    } else {
        value.children.reserve(resolved.children.size());
        for (const Node* item : resolved.children) {
            value.children.push_back(valueOf(document, *item));
        }
    }
    return value;
}

Value readValue(std::string_view yaml) {
    // After a blank line, a first comment is the first entry's and not a file's heading.
    const DocumentPtr document = Document::fromBytes("\n" + std::string(yaml));
    if (const auto& fault = document->fault()) {
        throw Error(Core::tr("the new value cannot be read: %1").arg(fault->message));
    }
    if (document->roots().size() > 1) {
        throw Error(Core::tr("the new value is several documents, divided by '---'"));
    }
    if (document->roots().empty()) {
        if (yaml.find('#') != std::string_view::npos) {
            throw Error(Core::tr("the new value is only a comment; put text that starts with '#' in quotes"));
        }
        return {};
    }
    Value value = valueOf(*document, *document->roots().front());
    detach(SourceText(document->text()), value);
    return value;
}

} // namespace steelyard::inline editing
