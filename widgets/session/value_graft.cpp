#include "widgets/session/value_graft.h"

#include "core/pack/record_batch.h"
#include "core/support/error.h"
#include "core/support/ids.h"

#include <map>
#include <utility>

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

/// Quick, and true of nearly all that is compared.
bool writtenAlike(const Node* one, const Node* other) {
    one = &one->resolved();
    other = &other->resolved();
    return one->kind == other->kind && one->text == other->text && one->isMergeKey() == other->isMergeKey() &&
           std::ranges::equal(one->children, other->children, writtenAlike);
}

/// Null is a value that is not there.
bool sameNodes(const Node* one, const Node* other, bool orderMatters = true) {
    if (one == nullptr || other == nullptr) {
        return one == other;
    }
    if (one->kind != other->kind || one->text != other->text) {
        return false;
    }
    if (writtenAlike(one, other)) {
        return true;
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

/// Where a member stands among its siblings in the source.
struct Rank {
    std::shared_ptr<const std::vector<std::string>> keys;
    std::size_t position = 0;
};

/// After the key that it follows in the source, since the order of tiers and weights has a meaning.
std::size_t positionFor(const Document& document, const Place& entry, const Rank& rank) {
    const Place map{entry.root, entry.path.parent()};
    const Node* holder = nodeAt(document, map);
    if (holder == nullptr) {
        throw Error(Core::tr("%1 went with its anchor").arg(map.path.str()));
    }
    const std::vector<std::string> present = Members(*holder).steps;
    for (std::size_t before = rank.position; before-- > 0;) {
        if (const auto found = std::ranges::find(present, (*rank.keys)[before]); found != present.end()) {
            return found - present.begin() + 1;
        }
    }
    return 0;
}

struct Grafter {
    void visit(const Place& place, const Rank& rank, const Node* base, const Node* from, const Node* onto) {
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
            write(place, rank, from, onto == nullptr);
        } else {
            graft.disputes.push_back({place.path, yamlIfThere(source, from), yamlIfThere(target, onto)});
            if (winsDisputes) {
                write(place, rank, from, onto == nullptr);
            }
        }
    }

    void visitMembers(const Place& place, const Members& base, const Members& from, const Members& onto) {
        Rank rank{std::make_shared<const std::vector<std::string>>(from.steps)};
        for (const std::string& step : from.steps) {
            visit({place.root, place.path / step}, rank, base.at(step), from.at(step), onto.at(step));
            ++rank.position;
        }
        for (const std::string& step : base.steps) {
            if (from.at(step) == nullptr) {
                visit({place.root, place.path / step}, {}, base.at(step), nullptr, onto.at(step));
            }
        }
    }

    void write(const Place& place, const Rank& rank, const Node* value, bool isNew) {
        // A batch puts the new records of a section together, which is right only for those that are together.
        const bool addsRecord = isNew && place.path.size() == 2;
        const bool startsRun =
            addsRecord && (rank.position == 0 || lastAdded != place.path.parent() / (*rank.keys)[rank.position - 1]);
        // It knows them by their paths alone.
        const bool standsAlone = target.roots().size() > 1 || place.path.size() < 2;
        if (startsRun || standsAlone) {
            flush();
        }
        lastAdded = addsRecord ? place.path : lastAdded;
        writes.push_back(
            {place.path, [this, place, value, rank](Draft& draft) {
                 const Document& now = *draft.sources().files.front().document;
                 const Node* present = nodeAt(now, place);
                 // An alias has followed its anchor already.
                 if (sameNodes(present, value)) {
                     return;
                 }
                 if (value == nullptr) {
                     draft.replace(0, removeValue(now, place));
                 } else if (present != nullptr) {
                     draft.replace(0, setValue(now, place, yamlOf(source, *value)));
                 } else {
                     draft.replace(0, insertEntry(now, place, positionFor(now, place, rank), yamlOf(source, *value)));
                 }
             }});
        if (standsAlone) {
            flush();
        }
    }

    void flush() {
        Draft draft({.files = {{"merged.yaml", graft.document}}});
        editRecords(draft, std::exchange(writes, {}));
        graft.document = draft.sources().files.front().document;
    }

    const Document& source;
    const Document& target;
    bool winsDisputes = false;
    Graft graft;
    std::vector<RecordEdit> writes;
    Path lastAdded;
};

} // namespace

Graft graftValues(const Document& base, const Document& from, const DocumentPtr& onto, bool winsDisputes) {
    if (base.roots().size() != from.roots().size() || base.roots().size() != onto->roots().size()) {
        throw Error(Core::tr("its number of YAML documents has changed"));
    }
    Grafter grafter{from, *onto, winsDisputes, {.document = onto}};
    for (std::size_t root = 0; root < base.roots().size(); ++root) {
        const Place top{root, {}};
        grafter.visit(top, {}, nodeAt(base, top), nodeAt(from, top), nodeAt(*onto, top));
    }
    grafter.flush();
    return grafter.graft;
}

bool sameValues(const Document& one, const Document& other) {
    return !one.fault() && !other.fault() &&
           std::ranges::equal(one.roots(), other.roots(), [](const Node* left, const Node* right) {
               return sameNodes(&left->resolved(), &right->resolved(), false);
           });
}

} // namespace steelyard::widgets
