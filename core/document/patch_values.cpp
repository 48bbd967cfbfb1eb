#include "core/document/patcher.h"

#include "core/document/scalars.h"
#include "core/document/splice.h"
#include "core/support/error.h"

#include <set>

namespace steelyard::inline editing {

namespace {

std::string spaced(std::string_view left, std::string_view right) {
    return std::string(left).append(left.empty() || right.empty() ? "" : " ").append(right);
}

bool isVisible(char character) {
    return SourceText::whitespace.find(character) == std::string_view::npos;
}

} // namespace

void PatchSet::add(Patch patch) {
    for (const Replacement& replacement : patch) {
        const auto after = replacements_.upper_bound(replacement.end);
        if (after != replacements_.begin() && std::prev(after)->second.end >= replacement.begin) {
            return;
        }
    }
    addAlongside(std::move(patch));
}

void PatchSet::addAlongside(Patch patch) {
    for (Replacement& replacement : patch) {
        const std::size_t begin = replacement.begin;
        replacements_.emplace(begin, std::move(replacement));
    }
}

std::string PatchSet::applyTo(std::string_view text) const {
    const SourceText source(text);
    std::string result;
    std::size_t done = 0;
    for (const auto& [begin, replacement] : replacements_) {
        result.append(source.slice(done, begin)).append(replacement.text);
        done = std::max(done, replacement.end);
    }
    return result.append(text.substr(done));
}

Patcher::Patcher(const Document& document, Writing writing)
    : document_(document), source_(document.text()), writer_(document, writing) {
    for (const Node& node : document.nodes()) {
        if (node.target != nullptr) {
            aliases_.push_back(&node);
        }
    }
}

Patch Patcher::start(const Value& value) const {
    const auto end = static_cast<std::uint32_t>(source_.size());
    return {rewriteRoot({.span = {end, end}, .start = end}, value, {})};
}

Patch Patcher::replace(const Node& node, const Value& value) const {
    if (auto words = rewriteWords(node, value)) {
        return {std::move(*words)};
    }
    if (auto filling = fillAfterComments(node, value)) {
        return {std::move(*filling)};
    }
    Patch patch = rewrite(node, value, source_.slice(node.anchor));
    handOnAnchors(node.span.begin, node.span.end, patch);
    return patch;
}

/// Empty brackets that hold comments keep them, above what is put in.
std::optional<Replacement> Patcher::fillAfterComments(const Node& node, const Value& value) const {
    if (node.style != Node::Style::Flow || !node.children.empty() || value.kind != node.kind ||
        source_.slice(node.span).find('#') == std::string_view::npos) {
        return std::nullopt;
    }
    const Peers peers = Peers::of(node);
    const std::size_t bracket = node.span.end - 1;
    const std::size_t indent = std::max(source_.indentAt(node.span.begin), source_.column(bracket)) + 2;
    std::string text;
    for (const Value& child : value.children) {
        text += (text.empty() ? "" : ",") + writer_.newLine(indent) +
                writer_.child(child, {node.kind, peers, indent, true}, 0);
    }
    const std::size_t end = source_.previousLineEnd(bracket);
    return Replacement{end, end, text};
}

Patch Patcher::respellKey(const Node& key, std::string_view text) const {
    refuseExplicitKey(key);
    return {{key.span.begin, key.span.end, spellScalar(text, key.resolved().style, isInFlow(key))}};
}

void Patcher::refuseExplicitKey(const Node& key) const {
    const std::size_t before = source_.skipBack(key.start);
    const std::size_t index = indexInParent(key);
    const std::size_t head =
        index == 0 ? key.parent->span.begin : source_.nextToken(key.parent->children[index - 1]->span.end);
    if (source_.at(before - 1) == '?' || (head < key.start && source_.at(head) == '?')) {
        throw Error(Core::tr("the key on line %1 is written with '? ', so its map can be changed only as text")
                        .arg(document_.positionOf(key.start).line));
    }
}

void Patcher::handOnAnchors(std::size_t begin, std::size_t end, Patch& patch) const {
    std::set<const Node*> handedOn;
    for (const Node* alias : aliases_) {
        const Node& target = *alias->target;
        if (alias->start >= end && target.start >= begin && target.start < end && handedOn.insert(&target).second) {
            // The aliases inside it may lose their anchors too, so they are filled in.
            const Patcher plain(document_, Writing::Plain);
            for (Replacement& part : plain.rewrite(*alias, valueOf(document_, target), source_.slice(target.anchor))) {
                patch.push_back(std::move(part));
            }
        }
    }
}

std::string_view Patcher::tagOf(const Node& node) const {
    const std::size_t tag = node.anchor.begin == node.start + 1 ? source_.nextToken(node.anchor.end) : node.start;
    return tag < node.span.begin
               ? source_.slice(tag, std::min<std::size_t>(source_.find(tag, SourceText::whitespace), node.span.begin))
               : "";
}

Patch Patcher::rewrite(const Node& node, const Value& value, std::string_view anchor) const {
    const std::string anchorText = anchor.empty() ? "" : "&" + std::string(anchor);
    if (isKey(node)) {
        return {{node.start, node.span.end, spaced(anchorText, spellScalar(value.text, value.style, isInFlow(node)))}};
    }
    // A tag would be wrong for another kind of value.
    const std::string_view tag = value.kind == node.kind && !value.isNothing() ? tagOf(node) : "";
    const std::string properties = source_.at(node.start) == '!' ? spaced(tag, anchorText) : spaced(anchorText, tag);
    if (node.parent == nullptr) {
        return {rewriteRoot(node, value, properties)};
    }
    return {isInFlow(node) ? rewriteInFlow(node, value, properties) : rewriteInBlock(node, value, properties)};
}

Replacement Patcher::rewriteRoot(const Node& node, const Value& value, const std::string& properties) const {
    const Peers peers = Peers::of(node);
    const std::string lineEnd = writer_.newLine(0);
    std::string text = writer_.root(value, peers);
    if (!properties.empty()) {
        text = properties + lineEnd + text;
    }
    if (node.start == node.span.end) {
        const bool startsLine = source_.column(node.start) == 0;
        return {node.start, node.start, startsLine ? text + lineEnd : lineEnd + text};
    }
    const std::size_t end = node.style == Node::Style::Block ? slotsOf(source_, node).back().end : node.span.end;
    if (text.empty() && source_.nextToken(0) == node.start) {
        // Without a marker, an empty document would not count as one.
        return {source_.lineStart(node.start), end, "---"};
    }
    if (writer_.takesLines(value, peers) && source_.column(node.start) > 0) {
        const std::size_t begin = source_.skipBack(node.start);
        return {begin, end, source_.startsLine(node.start) ? text : lineEnd + text};
    }
    return {node.start, end, text};
}

Replacement Patcher::rewriteInBlock(const Node& node, const Value& value, const std::string& properties) const {
    const Peers peers = Peers::of(node);
    const Node& host = *node.parent;
    const std::size_t indent = source_.column(host.span.begin);
    const bool tookLines = node.style == Node::Style::Block || node.isBlockScalar();
    if (!tookLines && !node.isBlank() && !value.isBlank() && !writer_.takesLines(value, peers)) {
        const std::string text = writer_.compact(value, peers, indent, false);
        const bool keepsProperties = node.start < node.span.begin && value.kind == node.kind && !value.isNothing();
        return keepsProperties ? Replacement{node.span.begin, node.span.end, text}
                               : Replacement{node.start, node.span.end, spaced(properties, text)};
    }
    const std::size_t end =
        node.style == Node::Style::Block ? slotsOf(source_, node).back().end : source_.lineEnd(node.span.end);
    const std::size_t next = source_.skip(end, SourceText::whitespace);
    if (writer_.writing() == Writing::Natural && !tookLines && source_.at(next) == '#' &&
        source_.column(next) > indent) {
        // A block scalar would take that comment for its own text.
        return Patcher(document_, Writing::Plain).rewriteInBlock(node, value, properties);
    }
    std::string text = properties.empty() ? "" : " " + properties;
    if (host.kind == Node::Kind::Map) {
        refuseExplicitKey(*host.children[indexInParent(node) - 1]);
        text += writer_.afterKey(value, peers, indent);
        if (node.style == Node::Style::Block && !(value.isScalar() && writer_.takesLines(value, peers))) {
            // Comments that stand apart, between the key and the first child, were not that child's.
            const std::size_t above = source_.skipBack(slotsOf(source_, node).front().begin, SourceText::whitespace);
            const std::size_t keyLineEnd = source_.lineEnd(indicatorOf(source_, node));
            text.insert(
                SourceText(text).lineEnd(0),
                source_.slice(keyLineEnd, node.start < keyLineEnd || node.start == node.span.begin ? above : 0));
        }
    } else if (properties.empty()) {
        text += writer_.afterDash(value, peers, indent);
    } else if (value.isScalar()) {
        // yaml-cpp, which games use, misreads a block scalar after a dash and an anchor.
        text = " " + spaced(properties, writer_.compact(value, peers, indent, false));
    } else {
        // On the anchor's line, a first key would take the anchor for itself.
        text += writer_.afterKey(value, peers, indent + (value.isMap() ? 0 : 2));
    }
    return {indicatorOf(source_, node) + 1, end, Writer::withComment(text, commentBeside(source_, node))};
}

Replacement Patcher::rewriteInFlow(const Node& node, const Value& value, const std::string& properties) const {
    const Peers peers = Peers::of(node);
    const std::size_t indent = source_.indentAt(node.start);
    const bool isItem = node.parent->kind == Node::Kind::List;
    const std::string text = isItem && properties.empty()
                                 ? writer_.flowItem(value, peers, indent)
                                 : spaced(properties, writer_.compact(value, peers, indent, true));
    if (node.start < node.span.end || isItem) {
        return {node.start, node.span.end, text};
    }
    // The space that kept the colon from a comma or bracket is no longer needed, unless the brackets are padded.
    const bool padded = source_.at(node.parent->span.begin + 1) == ' ' && !isBarePair(source_, *node.parent);
    const bool dropsSpace = source_.at(node.start) == ' ' && source_.isOneOf(node.start + 1, padded ? "," : ",]}");
    const bool hasColon = indicatorOf(source_, node) < node.start;
    return {node.start, node.start + (dropsSpace ? 1U : 0U), (hasColon ? " " : ": ") + text};
}

/// In a scalar that is wrapped over several lines, changes the words that differ and keeps the wrapping.
std::optional<Replacement> Patcher::rewriteWords(const Node& node, const Value& value) const {
    if (writer_.writing() == Writing::Plain || node.kind != Node::Kind::Scalar || value.text.empty() ||
        node.style == Node::Style::Literal || !source_.spansLines(node.span.begin, node.span.end)) {
        return std::nullopt;
    }
    const SourceText old(node.text);
    const Splice splice = Splice::between(node.text, value.text);
    const std::size_t spliceEnd = splice.offset + splice.removed.size();
    // Widened to visible characters, which are the same in the source as in the value.
    const auto visibleAt = [&](std::size_t offset) { return offset < old.size() && isVisible(old.at(offset)); };
    const std::size_t first = visibleAt(splice.offset)
                                  ? splice.offset
                                  : std::max<std::size_t>(old.skipBack(splice.offset, SourceText::whitespace), 1) - 1;
    const std::size_t last = spliceEnd == first || visibleAt(spliceEnd - 1)
                                 ? spliceEnd
                                 : std::min(old.skip(spliceEnd, SourceText::whitespace) + 1, old.size());
    const std::string words =
        std::string(old.slice(first, splice.offset)).append(splice.inserted).append(old.slice(spliceEnd, last));
    const bool quoted = node.style == Node::Style::SingleQuoted || node.style == Node::Style::DoubleQuoted;
    const std::size_t body =
        node.isBlockScalar() ? source_.lineEnd(node.span.begin) : node.span.begin + (quoted ? 1 : 0);
    const auto pastVisible = [&](std::size_t offset, std::string_view text) {
        for (auto left = std::ranges::count_if(text, isVisible); left > 0 && offset < node.span.end; --left) {
            offset = source_.skip(offset, SourceText::whitespace) + 1;
        }
        return offset;
    };
    const std::size_t begin = source_.skip(pastVisible(body, old.slice(0, first)), SourceText::whitespace);
    if (words.find('\n') != std::string::npos || begin >= node.span.end) {
        return std::nullopt;
    }
    return Replacement{begin, pastVisible(begin, old.slice(first, last)), words};
}

} // namespace steelyard::inline editing
