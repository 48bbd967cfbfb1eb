#include "widgets/session/value_graft.h"

#include "core/support/error.h"
#include "core/support/ids.h"

#include <map>

namespace steelyard::widgets {
namespace {

/// A map's values by their keys, or a list's by their positions.
struct Members {
    explicit Members(const Node& node) {
        const auto add = [this](const std::string& step, const Node* value) {
            steps.push_back(step);
            values.emplace(lowered(step), &value->resolved());
        };
        if (node.kind == Node::Kind::Map) {
            for (const Entry& entry : node.entries()) {
                add(entry.key->text, entry.value);
            }
        } else {
            for (const Node* item : node.children) {
                add(std::to_string(steps.size()), item);
            }
        }
    }

    [[nodiscard]] const Node* at(const std::string& step) const {
        const auto found = values.find(lowered(step));
        return found != values.end() ? found->second : nullptr;
    }

    [[nodiscard]] std::vector<std::string> stepsAlsoIn(const Members& other) const {
        std::vector<std::string> shared = steps;
        std::erase_if(shared, [&](const std::string& step) { return other.at(step) == nullptr; });
        return shared;
    }

    [[nodiscard]] bool hasDoubledKey() const { return steps.size() != values.size(); }

    std::vector<std::string> steps;
    std::map<std::string, const Node*> values;
};

/// Null is a value that is not there.
bool sameNodes(const Node* one, const Node* other, bool orderMatters = true) {
    if (one == nullptr || other == nullptr) {
        return one == other;
    }
    if (one->kind != other->kind || one->text != other->text) {
        return false;
    }
    const Members these(*one);
    const Members those(*other);
    return (orderMatters ? these.steps == those.steps : these.steps.size() == those.steps.size()) &&
           std::ranges::all_of(these.steps, [&](const std::string& step) {
               return sameNodes(these.at(step), those.at(step), orderMatters);
           });
}

/// Whether a step names the same member in both. It may not after a sort, or in a list that grew or shrank.
bool linesUp(const Node* base, const Node* changed) {
    if (base == nullptr || changed == nullptr || base->kind != changed->kind || base->kind == Node::Kind::Scalar) {
        return false;
    }
    const Members before(*base);
    const Members after(*changed);
    if (base->kind == Node::Kind::Map) {
        return !before.hasDoubledKey() && !after.hasDoubledKey() &&
               before.stepsAlsoIn(after) == after.stepsAlsoIn(before);
    }
    const auto changes = std::ranges::count_if(
        before.steps, [&](const std::string& step) { return !sameNodes(before.at(step), after.at(step)); });
    // Two changed items may be two that changed places.
    return before.steps == after.steps && changes <= 1;
}

const Node* nodeAt(const Document& document, const Place& place) {
    const Node* node = &document.roots()[place.root]->resolved();
    for (const std::string& step : place.path.steps) {
        node = node != nullptr ? Members(*node).at(step) : nullptr;
    }
    return node;
}

std::optional<std::string> yamlIfThere(const Document& document, const Node* node) {
    return node != nullptr ? std::optional(yamlOf(document, *node)) : std::nullopt;
}

struct Grafter {
    void visit(const Place& place, const Node* base, const Node* from, const Node* onto) {
        if (sameNodes(base, from) || sameNodes(from, onto)) {
            return;
        }
        // The order of a map's keys in `onto` is kept, since its members are found by key.
        const auto isMap = [](const Node* node) { return node != nullptr && node->kind == Node::Kind::Map; };
        if (linesUp(base, from) && (isMap(base) ? isMap(onto) : linesUp(base, onto))) {
            visitMembers(place, Members(*base), Members(*from), Members(*onto));
        } else if (base == nullptr && place.path.size() == 1 && isMap(from) && isMap(onto)) {
            // Both began the same section.
            visitMembers(place, Members(Node{}), Members(*from), Members(*onto));
        } else if (sameNodes(base, onto)) {
            write(place, from);
        } else {
            graft.disputes.push_back({place.path, yamlIfThere(source, from), yamlIfThere(target, onto)});
            if (winsDisputes) {
                write(place, from);
            }
        }
    }

    void visitMembers(const Place& place, const Members& base, const Members& from, const Members& onto) {
        for (const std::string& step : from.steps) {
            visit({place.root, place.path / step}, base.at(step), from.at(step), onto.at(step));
        }
        for (const std::string& step : base.steps) {
            if (from.at(step) == nullptr) {
                visit({place.root, place.path / step}, base.at(step), nullptr, onto.at(step));
            }
        }
    }

    void write(const Place& place, const Node* value) {
        const Document& now = *graft.document;
        const Node* present = nodeAt(now, place);
        // An alias has followed its anchor already.
        if (sameNodes(present, value)) {
            return;
        }
        if (value == nullptr) {
            graft.document = removeValue(now, place);
        } else if (present != nullptr) {
            graft.document = setValue(now, place, yamlOf(source, *value));
        } else {
            graft.document = insertEntry(now, place, positionFor(place), yamlOf(source, *value));
        }
    }

    /// After the key that it follows in the source, since the order of tiers and weights has a meaning.
    [[nodiscard]] std::size_t positionFor(const Place& entry) const {
        const Place map{entry.root, entry.path.parent()};
        const Node* holder = nodeAt(*graft.document, map);
        if (holder == nullptr) {
            throw Error(Core::tr("%1 went with its anchor").arg(map.path.str()));
        }
        const std::vector<std::string> present = Members(*holder).steps;
        std::size_t position = 0;
        for (const std::string& step : Members(*nodeAt(source, map)).steps) {
            if (step == entry.path.back()) {
                break;
            }
            if (const auto found = std::ranges::find(present, step); found != present.end()) {
                position = found - present.begin() + 1;
            }
        }
        return position;
    }

    const Document& source;
    const Document& target;
    bool winsDisputes = false;
    Graft graft;
};

} // namespace

Graft graftValues(const Document& base, const Document& from, const DocumentPtr& onto, bool winsDisputes) {
    if (base.roots().size() != from.roots().size() || base.roots().size() != onto->roots().size()) {
        throw Error(Core::tr("its number of YAML documents has changed"));
    }
    Grafter grafter{from, *onto, winsDisputes, {.document = onto}};
    for (std::size_t root = 0; root < base.roots().size(); ++root) {
        const Place top{root, {}};
        grafter.visit(top, nodeAt(base, top), nodeAt(from, top), nodeAt(*onto, top));
    }
    return grafter.graft;
}

bool sameValues(const Document& one, const Document& other) {
    return !one.fault() && !other.fault() &&
           std::ranges::equal(one.roots(), other.roots(), [](const Node* left, const Node* right) {
               return sameNodes(&left->resolved(), &right->resolved(), false);
           });
}

} // namespace steelyard::widgets
