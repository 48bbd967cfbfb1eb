#include "core/document/parser.h"

#include "core/document/source_text.h"
#include "core/document/syntax_faults.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

#include <yaml.h>

#include <unordered_map>

namespace steelyard::inline editing {

namespace {

/// libyaml's marks count code points. They come nearly in order, so a cursor turns them into bytes in linear time.
class ByteCursor {
public:
    explicit ByteCursor(std::string_view text) : text_(text) {
        unsigned char bits = 0;
        for (const char byte : text) {
            bits |= static_cast<unsigned char>(byte);
        }
        ascii_ = bits < 0x80;
    }

    std::uint32_t offsetOf(const yaml_mark_t& mark) {
        if (ascii_) {
            return static_cast<std::uint32_t>(std::min(mark.index, text_.size()));
        }
        for (; index_ < mark.index && offset_ < text_.size(); ++index_) {
            do {
                ++offset_;
            } while (offset_ < text_.size() && continuesCodePoint(text_[offset_]));
        }
        for (; index_ > mark.index; --index_) {
            while (continuesCodePoint(text_[--offset_])) {
            }
        }
        return offset_;
    }

private:
    std::string_view text_;
    bool ascii_ = false;
    std::size_t index_ = 0;
    std::uint32_t offset_ = 0;
};

std::string_view viewOf(const void* characters) {
    return characters != nullptr ? static_cast<const char*>(characters) : "";
}

Node::Style styleOf(yaml_scalar_style_t style) {
    switch (style) {
    case YAML_SINGLE_QUOTED_SCALAR_STYLE:
        return Node::Style::SingleQuoted;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
        return Node::Style::DoubleQuoted;
    case YAML_LITERAL_SCALAR_STYLE:
        return Node::Style::Literal;
    case YAML_FOLDED_SCALAR_STYLE:
        return Node::Style::Folded;
    default:
        return Node::Style::Plain;
    }
}

class TreeBuilder {
public:
    TreeBuilder(std::string_view text, std::deque<Node>& nodes, std::vector<const Node*>& roots)
        : text_(text), source_(text), cursor_(text), nodes_(nodes), roots_(roots) {
        if (yaml_parser_initialize(&parser_) == 0) {
            throw std::bad_alloc();
        }
        yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    }
    TreeBuilder(const TreeBuilder&) = delete;
    TreeBuilder& operator=(const TreeBuilder&) = delete;
    ~TreeBuilder() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    std::optional<SyntaxFault> build() {
        while (!fault_ && event_.type != YAML_STREAM_END_EVENT) {
            yaml_event_delete(&event_);
            if (yaml_parser_parse(&parser_, &event_) == 0) {
                return parserFault();
            }
            takeEvent();
            if (nodes_.size() > limits::packValues) {
                return faultAt(nodes_.back().start, Core::tr("the file has more than the limit of %1 keys and values")
                                                        .arg(roundedText(limits::packValues)));
            }
        }
        return fault_;
    }

private:
    /// A node, and how big it is with its aliases filled in.
    struct Measured {
        Node* node = nullptr;
        std::size_t values = 1;
        std::size_t levels = 0;
        /// Where its children start in children_, while it is open.
        std::size_t firstChild = 0;
        bool complete = false;
    };

    void takeEvent() {
        const auto& data = event_.data;
        switch (event_.type) {
        case YAML_DOCUMENT_START_EVENT:
            anchors_.clear();
            break;
        case YAML_SCALAR_EVENT:
            addScalar();
            break;
        case YAML_ALIAS_EVENT:
            addAlias();
            break;
        case YAML_SEQUENCE_START_EVENT:
            open(addNode(Node::Kind::List, data.sequence_start.anchor, data.sequence_start.tag),
                 data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE);
            break;
        case YAML_MAPPING_START_EVENT:
            open(addNode(Node::Kind::Map, data.mapping_start.anchor, data.mapping_start.tag),
                 data.mapping_start.style == YAML_FLOW_MAPPING_STYLE);
            break;
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            close();
            break;
        default:
            break;
        }
    }

