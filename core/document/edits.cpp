#include "core/document/edits.h"

#include "core/document/edit_check.h"
#include "core/document/parts.h"
#include "core/document/reconcile.h"
#include "core/document/scalars.h"
#include "core/support/error.h"
#include "core/support/ids.h"
#include "core/support/limits.h"

namespace steelyard {

namespace {

/// A few for each level of nesting are enough.
constexpr int mostRounds = 500;

/// Tries an edit one way; gives nothing if the result does not mean what it should.
using Attempt = std::function<DocumentPtr(Writing)>;

DocumentPtr firstThatWorks(const Attempt& attempt) {
    const DocumentPtr result = attempt(Writing::Natural);
    return result ? result : attempt(Writing::Plain);
}

[[noreturn]] void refuseUnsafeEdit(const Document& document, const Node& node) {
    throw Error(Core::tr("this change at line %1 would alter other values too, so make it in the text")
                    .arg(document.positionOf(node.start).line));
}

void requireReadable(const Document& document) {
    if (const auto& fault = document.fault()) {
        throw Error(Core::tr("line %1 has to be put right first: %2")
                        .arg(document.positionOf(fault->offset).line, fault->message));
    }
}

/// The node of another version of the document that is in the same place.
const Node* counterpart(const Document& from, const Node& node, const Document& to) {
    const Node* parent = node.parent != nullptr ? counterpart(from, *node.parent, to) : nullptr;
    if (node.parent != nullptr && parent == nullptr) {
        return nullptr;
    }
    const auto& siblings = parent != nullptr ? parent->children : to.roots();
    const std::size_t index =
        parent != nullptr ? indexInParent(node)
                          : static_cast<std::size_t>(std::ranges::find(from.roots(), &node) - from.roots().begin());
    return index < siblings.size() ? siblings[index] : nullptr;
}

/// Patches the text and reads it again, until the site means what is intended.
DocumentPtr patchUntilDone(const Document& document, const Node& site, const Intent& intent, Writing writing) {
    const Value& wanted = intent.values.at(&site);
    DocumentPtr result;
    for (int round = 0; round < mostRounds; ++round) {
        const Document& current = result ? *result : document;
        const Node* node = counterpart(document, site, current);
        if (node == nullptr) {
            return nullptr;
        }
        const PatchSet patches = nextPatches(current, *node, wanted, writing);
        if (patches.empty()) {
            result = result ? result : document.withText(document.text());
            return fulfils(document, *result, intent) ? result : nullptr;
        }
        std::string text = patches.applyTo(current.text());
        if (text == current.text() && round > 0) {
            return nullptr;
        }
        result = current.withText(std::move(text));
        if (fulfils(document, *result, intent)) {
            return result;
        }
        if (result->fault() && writing == Writing::Plain) {
            throw Error(Core::tr("after this change the file could not be read: %1").arg(result->fault()->message));
        }
    }
    return nullptr;
}

/// An edit in the making: the deepest node on a path that is written in that very place, and what it is to mean.
class Edit {
public:
    Edit(const Document& document, std::size_t root, Path path) : document_(document), path_(std::move(path)) {
        requireReadable(document);
        if (root >= std::max<std::size_t>(document.roots().size(), 1)) {
            throw Error(Core::tr("the file has no document %1").arg(root + 1), path_);
        }
        if (path_.size() > limits::nesting) {
            throw Error(Core::tr("values are nested more than %1 levels deep").arg(limits::nesting), path_);
        }
        if (!document.roots().empty()) {
            site_ = document.roots()[root];
            while (const Node* child = depth_ < path_.size() ? ownChild(*site_, path_[depth_]) : nullptr) {
                site_ = child;
                ++depth_;
            }
            wanted_ = valueOf(document, *site_);
        }
    }

    /// The value at the path, to be changed. With `adding`, whatever is missing on the way is added.
    Value& target(bool adding) {
        Value* value = &wanted_;
        for (std::size_t depth = depth_; depth < path_.size(); ++depth) {
            value->isAlias = false;
            const Path path = path_.first(depth + 1);
            value =
                adding && !value->find(path.back()) ? &addChild(*value, path) : &value->children[indexOf(*value, path)];
        }
        value->isAlias = false;
        return *value;
    }

