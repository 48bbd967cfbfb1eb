#pragma once

// What YAML means, as a tree that can be changed: an edit says in these terms what it intends. Private to this folder.

#include "core/document/document.h"

namespace steelyard::inline editing {

/// A scalar, list or map, with aliases and `<<` filled in. An entry of a map carries its key.
struct Value {
    Node::Kind kind = Node::Kind::Scalar;
    std::string text;
    std::vector<Value> children;
    std::string key;
    /// Set by a rename, for which a change of letter case is a change.
    bool keyCaseMatters = false;

    // The rest is how it was written, which equality ignores.
    Node::Style style = Node::Style::Plain;
    Node::Style keyStyle = Node::Style::Plain;
    bool barePair = false;
    /// The entry `<<` itself, which only text about to be written has.
    bool mergeKey = false;
    /// Where it came from in the document being edited, which tells equal items apart.
    const Node* node = nullptr;
    /// Whether it was written as an alias, and is unchanged.
    bool isAlias = false;
    /// The anchor on it or on what its alias stands for.
    std::string_view anchor;
    /// Lines, each with its line end.
    std::string commentsAbove;
    std::string comment;

    [[nodiscard]] bool isScalar() const { return kind == Node::Kind::Scalar; }
    [[nodiscard]] bool isMap() const { return kind == Node::Kind::Map; }
    [[nodiscard]] bool isBlank() const { return isScalar() && style == Node::Style::Plain && text.empty(); }
    /// Blank, or `~` or `null` without quotes.
    [[nodiscard]] bool isNothing() const;
    [[nodiscard]] bool hasKeyOf(const Value& other) const;
    /// The position of the entry or item that a step of a path names.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view step) const;
    /// Becomes `other`, but stays the same entry of its map, and keeps its quotes.
    void assign(Value other);

    bool operator==(const Value& other) const;
};

/// The result points into the document.
Value valueOf(const Document& document, const Node& node);
/// Reads the YAML that a person gave, with its comments. Throws Error if it is not one value.
Value readValue(std::string_view yaml);

} // namespace steelyard::inline editing