    Node& addNode(Node::Kind kind, const yaml_char_t* anchor, const yaml_char_t* tag) {
        Node& node = nodes_.emplace_back();
        node.kind = kind;
        node.parent = open_.empty() ? nullptr : open_.back().node;
        node.start = cursor_.offsetOf(event_.start_mark);
        node.span = {node.start, cursor_.offsetOf(event_.end_mark)};
        for (int left = (anchor != nullptr ? 1 : 0) + (tag != nullptr ? 1 : 0); left > 0; --left) {
            const std::uint32_t at = node.span.begin;
            std::size_t end = source_.find(at, SourceText::whitespace);
            if (source_.at(at) == '&') {
                end = at + 1 + viewOf(anchor).size();
                node.anchor = {at + 1, static_cast<std::uint32_t>(end)};
                anchors_[source_.slice(node.anchor)] = {&node};
            }
            node.span.begin = static_cast<std::uint32_t>(std::min<std::size_t>(source_.nextToken(end), node.span.end));
        }
        return node;
    }

    void addScalar() {
        const auto& scalar = event_.data.scalar;
        Node& node = addNode(Node::Kind::Scalar, scalar.anchor, scalar.tag);
        node.style = styleOf(scalar.style);
        node.text.assign(reinterpret_cast<const char*>(scalar.value), scalar.length);
        if (node.isBlockScalar()) {
            // libyaml's mark takes in the blank lines that follow.
            const std::size_t last = source_.skipBack(node.span.end, SourceText::whitespace);
            node.span.end = static_cast<std::uint32_t>(source_.lineEnd(last));
        } else if (node.isBlank() && node.start == node.span.end && awaitsValue()) {
            // In flow style libyaml puts a blank at the next token; it belongs straight after its key's colon.
            const std::uint32_t keyEnd = children_.back()->span.end;
            const std::size_t next = source_.nextToken(keyEnd);
            node.start = source_.at(next) == ':' ? static_cast<std::uint32_t>(next + 1) : keyEnd;
            node.span = {node.start, node.start};
        }
        finish({&node});
    }

    void addAlias() {
        Node& node = addNode(Node::Kind::Alias, nullptr, nullptr);
        const std::string_view name = viewOf(event_.data.alias.anchor);
        const auto found = anchors_.find(name);
        if (found == anchors_.end()) {
            fault_ = faultAt(node.start, Core::tr("the alias *%1 has no anchor &%1 above it").arg(name));
            return;
        }
        const Measured target = found->second;
        aliasedValues_ += target.values;
        if (!target.complete) {
            fault_ = faultAt(node.start, Core::tr("the alias *%1 is inside the value that it stands for").arg(name));
        } else if (aliasedValues_ > limits::aliasedValues) {
            fault_ = faultAt(node.start, Core::tr("with this alias, aliases add more than the limit of %1 values")
                                             .arg(roundedText(limits::aliasedValues)));
        } else if (fitsNesting(node, target.levels)) {
            node.target = target.node;
            finish({&node, target.values, target.levels});
        }
    }

    bool fitsNesting(const Node& node, std::size_t levels) {
        if (open_.size() + levels > limits::nesting) {
            fault_ = faultAt(node.start, Core::tr("values are nested more than %1 levels deep").arg(limits::nesting));
        }
        return !fault_;
    }

    void open(Node& node, bool flow) {
        node.style = flow ? Node::Style::Flow : Node::Style::Block;
        if (fitsNesting(node, 1)) {
            open_.push_back({&node, 1, 1, children_.size()});
        }
    }

    [[nodiscard]] bool opensWithBracket(const Node& node) const {
        return node.style == Node::Style::Flow && source_.isOneOf(node.span.begin, "[{");
    }

    void close() {
        const Measured closed = open_.back();
        open_.pop_back();
        Node& node = *closed.node;
        node.children.assign(children_.begin() + static_cast<std::ptrdiff_t>(closed.firstChild), children_.end());
        children_.resize(closed.firstChild);
        // A block's end mark takes in the comments of whatever follows.
        node.span.end = opensWithBracket(node) || node.children.empty() ? cursor_.offsetOf(event_.end_mark)
                                                                        : node.children.back()->span.end;
        finish(closed);
    }

