#include "core/document/writer.h"

#include "core/document/layout.h"
#include "core/document/scalars.h"
#include "core/support/error.h"
#include "core/support/ids.h"

namespace steelyard::inline editing {

namespace {

constexpr std::size_t mostPeers = 24;
constexpr std::size_t usualIndent = 2;
constexpr std::size_t widestLine = 120;
/// YAML looks no further for a key's colon, unless the key has a `?` before it.
constexpr std::size_t longestBareKey = 1024;

/// Whether its children are all of one sort, as records and items are and a record's fields are not.
bool holdsLikeChildren(const Node& collection) {
    for (std::size_t index = 1; collection.kind == Node::Kind::Map && index < collection.children.size(); index += 2) {
        const Node& value = collection.children[index]->resolved();
        if (value.kind != Node::Kind::Map && !value.isBlank()) {
            return false;
        }
    }
    return true;
}

const Node* firstFilled(const Peers& peers, Node::Kind kind) {
    const auto found = std::ranges::find_if(
        peers.nodes, [&](const Node* peer) { return peer->kind == kind && !peer->children.empty(); });
    return found != peers.nodes.end() ? *found : nullptr;
}

bool holdsMap(const Value& value) {
    return std::ranges::any_of(value.children, [](const Value& child) { return child.isMap(); });
}

bool holdsBlock(const Value& value) {
    return value.style == Node::Style::Block || std::ranges::any_of(value.children, holdsBlock);
}

/// Roughly, in brackets on one line.
std::size_t widthOf(const Value& value) {
    std::size_t width = value.key.size() + value.text.size() + 4;
    for (const Value& child : value.children) {
        width += widthOf(child);
    }
    return width;
}

bool isBlockUnderKey(const Node& node) {
    return node.style == Node::Style::Block && node.parent != nullptr && node.parent->kind == Node::Kind::Map;
}

bool isBracketedLine(const SourceText& source, const Node& node) {
    return node.style == Node::Style::Flow && !node.children.empty() && !isBarePair(source, node) &&
           !source.spansLines(node.span.begin, node.children.front()->start);
}

std::size_t columnsBetween(std::size_t left, std::size_t right) {
    return std::max(left, right) - left;
}

} // namespace

Peers Peers::of(const Node& node) {
    Peers peers;
    if (node.parent != nullptr) {
        const std::size_t index = indexInParent(node);
        peers = node.parent->kind == Node::Kind::Map
                    ? of(*node.parent).ofChild(node.parent->children[index - 1]->resolved().text, index / 2)
                    : of(*node.parent).ofChild({}, index);
    }
    peers.own = &node.resolved();
    peers.nodes.insert(peers.nodes.begin(), peers.own);
    return peers;
}

Peers Peers::ofChild(std::string_view key, std::size_t position) const {
    Peers peers{.depth = depth + 1};
    for (const Node* host : nodes) {
        const std::size_t stride = host->kind == Node::Kind::Map ? 2 : 1;
        const std::size_t count = host->children.size() / stride;
        const auto add = [&](std::size_t index) {
            peers.nodes.push_back(&host->children[index * stride + stride - 1]->resolved());
        };
        for (std::size_t index = 0; stride == 2 && index < count; ++index) {
            if (sameId(host->children[index * 2]->resolved().text, key)) {
                add(index);
            }
        }
        // Those before it, nearest first, and then those after.
        const std::size_t before = std::min(position, count);
        const std::size_t alike = holdsLikeChildren(*host) ? count : 0;
        for (std::size_t taken = 0; taken < alike && peers.nodes.size() < mostPeers; ++taken) {
            add(taken < before ? before - 1 - taken : taken);
        }
        if (peers.nodes.size() >= mostPeers) {
            break;
        }
    }
    return peers;
}

Writer::Writer(const Document& document, Writing writing)
    : source_(document.text()), writing_(writing), lineEnd_(lineEndOf(source_)) {
    for (const Node& node : document.nodes()) {
        const auto isAlike = [&](const Node* habit) { return habit->kind == node.kind && habit->style == node.style; };
        if (!node.children.empty() && std::ranges::none_of(habits_, isAlike) &&
            (isBlockUnderKey(node) || isBracketedLine(source_, node))) {
            habits_.push_back(&node);
        }
    }
}

std::string Writer::newLine(std::size_t indent) const {
    return std::string(lineEnd_).append(indent, ' ');
}

std::string Writer::withComment(std::string text, std::string_view comment) {
    return text.insert(SourceText(text).lineEnd(0), (comment.starts_with('#') ? " " : "") + std::string(comment));
}

const Node* Writer::example(const Peers& peers, const NodeTest& test) const {
    for (const auto* candidates : {&peers.nodes, &habits_}) {
        const auto found = std::ranges::find_if(*candidates, [&](const Node* node) { return test(*node); });
        if (found != candidates->end()) {
            return *found;
        }
    }
    return nullptr;
}

bool Writer::writesAlias(const Value& value) const {
    return writing_ == Writing::Natural && value.isAlias;
}

bool Writer::isBlock(const Value& value, const Peers& peers) const {
    if (value.children.empty() || writesAlias(value)) {
        return false;
    }
    if (value.children.front().mergeKey) {
        return value.style == Node::Style::Block;
    }
    const Node* model = firstFilled(peers, value.kind);
    if (model == nullptr || model != peers.own) {
        // A file and its sections grow, and on one line every later change would be to that line.
        if (value.isMap() && (peers.depth == 0 || (peers.depth == 1 && holdsMap(value)))) {
            return true;
        }
        if (holdsBlock(value) && widthOf(value) > widestLine) {
            return true;
        }
        const bool fillsBrackets = peers.own != nullptr && peers.own->kind == value.kind;
        if (fillsBrackets && (model == nullptr || !holdsMap(value))) {
            return false;
        }
    }
    return (model != nullptr ? model->style : value.style) == Node::Style::Block;
}

bool Writer::takesLines(const Value& value, const Peers& peers) const {
    if (!value.isScalar()) {
        return isBlock(value, peers);
    }
    return (value.style == Node::Style::Literal || value.style == Node::Style::Folded) &&
           writing_ == Writing::Natural && !writesAlias(value) && canBeBlockScalar(value.text);
}

std::size_t Writer::indentUnderKey(Node::Kind kind, const Peers& peers) const {
    if (const Node* model =
            example(peers, [&](const Node& node) { return node.kind == kind && isBlockUnderKey(node); })) {
        const std::size_t step =
            columnsBetween(source_.column(model->parent->span.begin), source_.column(model->span.begin));
        return kind == Node::Kind::Map ? std::max<std::size_t>(step, 1) : step;
    }
    return kind == Node::Kind::Map ? usualIndent : indentUnderKey(Node::Kind::Map, peers);
}

std::string Writer::root(const Value& value, const Peers& peers) const {
    if (!takesLines(value, peers)) {
        return compact(value, peers, 0, false);
    }
    return value.isScalar() ? blockScalar(value, peers, 0) : block(value, peers, 0);
}

std::string Writer::compact(const Value& value, const Peers& peers, std::size_t indent, bool inFlow) const {
    if (writesAlias(value)) {
        return "*" + std::string(value.anchor);
    }
    if (!value.isScalar()) {
        return brackets(value, peers, indent);
    }
    if (value.isNothing()) {
        return value.text;
    }
    return spellScalar(value.text, value.style, inFlow);
}

std::string Writer::flowItem(const Value& value, const Peers& peers, std::size_t indent) const {
    if (value.isBlank() && !writesAlias(value)) {
        if (writing_ == Writing::Plain) {
            // The only spelling for an alias of a blank that has to be filled in.
            return "!!null ";
        }
        throw Error(Core::tr("an item of a list in brackets cannot be empty"));
    }
    const Node* model = firstFilled(peers, Node::Kind::Map);
    const bool bare = model != nullptr && model->children.size() == 2 ? isBarePair(source_, *model) : value.barePair;
    if (bare && value.isMap() && value.children.size() == 1 && !writesAlias(value)) {
        return child(value.children.front(), {Node::Kind::Map, peers, indent, true}, 0);
    }
    return compact(value, peers, indent, true);
}

std::string Writer::afterKey(const Value& value, const Peers& peers, std::size_t indent) const {
    if (!takesLines(value, peers)) {
        const std::string text = compact(value, peers, indent, false);
        return text.empty() ? text : " " + text;
    }
    if (value.isScalar()) {
        return " " + blockScalar(value, peers, indent);
    }
    const std::size_t inner = indent + indentUnderKey(value.kind, peers);
    return newLine(inner) + block(value, peers, inner);
}

std::string Writer::afterDash(const Value& value, const Peers& peers, std::size_t indent) const {
    if (!isBlock(value, peers)) {
        return afterKey(value, peers, indent);
    }
    const Node* model = firstFilled(peers, value.kind);
    if (model == nullptr || model->style != Node::Style::Block || model->parent == nullptr ||
        model->parent->kind != Node::Kind::List) {
        return " " + block(value, peers, indent + usualIndent);
    }
    const std::size_t step =
        columnsBetween(source_.column(model->parent->span.begin), source_.column(model->span.begin));
    const bool belowDash = source_.startsLine(model->span.begin);
    if (belowDash && source_.isOneOf(source_.skip(indicatorOf(source_, *model) + 1), "\r\n")) {
        return newLine(indent + step) + block(value, peers, indent + step);
    }
    const std::size_t width = std::max(step, usualIndent);
    return std::string(width - 1, ' ') + block(value, peers, indent + width);
}

std::string Writer::block(const Value& value, const Peers& peers, std::size_t indent) const {
    std::string text;
    for (std::size_t position = 0; position < value.children.size(); ++position) {
        text += position > 0 ? newLine(indent) : "";
        text += child(value.children[position], {value.kind, peers, indent, false}, position + 1);
    }
    return text;
}

std::string Writer::blockScalar(const Value& value, const Peers& peers, std::size_t indent) const {
    std::size_t inner = indent + indentUnderKey(Node::Kind::Map, peers);
    if (const Node* own = peers.own; own != nullptr && own->isBlockScalar() && !own->text.empty()) {
        const std::size_t firstWord = source_.skip(source_.lineEnd(own->span.begin), SourceText::whitespace);
        inner = std::max(indent + 1, source_.column(firstWord));
    }
    const bool endsLine = value.text.ends_with('\n');
    const std::vector<std::string> lines = split(value.text.substr(0, value.text.size() - (endsLine ? 1 : 0)), '\n');
    std::string text = value.style == Node::Style::Folded && lines.size() == 1 ? ">" : "|";
    text += endsLine ? "" : "-";
    for (const std::string& line : lines) {
        text += newLine(line.empty() ? 0 : inner) + line;
    }
    return text;
}

std::string Writer::brackets(const Value& value, const Peers& peers, std::size_t indent) const {
    std::string opening;
    std::string separator = ", ";
    std::string closing;
    std::size_t inner = indent;
    const Node* model = firstFilled(peers, value.kind);
    if (model != nullptr && model->style == Node::Style::Flow && !isBarePair(source_, *model) &&
        source_.startsLine(model->children.front()->start)) {
        const std::size_t base = source_.indentAt(model->span.begin);
        const std::size_t bracket = model->span.end - 1;
        inner += std::max<std::size_t>(columnsBetween(base, source_.column(model->children.front()->start)), 1);
        opening = newLine(inner);
        separator = "," + opening;
        closing = source_.at(source_.nextToken(model->children.back()->span.end)) == ',' ? "," : "";
        closing += source_.startsLine(bracket) ? newLine(indent + columnsBetween(base, source_.column(bracket))) : "";
    } else if (const Node* line = example(peers, [&](const Node& node) {
                   return node.kind == value.kind && isBracketedLine(source_, node);
               })) {
        opening = closing = source_.at(line->span.begin + 1) == ' ' ? " " : "";
    }
    std::string text;
    for (std::size_t position = 0; position < value.children.size(); ++position) {
        text += position > 0 ? separator : opening;
        text += child(value.children[position], {value.kind, peers, inner, true}, position + 1);
    }
    text += text.empty() || (text.ends_with(' ') && closing == " ") ? "" : closing;
    return value.isMap() ? "{" + text + "}" : "[" + text + "]";
}

std::string Writer::key(const Value& value, const Host& host) const {
    if (value.mergeKey) {
        return "<<";
    }
    Node::Style style = value.keyStyle;
    // Where every key is quoted, as in JSON, so is a new one.
    if (const Node* model = firstFilled(host.peers, Node::Kind::Map); model != nullptr && style == Node::Style::Plain) {
        style = model->children.front()->style;
        for (std::size_t index = 2; index < model->children.size() && style != Node::Style::Plain; index += 2) {
            style = model->children[index]->style == style ? style : Node::Style::Plain;
        }
    }
    return spellScalar(value.key, style, host.flow);
}

std::size_t Writer::alignmentPadding(const Host& host, std::string_view key) const {
    const Node* map = host.peers.own;
    if (map == nullptr || map->kind != Node::Kind::Map || map->children.size() < 4) {
        return 0;
    }
    const auto width = [&](std::size_t index) { return map->children[index + 1]->start - map->children[index]->start; };
    bool padded = false;
    for (std::size_t index = 0; index < map->children.size(); index += 2) {
        const std::size_t value = map->children[index + 1]->start;
        if (width(index) != width(0) || source_.startsLine(value)) {
            return 0;
        }
        padded = padded || source_.at(value - 2) == ' ';
    }
    return padded ? columnsBetween(key.size() + 2, width(0)) : 0;
}

std::string Writer::child(const Value& value, const Host& host, std::size_t position) const {
    const Peers peers = value.isScalar() ? Peers{} : host.peers.ofChild(value.key, position);
    const bool isItem = host.kind == Node::Kind::List;
    std::string name = isItem ? "" : key(value, host);
    if (name.size() > longestBareKey) {
        name = "? " + name + (host.flow ? " " : newLine(host.indent));
    }
    if (host.flow) {
        return isItem ? flowItem(value, peers, host.indent) : name + ": " + compact(value, peers, host.indent, true);
    }
    const std::string above = replacedAll(value.commentsAbove, "\n", newLine(host.indent));
    if (isItem) {
        return above + withComment("-" + afterDash(value, peers, host.indent), value.comment);
    }
    std::string rest = afterKey(value, peers, host.indent);
    rest.insert(0, rest.starts_with(' ') ? alignmentPadding(host, name) : 0, ' ');
    return above + withComment(name + ":" + rest, value.comment);
}

} // namespace steelyard::inline editing
