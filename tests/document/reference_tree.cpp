#include "tests/document/reference_tree.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace steelyard::testing {

namespace {

class TreeReader : public YAML::EventHandler {
public:
    TreePtr root = std::make_shared<Tree>();

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark&, YAML::anchor_t anchor) override { add({}, anchor); }
    void OnAlias(const YAML::Mark&, YAML::anchor_t anchor) override {
        anchors_.at(anchor)->shared = true;
        add({.kind = Tree::Kind::Alias, .target = anchors_.at(anchor)}, YAML::NullAnchor);
    }
    void OnScalar(const YAML::Mark&, const std::string& tag, YAML::anchor_t anchor, const std::string& text) override {
        add({.kind = tag.ends_with(":null") ? Tree::Kind::Null : Tree::Kind::Scalar, .text = text}, anchor);
    }
    void OnSequenceStart(const YAML::Mark&, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        open_.push_back(add({.kind = Tree::Kind::List}, anchor));
    }
    void OnMapStart(const YAML::Mark&, const std::string&, YAML::anchor_t anchor, YAML::EmitterStyle::value) override {
        open_.push_back(add({.kind = Tree::Kind::Map}, anchor));
    }
    void OnSequenceEnd() override { open_.pop_back(); }
    void OnMapEnd() override { open_.pop_back(); }

private:
    TreePtr add(Tree node, YAML::anchor_t anchor) {
        TreePtr tree = anchors_[anchor] = std::make_shared<Tree>(std::move(node));
        if (open_.empty()) {
            return root = tree;
        }
        std::vector<Tree::Child>& siblings = open_.back()->children;
        if (open_.back()->kind == Tree::Kind::List) {
            siblings.push_back({"", tree});
        } else if (siblings.empty() || siblings.back().value) {
            siblings.push_back({tree->expanded()->text, nullptr});
        } else {
            siblings.back().value = tree;
        }
        return tree;
    }

    std::vector<TreePtr> open_;
    std::map<YAML::anchor_t, TreePtr> anchors_;
};

/// The tree's own children, among copies of those that `<<` brings in.
std::vector<Tree::Child> withMerges(const Tree& tree) {
    std::vector<Tree::Child> all;
    const auto find = [&](const std::string& key) { return std::ranges::find(all, key, &Tree::Child::key); };
    for (const auto& [key, value] : tree.children) {
        if (key != "<<") {
            continue;
        }
        const TreePtr merged = value->expanded();
        for (const Tree::Child& map :
             merged->kind == Tree::Kind::List ? merged->children : std::vector<Tree::Child>{{"", merged}}) {
            for (const Tree::Child& entry : map.value->children) {
                if (find(entry.key) == all.end()) {
                    all.push_back(entry);
                }
            }
        }
    }
    const bool merges = !all.empty();
    for (const Tree::Child& child : tree.children) {
        if (merges && find(child.key) != all.end()) {
            *find(child.key) = child;
        } else if (child.key != "<<") {
            all.push_back(child);
        }
    }
    return all;
}

std::string spelled(const Tree& tree) {
    if (tree.kind == Tree::Kind::Null || tree.kind == Tree::Kind::Scalar) {
        return tree.kind == Tree::Kind::Null ? "~" : "<" + tree.text + ">";
    }
    std::string text = tree.kind == Tree::Kind::Map ? "{" : "[";
    for (const auto& [key, value] : tree.children) {
        text += key + "=" + spelled(*value) + " ";
    }
    return text + ")";
}

} // namespace

TreePtr Tree::read(const std::string& yaml) {
    std::istringstream stream(yaml);
    TreeReader reader;
    try {
        YAML::Parser(stream).HandleNextDocument(reader);
    } catch (const std::exception& error) {
        throw std::runtime_error(error.what() + ("\n" + yaml));
    }
    return reader.root;
}

TreePtr Tree::expanded() const {
    if (target) {
        return target->expanded();
    }
    auto copy = std::make_shared<Tree>(Tree{kind, text, withMerges(*this)});
    for (Child& child : copy->children) {
        child.value = child.value->expanded();
    }
    return copy;
}

std::string Tree::str() const {
    return spelled(*expanded());
}

Tree& Tree::own(const Path& path) {
    Tree* tree = this;
    for (std::size_t depth = 0;; ++depth) {
        if (tree->target) {
            *tree = *tree->expanded();
        }
        tree->children = withMerges(*tree);
        if (depth == path.size()) {
            return *tree;
        }
        tree = tree->kind == Kind::List ? tree->children.at(*positionOf(path[depth])).value.get()
                                        : std::ranges::find(tree->children, path[depth], &Child::key)->value.get();
    }
}

bool Tree::holdsShared() const {
    return std::ranges::any_of(children,
                               [](const Child& child) { return child.value->shared || child.value->holdsShared(); });
}

} // namespace steelyard::testing
