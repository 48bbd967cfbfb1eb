#pragma once

// YAML as yaml-cpp reads it, with aliases and `<<` worked out here: a second opinion that shares no code with the
// edits.

#include "core/support/path.h"

#include <memory>

namespace steelyard::testing {

struct Tree;
using TreePtr = std::shared_ptr<Tree>;

struct Tree {
    enum class Kind { Null, Scalar, List, Map, Alias };
    struct Child {
        /// Empty in a list.
        std::string key;
        TreePtr value;
    };

    Kind kind = Kind::Null;
    std::string text;
    std::vector<Child> children;
    TreePtr target;
    /// Whether an alias stands for it.
    bool shared = false;

    /// The first document. Throws what yaml-cpp throws.
    static TreePtr read(const std::string& yaml);

    /// A copy without aliases or `<<`.
    [[nodiscard]] TreePtr expanded() const;
    /// The meaning on one line, to compare.
    [[nodiscard]] std::string str() const;
    /// The value at a path, to be changed; what the path reaches through an alias or `<<` is copied first.
    Tree& own(const Path& path);
    [[nodiscard]] bool holdsShared() const;
};

} // namespace steelyard::testing