    [[nodiscard]] bool inMap() const { return !open_.empty() && open_.back().node->kind == Node::Kind::Map; }
    [[nodiscard]] bool awaitsValue() const { return inMap() && (children_.size() - open_.back().firstChild) % 2 == 1; }

    void finish(Measured measured) {
        const Node& node = *measured.node;
        if (node.anchor.end != 0) {
            // An anchor of the same name inside the value is the later one, and stays.
            if (Measured& anchored = anchors_[source_.slice(node.anchor)]; anchored.node == &node) {
                anchored = measured;
                anchored.complete = true;
            }
        }
        if (open_.empty()) {
            roots_.push_back(&node);
            return;
        }
        if (awaitsValue()) {
            if (children_.back()->resolved().isMergeKey() && !isMergeable(node.resolved())) {
                fault_ = faultAt(node.start, Core::tr("'<<' needs a map, or a list of maps"));
            }
        } else if (inMap() && node.resolved().kind != Node::Kind::Scalar) {
            fault_ = faultAt(node.start, Core::tr("a key must be text, not a list or a map"));
        }
        children_.push_back(&node);
        open_.back().values += measured.values;
        open_.back().levels = std::max(open_.back().levels, measured.levels + 1);
    }

    static bool isMergeable(const Node& value) {
        const auto isMap = [](const Node* node) { return node->resolved().kind == Node::Kind::Map; };
        return isMap(&value) || (value.kind == Node::Kind::List && std::ranges::all_of(value.children, isMap));
    }

    SyntaxFault parserFault() {
        if (parser_.error == YAML_MEMORY_ERROR) {
            throw std::bad_alloc();
        }
        if (parser_.error == YAML_READER_ERROR) {
            return faultAt(parser_.problem_offset, Core::tr("there is a control character here, which YAML forbids"));
        }
        ParserComplaint complaint{.problem = viewOf(parser_.problem),
                                  .offset = cursor_.offsetOf(parser_.problem_mark),
                                  .context = viewOf(parser_.context),
                                  .contextOffset = cursor_.offsetOf(parser_.context_mark),
                                  .lastNode = nodes_.empty() ? 0 : nodes_.back().span.begin};
        for (const Measured& collection : open_) {
            if (opensWithBracket(*collection.node)) {
                complaint.openBracket = collection.node->span.begin;
            }
        }
        return explainComplaint(text_, complaint);
    }

    std::string_view text_;
    SourceText source_;
    ByteCursor cursor_;
    std::deque<Node>& nodes_;
    std::vector<const Node*>& roots_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::vector<Measured> open_;
    /// The children so far of every open collection, so that each list of them is allocated once.
    std::vector<const Node*> children_;
    std::unordered_map<std::string_view, Measured> anchors_;
    std::size_t aliasedValues_ = 0;
    std::optional<SyntaxFault> fault_;
};

/// YAML allows tabs on a line with nothing else but a comment, and libyaml does not always. Offsets stay as they are.
std::string withoutIdleTabs(std::string_view text) {
    const SourceText source(text);
    std::string spaced(text);
    for (std::size_t line = 0; line < text.size(); line = source.nextLine(line)) {
        if (source.endsLine(line)) {
            const std::size_t indent = source.skip(line) - line;
            spaced.replace(line, indent, indent, ' ');
        }
    }
    return spaced;
}

} // namespace

std::optional<SyntaxFault> parseYaml(std::string_view text, std::deque<Node>& nodes, std::vector<const Node*>& roots) {
    if (text.starts_with("version https://git-lfs.")) {
        return faultAt(0, Core::tr("this is a Git LFS pointer, and not the file itself; run git lfs pull"));
    }
    auto fault = text.empty() ? std::nullopt : TreeBuilder(text, nodes, roots).build();
    if (fault && SourceText(text).at(fault->offset) == '\t') {
        nodes.clear();
        roots.clear();
        const std::string spaced = withoutIdleTabs(text);
        fault = TreeBuilder(spaced, nodes, roots).build();
    }
    return fault;
}

} // namespace steelyard::inline editing
