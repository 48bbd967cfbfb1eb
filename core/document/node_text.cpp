#include "core/document/node_text.h"

#include "core/document/edits.h"
#include "core/document/layout.h"

#include <utility>

namespace steelyard {
namespace {

bool isBareWord(const Node& scalar) {
    return scalar.style == Node::Style::Plain && std::ranges::none_of(scalar.text, [](char letter) {
               return std::string_view(",[]{}:?\n").find(letter) != std::string_view::npos;
           });
}

void appendFlowScalar(std::string& out, const Node& scalar) {
    if (isBareWord(scalar)) {
        out += scalar.text;
        return;
    }
    const std::string yaml = yamlOfText(scalar.text);
    if (yaml.starts_with('"') || yaml.starts_with('\'') || yaml.find_first_of(",[]{}") == std::string::npos) {
        out += yaml;
        return;
    }
    out += '\'';
    for (const char letter : scalar.text) {
        out.append(letter == '\'' ? 2 : 1, letter);
    }
    out += '\'';
}

void appendFlow(std::string& out, const Node& node) {
    const char* gap = "";
    if (node.kind == Node::Kind::Scalar) {
        appendFlowScalar(out, node);
    } else if (node.kind == Node::Kind::Map) {
        out += '{';
        for (const Entry& entry : node.entries()) {
            appendFlow(out += std::exchange(gap, ", "), *entry.key);
            appendFlow(out += ": ", entry.value->resolved());
        }
        out += '}';
    } else {
        out += '[';
        for (const Node* item : node.children) {
            appendFlow(out += std::exchange(gap, ", "), item->resolved());
        }
        out += ']';
    }
}

bool saysNothing(const Node& node) {
    return node.isBlank() || (node.kind == Node::Kind::Map && node.children.empty());
}

bool sayTheSame(DocumentPtr one, DocumentPtr other) {
    // Of two long files, only the parts that they do not share are read.
    const auto [first, otherFirst] = std::ranges::mismatch(one->parts(), other->parts());
    const auto [last, otherLast] = std::mismatch(one->parts().rbegin(), std::reverse_iterator(first),
                                                 other->parts().rbegin(), std::reverse_iterator(otherFirst));
    if (first != last.base() && otherFirst != otherLast.base()) {
        const auto begin = static_cast<std::size_t>(first - one->parts().begin());
        const auto end = static_cast<std::size_t>(last.base() - one->parts().begin());
        const auto otherEnd = static_cast<std::size_t>(otherLast.base() - other->parts().begin());
        one = one->excerpt(begin, end);
        other = other->excerpt(begin, otherEnd);
    }
    return std::ranges::equal(one->roots(), other->roots(), [](auto* a, auto* b) { return sameNodes(*a, *b); });
}

} // namespace

std::string flowText(const Node& node) {
    std::string text;
    appendFlow(text, node.resolved());
    return text;
}

bool sameNodes(const Node& left, const Node& right) {
    const Node& one = left.resolved();
    const Node& other = right.resolved();
    if (&one == &other || one.kind != other.kind) {
        return &one == &other || (saysNothing(one) && saysNothing(other));
    }
    if (one.kind == Node::Kind::Map) {
        return std::ranges::equal(one.entries(), other.entries(), [](const Entry& a, const Entry& b) {
            return a.key->text == b.key->text && sameNodes(*a.value, *b.value);
        });
    }
    return one.text == other.text && std::ranges::equal(one.children, other.children,
                                                        [](const Node* a, const Node* b) { return sameNodes(*a, *b); });
}

bool usesAnchors(const Node& node) {
    return node.target != nullptr || node.anchor.end > node.anchor.begin ||
           std::ranges::any_of(node.children, [](const Node* child) { return usesAnchors(*child); });
}

const Node* entryValue(const Node& map, std::string_view key) {
    for (const Entry& entry : map.kind == Node::Kind::Map ? map.entries() : std::vector<Entry>{}) {
        if (sameId(entry.key->text, key)) {
            return &entry.value->resolved();
        }
    }
    return nullptr;
}

const IdMap<EntryText>& EntryIndex::entriesIn(const Node& collection) {
    const auto [place, isNew] = known_.try_emplace(&collection);
    if (isNew && !collection.children.empty()) {
        const SourceText source(document_->holderOf(collection).text());
        const std::uint32_t shift = document_->spanOf(collection).begin - collection.span.begin;
        const auto inFile = [shift](std::size_t offset) { return static_cast<std::uint32_t>(offset + shift); };
        for (const Slot& slot : slotsOf(source, collection)) {
            place->second.try_emplace(slot.key != nullptr ? slot.key->resolved().text
                                                          : std::to_string(place->second.size()),
                                      EntryText{slot.key, slot.value, inFile(slot.begin), inFile(slot.end),
                                                slot.hasOwnLines ? source.column(slot.head) : 0,
                                                slot.hasOwnLines && collection.style == Node::Style::Block});
        }
    }
    return place->second;
}

const Document* EntryIndex::holderOf(const Path& path) {
    if (document_->parts().empty()) {
        return document_.get();
    }
    for (const DocumentPtr& part : parts_.empty() ? document_->parts() : std::vector<DocumentPtr>{}) {
        for (const Entry& section : part->roots().front()->entries()) {
            for (const Entry& record : section.value->entries()) {
                parts_.emplace(lowered(section.key->text + '.' + record.key->text), part.get());
            }
        }
    }
    const auto found = parts_.find(lowered(path.first(2).str()));
    return found != parts_.end() ? found->second : nullptr;
}

std::vector<EntryText> EntryIndex::along(const Path& path) {
    std::vector<EntryText> longest;
    const Document* holder = holderOf(path);
    for (const Node* node : holder != nullptr ? holder->roots() : std::vector<const Node*>{}) {
        std::vector<EntryText> trail;
        for (const std::string& step : path.steps) {
            const IdMap<EntryText>& entries = entriesIn(*node);
            const auto found = entries.find(step);
            if (found == entries.end()) {
                break;
            }
            node = trail.emplace_back(found->second).value;
        }
        if (trail.size() > longest.size()) {
            longest = std::move(trail);
        }
    }
    return longest;
}

std::string_view EntryIndex::textOf(const EntryText& entry) const {
    return SourceText(document_->text()).slice(entry.begin, entry.end);
}

DocumentPtr withChanges(const Document& document, std::vector<TextChange> changes) {
    std::ranges::stable_sort(changes, {}, &TextChange::begin);
    std::string text;
    std::size_t done = 0;
    for (const TextChange& change : changes) {
        if (change.begin >= done) {
            text.append(document.text(), done, change.begin - done).append(change.text);
            done = change.end;
        }
    }
    text.append(document.text(), done);
    return document.withText(std::move(text));
}

DocumentPtr respelt(const DocumentPtr& document, std::vector<TextChange> changes) {
    if (changes.empty()) {
        return document;
    }
    const DocumentPtr changed = withChanges(*document, std::move(changes));
    return !changed->fault() && sayTheSame(document, changed) ? changed : document;
}

std::string lineEndIn(const Document& document) {
    return std::string(lineEndOf(SourceText(document.text())));
}

} // namespace steelyard
