#include "core/analysis/record_removal.h"

#include "core/analysis/validation.h"
#include "core/document/node_text.h"
#include "core/pack/record_batch.h"
#include "core/pack/uses.h"

#include <set>

namespace steelyard {
namespace {

/// Removes values, and the lists and maps of a record that this leaves empty.
Sources withoutValues(const Pack& pack, const std::vector<Path>& paths) {
    std::map<const Value*, std::set<const Value*>> going;
    std::vector<const Value*> values;
    const auto take = [&](const Value* value) {
        if (going[value->parent].insert(value).second) {
            values.push_back(value);
        }
    };
    for (const Path& path : paths) {
        if (const Value* value = pack.root().find(path); value != nullptr && path.size() >= 2) {
            take(value);
        }
    }
    for (const Value* value : std::vector(values)) {
        const Value* holder = value->parent;
        if (holder->type->kind != Kind::Record && holder->path().size() > 2 &&
            going[holder].size() == holder->children.size()) {
            take(holder);
        }
    }
    // The last of a list goes first, so that the others keep their positions.
    std::vector<std::pair<std::vector<std::size_t>, const Value*>> ordered;
    for (const Value* value : values) {
        std::vector<std::size_t> positions;
        bool goesAnyway = false;
        for (const Value* step = value; step->parent != nullptr; step = step->parent) {
            positions.insert(positions.begin(), positionOf(step->step).value_or(0));
            goesAnyway = goesAnyway || (step != value && going[step->parent].contains(step));
        }
        if (!goesAnyway) {
            ordered.emplace_back(std::move(positions), value);
        }
    }
    std::ranges::stable_sort(ordered, [](const auto& a, const auto& b) { return a.first > b.first; });

    std::vector<RecordEdit> edits;
    std::vector<Path> leaving;
    for (const Value* value : ordered | std::views::values) {
        const Path path = leaving.emplace_back(value->path());
        edits.push_back({path, [path, value](Draft& draft) {
                             if (!draft.has(path)) {
                                 return;
                             }
                             // A list that is shared through an anchor may have lost the item already.
                             const bool isItem = value->parent->type->kind == Kind::List;
                             const DocumentPtr now = Document::fromBytes(isItem ? draft.get(path) : "");
                             if (now->roots().empty() || sameNodes(*now->roots().front(), *value->node)) {
                                 draft.remove(path);
                             }
                         }});
    }
    Draft draft(pack.sources());
    detachAnchors(draft, leaving);
    editRecords(draft, edits);
    return draft.sources();
}

/// The uses that would give a list or a map the replacement twice.
std::vector<Path> doubledUses(const std::vector<Mention>& uses, const std::string& replacement) {
    std::vector<Path> doubled;
    std::set<std::pair<const Value*, std::string>> made;
    for (const Mention& use : uses) {
        const Value& value = *use.value;
        const bool isKey = value.node == value.keyNode;
        if (!isKey && (value.type->kind != Kind::Reference || value.parent->type->kind != Kind::List)) {
            continue;
        }
        const std::string text = lowered(std::string(value.node->text).replace(use.offset, use.length, replacement));
        const auto saysIt = [&](const Value* other) { return sameId(isKey ? other->step : other->text, text); };
        if (std::ranges::any_of(value.parent->children, saysIt) || !made.emplace(value.parent, text).second) {
            doubled.push_back(value.path());
        }
    }
    return doubled;
}

} // namespace

Sources withoutRecords(const Pack& pack, const std::vector<Path>& records) {
    return withoutValues(pack, records);
}

Sources withRecordsReplaced(const Pack& pack, const std::vector<Path>& records, const std::string& replacement) {
    const Path heir = records.at(0).parent() / replacement;
    if (pack.root().find(heir) == nullptr || std::ranges::count(records, heir) > 0) {
        throw UsageError(Core::tr("'%1' is not another record of %2").arg(replacement, heir.parent().str()));
    }
    std::vector<Path> going = doubledUses(usesOf(allMentions(pack), records), replacement);
    going.insert(going.end(), records.begin(), records.end());
    // The mentions are rewritten last, when they no longer include those inside what is deleted.
    const Pack thinned(withoutValues(pack, going));
    std::vector<Mention> mentions;
    for (Mention& mention : allMentions(thinned)) {
        // A reference that may name a record of several sections is taken for the first once its record has gone.
        const std::vector<std::string>& sections = mention.value->type->words;
        if (mention.value->type->kind == Kind::Reference && thinned.root().find(mention.target) == nullptr &&
            std::ranges::count(sections, lowered(heir[0])) > 0) {
            mention.target.steps[0] = heir[0];
        }
        if (std::ranges::count(records, mention.target) > 0) {
            mentions.emplace_back(std::move(mention)).target = heir;
        }
    }
    Draft draft(thinned.sources());
    rewriteMentions(draft, mentions, heir, pack.root().find(heir)->step);
    if (const auto added = addedErrors(pack, Pack(draft.sources())); !added.empty()) {
        throw Error(Core::tr("nothing was deleted, because it would break %1: %2")
                        .arg(added.front().path.str(), added.front().message));
    }
    return draft.sources();
}

Removal withUsesRemoved(const Pack& pack, const std::vector<Path>& records) {
    std::vector<Path> going = records;
    for (const Mention& use : usesOf(allMentions(pack), records)) {
        going.push_back(use.value->path());
    }
    PackPtr now = Pack::read(withoutValues(pack, going));
    // Each round takes away something, so this ends.
    for (auto added = addedErrors(pack, *now); !added.empty(); added = addedErrors(pack, *now)) {
        going.clear();
        for (const Diagnostic& error : added) {
            going.push_back(now->root().nearest(error.path).path());
        }
        Sources thinned = withoutValues(*now, going);
        if (thinned.changedFrom(now->sources()).empty()) {
            throw Error(Core::tr("nothing was deleted, because it would break %1: %2")
                            .arg(added.front().path.str(), added.front().message));
        }
        now = Pack::read(std::move(thinned));
    }
    Removal removal{now->sources()};
    for (const Value* section : pack.root().children) {
        for (const Value* record : section->children) {
            if (const Path path = record->path();
                now->root().find(path) == nullptr && std::ranges::count(records, path) == 0) {
                removal.alsoDeleted.push_back(path);
            }
        }
    }
    return removal;
}

} // namespace steelyard