    /// The position in `host` of the path's last step.
    static std::size_t indexOf(const Value& host, const Path& path) {
        const std::optional<std::size_t> index = host.find(path.back());
        if (!index) {
            throw Error(Core::tr("there is no %1").arg(path.str()), path);
        }
        return *index;
    }

    static void requireMap(Value& host, const Path& path) {
        if (host.isNothing()) {
            host.assign({.kind = Node::Kind::Map, .style = Node::Style::Block});
        } else if (!host.isMap()) {
            throw Error(Core::tr("%1 cannot be added, because what it would go in is not a map").arg(path.str()), path);
        }
    }

    DocumentPtr apply(bool changesInside) && {
        try {
            const Node none;
            const Node& site = site_ != nullptr ? *site_ : none;
            Intent intent{.changesInside = changesInside};
            const Value& wanted = intent.values[&site] = std::move(wanted_);
            DocumentPtr result = firstThatWorks([&](Writing writing) {
                return site_ != nullptr ? patchUntilDone(document_, site, intent, writing) : start(wanted, writing);
            });
            if (!result) {
                refuseUnsafeEdit(document_, site);
            }
            return result;
        } catch (const Error& error) {
            throw Error(error.message(), path_);
        }
    }

private:
    /// Nothing if there is no such child, or if it is reached through an alias or `<<`.
    static const Node* ownChild(const Node& host, std::string_view step) {
        if (host.kind == Node::Kind::List) {
            const std::size_t index = positionOf(step).value_or(host.children.size());
            return index < host.children.size() ? host.children[index] : nullptr;
        }
        for (std::size_t index = 0; index < host.children.size(); index += 2) {
            const Node& key = host.children[index]->resolved();
            if (!key.isMergeKey() && sameId(key.text, step)) {
                return host.children[index + 1];
            }
        }
        return nullptr;
    }

    static Value& addChild(Value& host, const Path& path) {
        if (host.kind != Node::Kind::List) {
            requireMap(host, path);
            return host.children.emplace_back(Value{.key = path.back()});
        }
        if (positionOf(path.back()) != host.children.size()) {
            throw Error(Core::tr("there is no %1; the next item of that list is number %2")
                            .arg(path.str(), host.children.size()),
                        path);
        }
        return host.children.emplace_back();
    }

    [[nodiscard]] DocumentPtr start(const Value& wanted, Writing writing) const {
        PatchSet patches;
        patches.add(wanted.isBlank() ? Patch{} : Patcher(document_, writing).start(wanted));
        const DocumentPtr result = document_.withText(patches.applyTo(document_.text()));
        const bool reads = result->roots().size() == 1 && valueOf(*result, *result->roots().front()) == wanted;
        return reads || wanted.isBlank() ? result : nullptr;
    }

