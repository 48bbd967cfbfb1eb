#pragma once

#include "core/document/document.h"
#include "core/pack/formula.h"
#include "core/pack/schema.h"
#include "core/support/path.h"

namespace steelyard {

/// One value of a pack as the schema reads it, with the place where it is written.
struct Value {
    const Type* type = nullptr;
    /// Set for a record's field.
    const Field* field = nullptr;
    /// Packs share the records that an edit left alone, so a record's parent only stands for its section, and has no
    /// children. For a record's siblings, ask the pack's root.
    const Value* parent = nullptr;
    /// Its step in a path.
    std::string step;
    /// A map entry's key, read by the map's key type.
    const Value* key = nullptr;
    /// A record's fields that are given; a list's items; a map's entries, by ID unless their order has a meaning.
    std::vector<const Value*> children;

    /// Its index among the pack's sources.
    std::size_t source = 0;
    // In a long file these belong to one of its parts; Document::spanOf gives their place in the file.
    const Node* keyNode = nullptr;
    /// Null for the pack and its sections, which several files make up.
    const Node* node = nullptr;

    /// False when an error was reported about the value itself.
    bool valid = true;
    /// A number, a flag, a keyword's position, a referred record's position, or the first of a pair.
    double number = 0;
    /// The last level of a range, or a board's height.
    double second = 0;
    /// As written, but a reference is spelt as its record spells it.
    std::string_view text;
    std::unique_ptr<const Formula> formula;

    [[nodiscard]] Path path() const;
    /// Null if there is none.
    [[nodiscard]] const Value* child(std::string_view name) const;
    /// The value at a path below this one, or null.
    [[nodiscard]] const Value* find(const Path& below) const;
    /// The value at the longest start of the path that exists.
    [[nodiscard]] const Value& nearest(const Path& below) const;
    /// The steps of its children.
    [[nodiscard]] std::vector<std::string> childSteps() const;
};

} // namespace steelyard
