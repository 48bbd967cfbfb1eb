#include "core/document/reconcile.h"

#include "core/support/ids.h"

#include <deque>

namespace steelyard::inline editing {

namespace {

using Values = std::vector<const Value*>;
/// For each wanted child, the written one that becomes it.
using Matches = std::vector<std::optional<std::size_t>>;

/// Whether `wanted` starts with the keys of `merged`, as a map that merges them must.
bool startsWithKeysOf(const Value& wanted, const std::vector<Entry>& merged) {
    return wanted.isMap() && merged.size() <= wanted.children.size() &&
           std::equal(merged.begin(), merged.end(), wanted.children.begin(),
                      [](const Entry& entry, const Value& child) { return child.hasKeyOf({.key = entry.key->text}); });
}

/// What to write where `shared` is reached through an alias or `<<`: a merge of it and what differs, if that can be.
Value overlaid(const Value& shared, const Value& wanted, Writing writing) {
    Value whole = shared;
    whole.assign(wanted);
    if (writing == Writing::Plain || shared.anchor.empty() || !shared.isMap() ||
        !startsWithKeysOf(wanted, shared.node->entries())) {
        return whole;
    }
    Value merge{.kind = Node::Kind::Map, .key = shared.key, .style = Node::Style::Flow, .keyStyle = shared.keyStyle};
    merge.children.push_back({.mergeKey = true, .isAlias = true, .anchor = shared.anchor});
    for (std::size_t index = 0; index < wanted.children.size(); ++index) {
        const Value& child = wanted.children[index];
        if (index >= shared.children.size()) {
            merge.children.push_back(child);
        } else if (child != shared.children[index]) {
            merge.children.push_back(overlaid(shared.children[index], child, writing));
        }
    }
    if (std::ranges::any_of(merge.children, [](const Value& child) { return child.style == Node::Style::Block; })) {
        merge.style = Node::Style::Block;
    }
    const bool sharesNothing = merge.children.size() > wanted.children.size();
    return sharesNothing ? whole : merge;
}

/// Pairs the children that are written with those that are wanted.
class Matcher {
public:
    Matcher(const Values& written, const Values& wanted)
        : written_(written), wanted_(wanted), matches_(wanted.size()), taken_(written.size()) {}

    Matches match(bool byKey) && {
        std::map<const Node*, std::size_t> byNode;
        std::multimap<std::string_view, std::size_t, IdLess> byName;
        for (std::size_t index = 0; index < written_.size(); ++index) {
            byNode.emplace(written_[index]->node, index);
            byName.emplace(byKey ? written_[index]->key : written_[index]->text, index);
        }
        for (std::size_t index = 0; index < wanted_.size(); ++index) {
            if (const auto found = byNode.find(wanted_[index]->node); found != byNode.end()) {
                pair(index, found->second);
            }
        }
        if (!byKey) {
            pairEqualEnds();
        }
        for (std::size_t index = 0; index < wanted_.size(); ++index) {
            const Value& value = *wanted_[index];
            auto [candidate, end] = byName.equal_range(byKey ? value.key : value.text);
            for (; candidate != end && !matches_[index]; ++candidate) {
                const Value& other = *written_[candidate->second];
                if (!taken_[candidate->second] && (byKey ? value.mergeKey == other.mergeKey : value == other)) {
                    pair(index, candidate->second);
                }
            }
        }
        if (!byKey) {
            pairChangedItems();
        }
        return std::move(matches_);
    }

private:
    void pair(std::size_t wanted, std::size_t written) {
        if (!matches_[wanted] && !taken_[written]) {
            matches_[wanted] = written;
            taken_[written] = true;
        }
    }

    /// So that repeated items stay where they are.
    void pairEqualEnds() {
        const std::size_t most = std::min(written_.size(), wanted_.size());
        std::size_t head = 0;
        for (; head < most && *written_[head] == *wanted_[head]; ++head) {
            pair(head, head);
        }
        for (std::size_t back = 1;
             head + back <= most && *written_[written_.size() - back] == *wanted_[wanted_.size() - back]; ++back) {
            pair(wanted_.size() - back, written_.size() - back);
        }
        for (; written_.size() == wanted_.size() && head < most; ++head) {
            if (*written_[head] == *wanted_[head]) {
                pair(head, head);
            }
        }
    }

    /// An item that is left over is a change to the one in its place, if that is left over too.
    void pairChangedItems() {
        std::size_t next = 0;
        for (std::size_t index = 0; index < wanted_.size(); ++index) {
            if (next < written_.size()) {
                pair(index, next);
            }
            next = matches_[index] ? *matches_[index] + 1 : next;
        }
    }

    const Values& written_;
    const Values& wanted_;
    Matches matches_;
    std::vector<bool> taken_;
};

class Reconciler {
public:
    Reconciler(const Document& document, Writing writing) : patcher_(document, writing), writing_(writing) {}

    PatchSet patches() && { return std::move(patches_); }

    void reconcile(const Value& now, const Value& wanted) {
        const Node& node = *now.node;
        if (node.kind == wanted.kind && !node.children.empty() && !wanted.children.empty()) {
            reconcileChildren(now, wanted);
        } else if (now != wanted) {
            replace(now, wanted);
        }
    }

private:
    void replace(const Value& now, const Value& wanted) {
        Value next = wanted;
        if (now.node->kind == Node::Kind::Alias) {
            next = overlaid(now, wanted, writing_);
        } else if (now.isScalar()) {
            next = now;
            next.assign(wanted);
        }
        // An alias cannot carry the anchor or tag that the place may have.
        next.isAlias = false;
        patches_.add(patcher_.replace(*now.node, next));
    }

