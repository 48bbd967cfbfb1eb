#pragma once

// The single steps of an edit, each as the stretches of text that it replaces. Private to this folder.

#include "core/document/layout.h"
#include "core/document/writer.h"

#include <map>
#include <span>

namespace steelyard::inline editing {

struct Replacement {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};
/// Replacements that belong together. They do not overlap.
using Patch = std::vector<Replacement>;

/// Patches to one text, applied together.
class PatchSet {
public:
    /// Leaves the patch out if it touches an earlier one.
    void add(Patch patch);
    /// For a patch that is known not to overlap any other.
    void addAlongside(Patch patch);
    [[nodiscard]] bool empty() const { return replacements_.empty(); }
    [[nodiscard]] std::string applyTo(std::string_view text) const;

private:
    std::multimap<std::size_t, Replacement> replacements_;
};

class Patcher {
public:
    Patcher(const Document& document, Writing writing);

    /// Fills a file that holds no document.
    [[nodiscard]] Patch start(const Value& value) const;
    /// Keeps the node's anchor, and the comment beside it.
    [[nodiscard]] Patch replace(const Node& node, const Value& value) const;
    [[nodiscard]] Patch respellKey(const Node& key, std::string_view text) const;

    /// A list or map that is not empty, with its slots.
    struct Collection {
        const Node& node;
        std::vector<Slot> slots;
    };
    /// Throws Error for a map with a `? ` key.
    [[nodiscard]] Collection collection(const Node& node) const;
    [[nodiscard]] Patch insert(const Collection& host, std::size_t position,
                               std::span<const Value* const> values) const;
    /// From `first` to `last`, which is not all of them.
    [[nodiscard]] Patch remove(const Collection& host, std::size_t first, std::size_t last) const;
    /// `order` gives the slot that goes to each position. Throws Error if an alias would pass its anchor.
    [[nodiscard]] Patch reorder(const Collection& host, const std::vector<std::size_t>& order) const;

private:
    // Of a value, in patch_values.cpp.
    [[nodiscard]] Patch rewrite(const Node& node, const Value& value, std::string_view anchor) const;
    [[nodiscard]] Replacement rewriteRoot(const Node& node, const Value& value, const std::string& properties) const;
    [[nodiscard]] Replacement rewriteInBlock(const Node& node, const Value& value, const std::string& properties) const;
    [[nodiscard]] Replacement rewriteInFlow(const Node& node, const Value& value, const std::string& properties) const;
    [[nodiscard]] std::optional<Replacement> rewriteWords(const Node& node, const Value& value) const;
    [[nodiscard]] std::optional<Replacement> fillAfterComments(const Node& node, const Value& value) const;
    [[nodiscard]] std::string_view tagOf(const Node& node) const;
    /// Gives each anchor between the offsets that is used after them, with its value, to its first such use.
    void handOnAnchors(std::size_t begin, std::size_t end, Patch& patch) const;
    void refuseExplicitKey(const Node& key) const;

    // Among siblings, in patch_siblings.cpp.
    [[nodiscard]] std::string lineBreakBetween(const Collection& host, std::size_t indent) const;
    [[nodiscard]] Patch insertInFlow(const Collection& host, std::size_t position,
                                     const std::vector<std::string>& texts) const;
    [[nodiscard]] Replacement removeLines(const Collection& host, std::size_t first, std::size_t last) const;
    [[nodiscard]] Patch removeInFlow(const Collection& host, std::size_t first, std::size_t last) const;
    [[nodiscard]] std::optional<Patch> moveOne(const Collection& host, const std::vector<std::size_t>& order) const;
    void refuseAliasBeforeAnchor(const Collection& host, const std::vector<std::size_t>& order) const;

    const Document& document_;
    SourceText source_;
    Writer writer_;
    std::vector<const Node*> aliases_;
};

} // namespace steelyard::inline editing
