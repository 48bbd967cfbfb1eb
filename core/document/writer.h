#pragma once

// New text, in the style of the text around it. Private to this folder.

#include "core/document/source_text.h"
#include "core/document/value.h"

#include <functional>

namespace steelyard::inline editing {

/// The values that one should be written like, nearest first: the one that it replaces, the records or items beside
/// it, and the same field of their records.
struct Peers {
    std::vector<const Node*> nodes;
    /// The value that is being replaced.
    const Node* own = nullptr;
    /// How many collections are around it.
    std::size_t depth = 0;

    static Peers of(const Node& node);
    /// For a child with this key, or an item, at this position.
    [[nodiscard]] Peers ofChild(std::string_view key, std::size_t position) const;
};

/// A block scalar or an alias can change its meaning with the text around it. Plain writing has neither.
enum class Writing : std::uint8_t { Natural, Plain };

/// Each `indent` is the column of the key or dash that the text belongs to. No text ends in a line end.
class Writer {
public:
    Writer(const Document& document, Writing writing);

    [[nodiscard]] Writing writing() const { return writing_; }
    [[nodiscard]] std::string newLine(std::size_t indent) const;
    /// Whether outside brackets it takes lines of its own, as a block or a block scalar.
    [[nodiscard]] bool takesLines(const Value& value, const Peers& peers) const;

    /// A whole document.
    [[nodiscard]] std::string root(const Value& value, const Peers& peers) const;
    /// A scalar on one line, or a collection in brackets.
    [[nodiscard]] std::string compact(const Value& value, const Peers& peers, std::size_t indent, bool inFlow) const;
    /// An item in brackets, which can be a pair without braces.
    [[nodiscard]] std::string flowItem(const Value& value, const Peers& peers, std::size_t indent) const;
    /// What follows a key's colon in a block, or an anchor.
    [[nodiscard]] std::string afterKey(const Value& value, const Peers& peers, std::size_t indent) const;
    [[nodiscard]] std::string afterDash(const Value& value, const Peers& peers, std::size_t indent) const;

    /// Where an item or entry goes.
    struct Host {
        Node::Kind kind;
        const Peers& peers;
        std::size_t indent = 0;
        bool flow = false;
    };
    /// An item with its dash, or an entry with its key.
    [[nodiscard]] std::string child(const Value& value, const Host& host, std::size_t position) const;

    /// Puts a comment at the end of the first line.
    static std::string withComment(std::string text, std::string_view comment);

private:
    using NodeTest = std::function<bool(const Node&)>;

    [[nodiscard]] bool writesAlias(const Value& value) const;
    [[nodiscard]] bool isBlock(const Value& value, const Peers& peers) const;
    [[nodiscard]] std::string block(const Value& value, const Peers& peers, std::size_t indent) const;
    [[nodiscard]] std::string blockScalar(const Value& value, const Peers& peers, std::size_t indent) const;
    [[nodiscard]] std::string brackets(const Value& value, const Peers& peers, std::size_t indent) const;
    [[nodiscard]] std::string key(const Value& value, const Host& host) const;
    [[nodiscard]] std::size_t indentUnderKey(Node::Kind kind, const Peers& peers) const;
    [[nodiscard]] std::size_t alignmentPadding(const Host& host, std::string_view key) const;
    /// The nearest peer that passes the test, or else the first node of the document that does.
    [[nodiscard]] const Node* example(const Peers& peers, const NodeTest& test) const;

    SourceText source_;
    Writing writing_;
    std::string_view lineEnd_;
    /// The document's first map and list that are blocks under a key, and its first in brackets on one line.
    std::vector<const Node*> habits_;
};

} // namespace steelyard::inline editing