    /// The children as the text has them: with `<<`, and without what it brings in.
    Values writtenChildren(const Value& now) {
        std::map<const Node*, const Value*> byNode;
        for (const Value& child : now.children) {
            byNode.emplace(child.node, &child);
        }
        Values written;
        const std::size_t stride = now.isMap() ? 2 : 1;
        for (std::size_t index = stride - 1; index < now.node->children.size(); index += stride) {
            const Node* child = now.node->children[index];
            const auto found = byNode.find(child);
            written.push_back(found != byNode.end()
                                  ? found->second
                                  : &made_.emplace_back(Value{.key = "<<", .mergeKey = true, .node = child}));
        }
        return written;
    }

    /// The children as the text should have them. A `<<` stays if the keys that it brings in are all wanted, in order.
    Values wantedChildren(const Value& now, const Value& wanted, const Values& written) {
        const std::vector<Entry> merged = now.isMap() ? now.node->mergedEntries() : std::vector<Entry>{};
        const bool keepsMerge = startsWithKeysOf(wanted, merged);
        const std::size_t inherited = keepsMerge ? merged.size() : 0;
        Values children;
        for (std::size_t index = inherited; index < wanted.children.size(); ++index) {
            children.push_back(&wanted.children[index]);
        }
        if (!keepsMerge || std::ranges::none_of(written, &Value::mergeKey)) {
            return children;
        }
        // Where `<<` and its overrides are written does not matter, so each stays after the entry that it follows.
        auto next = children.begin();
        for (const Value* child : written) {
            const std::size_t index = child->mergeKey ? 0 : static_cast<std::size_t>(child - now.children.data());
            if (child->mergeKey || index < inherited) {
                next = children.insert(next, child->mergeKey ? child : &wanted.children[index]) + 1;
            } else if (const auto same = std::ranges::find_if(children,
                                                              [&](const Value* other) {
                                                                  return other->node == child->node ||
                                                                         sameId(other->key, child->key);
                                                              });
                       same != children.end()) {
                next = same + 1;
            }
        }
        for (std::size_t index = 0; index < inherited; ++index) {
            const Value& child = now.children[index];
            if (child.node->parent != now.node && child != wanted.children[index]) {
                children.push_back(&made_.emplace_back(overlaid(child, wanted.children[index], writing_)));
            }
        }
        return children;
    }

    void reconcileChildren(const Value& now, const Value& wanted) {
        const Values written = writtenChildren(now);
        const Values children = wantedChildren(now, wanted, written);
        const Matches matches = Matcher(written, children).match(now.isMap());
        std::vector<std::size_t> order;
        for (const auto& match : matches) {
            if (match) {
                order.push_back(*match);
            }
        }
        if (order.empty()) {
            replace(now, wanted);
        } else if (respellKeys(written, children, matches)) {
            // Nothing else yet: once the text is read again, entries are known by their keys alone.
        } else if (order.size() < written.size()) {
            removeUnmatched(patcher_.collection(*now.node), order);
        } else if (!std::ranges::is_sorted(order)) {
            patches_.add(patcher_.reorder(patcher_.collection(*now.node), order));
        } else if (order.size() < children.size()) {
            insertUnmatched(patcher_.collection(*now.node), children, matches);
        } else {
            for (std::size_t index = 0; index < written.size(); ++index) {
                if (*written[index] != *children[index]) {
                    reconcile(*written[index], *children[index]);
                }
            }
        }
    }

    bool respellKeys(const Values& written, const Values& wanted, const Matches& matches) {
        bool any = false;
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            if (matches[index] && !wanted[index]->hasKeyOf(*written[*matches[index]])) {
                const Node& map = *written[*matches[index]]->node->parent;
                patches_.add(patcher_.respellKey(*map.children[*matches[index] * 2], wanted[index]->key));
                any = true;
            }
        }
        return any;
    }

    void removeUnmatched(const Patcher::Collection& host, std::vector<std::size_t> kept) {
        std::ranges::sort(kept);
        kept.push_back(host.slots.size());
        std::size_t first = 0;
        for (const std::size_t next : kept) {
            if (first < next) {
                patches_.add(patcher_.remove(host, first, next - 1));
            }
            first = next + 1;
        }
    }

    void insertUnmatched(const Patcher::Collection& host, const Values& wanted, const Matches& matches) {
        std::map<std::size_t, Values> runs;
        std::size_t position = 0;
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            if (matches[index]) {
                ++position;
            } else {
                runs[position].push_back(wanted[index]);
            }
        }
        for (const auto& [at, values] : runs) {
            patches_.add(patcher_.insert(host, at, values));
        }
    }

    Patcher patcher_;
    Writing writing_;
    PatchSet patches_;
    /// Values that are neither in the document nor wanted, but have to outlive the pointers to them.
    std::deque<Value> made_;
};

} // namespace

PatchSet nextPatches(const Document& document, const Node& node, const Value& wanted, Writing writing) {
    Reconciler reconciler(document, writing);
    reconciler.reconcile(valueOf(document, node), wanted);
    return std::move(reconciler).patches();
}

} // namespace steelyard::inline editing