    const Document& document_;
    Path path_;
    /// Nothing in a file without a document.
    const Node* site_ = nullptr;
    /// How many steps of the path lead to the site.
    std::size_t depth_ = 0;
    Value wanted_;
};

/// An edit to the list or map that holds the place.
Edit editOfHost(const Document& document, const Place& place) {
    if (place.path.empty()) {
        throw Error(Core::tr("this needs the path of an item or an entry"));
    }
    return {document, place.root, place.path.parent()};
}

std::vector<Value>::iterator childAt(Value& host, std::size_t position, std::size_t most, const Path& path) {
    if (position > most) {
        throw Error(Core::tr("%1 cannot go at position %2; the last is %3").arg(path.str(), position, most), path);
    }
    return host.children.begin() + static_cast<std::ptrdiff_t>(position);
}

[[noreturn]] void refuseTakenKey(const Path& path) {
    throw Error(Core::tr("%1 already exists").arg(path.str()), path);
}

bool holdsAlias(const Node& node) {
    return node.target != nullptr ||
           std::ranges::any_of(node.children, [](const Node* child) { return holdsAlias(*child); });
}

/// The node's own text, moved to the left margin.
std::string textAsWritten(const SourceText& source, const Node& node) {
    const bool isBlock = node.style == Node::Style::Block;
    const std::vector<Slot> slots = isBlock ? slotsOf(source, node) : std::vector<Slot>{};
    const std::size_t begin = isBlock ? slots.front().begin : node.span.begin;
    const std::size_t end = isBlock ? slots.back().end : node.span.end;
    const std::size_t margin = isBlock ? source.column(begin) : source.indentAt(begin);
    std::string text(source.slice(begin, std::min(source.lineEnd(begin), end)));
    for (std::size_t line = source.nextLine(begin); line < end; line = source.nextLine(line)) {
        text.append("\n").append(
            source.slice(std::min(source.skip(line, " "), line + margin), std::min(source.lineEnd(line), end)));
    }
    return text;
}

DocumentPtr setIn(const Document& document, const Place& place, std::string_view yaml) {
    Edit edit(document, place.root, place.path);
    edit.target(true).assign(readValue(yaml));
    return std::move(edit).apply(true);
}

DocumentPtr insertItemIn(const Document& document, const Place& place, std::string_view yaml) {
    Edit edit = editOfHost(document, place);
    Value item = readValue(yaml);
    Value& list = edit.target(true);
    const std::optional<std::size_t> position = positionOf(place.path.back());
    if (list.isMap() || !position) {
        throw Error(Core::tr("%1 is not a position in a list").arg(place.path.str()), place.path);
    }
    if (list.isScalar()) {
        // One value may stand for a list of one.
        Value grown{.kind = Node::Kind::List, .style = item.isScalar() ? Node::Style::Flow : Node::Style::Block};
        if (!list.isNothing()) {
            grown.children.push_back({.text = list.text, .style = list.style});
        }
        list.assign(std::move(grown));
    }
    list.children.insert(childAt(list, *position, list.children.size(), place.path), std::move(item));
    return std::move(edit).apply(false);
}

DocumentPtr insertEntryIn(const Document& document, const Place& place, std::size_t position, std::string_view yaml) {
    Edit edit = editOfHost(document, place);
    Value entry = readValue(yaml);
    entry.key = place.path.back();
    Value& map = edit.target(true);
    Edit::requireMap(map, place.path);
    if (map.find(entry.key)) {
        refuseTakenKey(place.path);
    }
    map.children.insert(childAt(map, position, map.children.size(), place.path), std::move(entry));
    return std::move(edit).apply(false);
}

DocumentPtr removeIn(const Document& document, const Place& place) {
    Edit edit = editOfHost(document, place);
    Value& host = edit.target(false);
    host.children.erase(host.children.begin() + static_cast<std::ptrdiff_t>(Edit::indexOf(host, place.path)));
    return std::move(edit).apply(false);
}

DocumentPtr moveIn(const Document& document, const Place& place, std::size_t position) {
    Edit edit = editOfHost(document, place);
    Value& host = edit.target(false);
    const auto from = host.children.begin() + static_cast<std::ptrdiff_t>(Edit::indexOf(host, place.path));
    Value moved = std::move(*from);
    host.children.erase(from);
    host.children.insert(childAt(host, position, host.children.size(), place.path), std::move(moved));
    return std::move(edit).apply(false);
}

DocumentPtr renameIn(const Document& document, const Place& place, std::string_view key) {
    Edit edit = editOfHost(document, place);
    Value& map = edit.target(false);
    const std::size_t index = Edit::indexOf(map, place.path);
    if (!map.isMap()) {
        throw Error(Core::tr("%1 is an item of a list, and has no key").arg(place.path.str()), place.path);
    }
    if (map.find(key).value_or(index) != index) {
        refuseTakenKey(place.path.parent() / key);
    }
    map.children[index].key = key;
    map.children[index].keyCaseMatters = true;
    return std::move(edit).apply(true);
}

DocumentPtr rewriteIn(const Document& document, std::vector<ScalarChange> changes) {
    requireReadable(document);
    Intent intent;
    for (ScalarChange& change : changes) {
        const Node& node = change.scalar->resolved();
        const bool quoted = node.style == Node::Style::Plain && (change.text.empty() || spellsNull(change.text));
        const Value value{.text = std::move(change.text), .style = quoted ? Node::Style::DoubleQuoted : node.style};
        if (node.kind != Node::Kind::Scalar) {
            throw Error(Core::tr("the value on line %1 is not text").arg(document.positionOf(node.start).line));
        }
        if (value.text != node.text && intent.values.try_emplace(&node, value).first->second != value) {
            throw Error(Core::tr("the value on line %1 is shared through an alias, and its uses need different text")
                            .arg(document.positionOf(node.start).line));
        }
    }
    DocumentPtr result = firstThatWorks([&](Writing writing) {
        const Patcher patcher(document, writing);
        PatchSet patches;
        for (const auto& [node, value] : intent.values) {
            patches.addAlongside(isKey(*node) ? patcher.respellKey(*node, value.text) : patcher.replace(*node, value));
        }
        const DocumentPtr changed = document.withText(patches.applyTo(document.text()));
        return fulfils(document, *changed, intent) ? changed : nullptr;
    });
    if (!result) {
        refuseUnsafeEdit(document, *intent.values.begin()->first);
    }
    return result;
}

} // namespace

DocumentPtr setValue(const Document& document, const Place& place, std::string_view yaml) {
    return editNearby(document, place, [&](const Document& near) { return setIn(near, place, yaml); });
}

DocumentPtr insertItem(const Document& document, const Place& place, std::string_view yaml) {
    return editNearby(document, place, [&](const Document& near) { return insertItemIn(near, place, yaml); });
}

DocumentPtr insertEntry(const Document& document, const Place& place, std::size_t position, std::string_view yaml) {
    const auto insert = [&](const Document& near) { return insertEntryIn(near, place, position, yaml); };
    return place.path.size() > 2 ? editNearby(document, place, insert) : insert(document);
}

DocumentPtr removeValue(const Document& document, const Place& place) {
    return editNearby(document, place, [&](const Document& near) { return removeIn(near, place); });
}

DocumentPtr moveValue(const Document& document, const Place& place, std::size_t position) {
    const auto move = [&](const Document& near) { return moveIn(near, place, position); };
    return place.path.size() > 2 ? editNearby(document, place, move) : move(document);
}

DocumentPtr renameKey(const Document& document, const Place& place, std::string_view key) {
    const auto rename = [&](const Document& near) { return renameIn(near, place, key); };
    const bool isTaken = place.path.size() == 2 && document.partWith(place.path[0], key) < document.parts().size();
    return isTaken ? rename(document) : editNearby(document, place, rename);
}

DocumentPtr rewriteScalars(const Document& document, std::vector<ScalarChange> changes) {
    std::map<const Document*, std::vector<ScalarChange>> byHolder;
    for (ScalarChange& change : changes) {
        byHolder[&document.holderOf(*change.scalar)].push_back(std::move(change));
    }
    if (document.parts().empty() || byHolder.contains(&document)) {
        return rewriteIn(document, std::move(byHolder[&document]));
    }
    std::string text;
    for (const DocumentPtr& part : document.parts()) {
        const auto own = byHolder.find(part.get());
        const DocumentPtr changed = own != byHolder.end() ? rewriteIn(*part, std::move(own->second)) : part;
        // Every part but the first opens with a line that the file does not have.
        text.append(changed->text(), text.empty() ? 0 : SourceText(changed->text()).nextLine(0));
    }
    return document.withText(std::move(text));
}

std::string yamlOf(const Document& file, const Node& node) {
    const Document& document = file.holderOf(node);
    const Value value = valueOf(document, node);
    if (!holdsAlias(node.resolved()) && !value.isBlank()) {
        const std::string written = textAsWritten(SourceText(document.text()), node.resolved());
        // A block scalar at the end needs its line end.
        for (const std::string& text : {written, written + "\n"}) {
            const DocumentPtr alone = Document::fromBytes(text);
            if (alone->roots().size() == 1 && valueOf(*alone, *alone->roots().front()) == value) {
                return text;
            }
        }
    }
    const Document nothing;
    return Writer(nothing, Writing::Plain).root(value, {.depth = limits::nesting});
}

std::string yamlOfText(std::string_view text) {
    return spellScalar(text, spellsNull(text) ? Node::Style::DoubleQuoted : Node::Style::Plain, true);
}

} // namespace steelyard
