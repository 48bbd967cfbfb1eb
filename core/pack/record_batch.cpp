#include "core/pack/record_batch.h"

#include "core/pack/pack_index.h"

#include <set>
#include <utility>

namespace steelyard {
namespace {

bool isEmptyYaml(std::string_view yaml) {
    return yaml.empty() || yaml == "{}" || yaml == "[]";
}

/// Puts an entry that has come back among the keys that stood before it.
void restorePosition(Draft& draft, const Node& savedMap, const Path& path) {
    const DocumentPtr now = Document::fromBytes(draft.get(path.parent()));
    if (savedMap.kind != Node::Kind::Map || now->roots().empty()) {
        return;
    }
    std::size_t position = 0;
    for (const Entry& entry : savedMap.entries()) {
        if (sameId(entry.key->text, path.back())) {
            const std::vector<Entry> entries = now->roots().front()->entries();
            if (position < entries.size() && !sameId(entries[position].key->text, path.back())) {
                draft.move(path, position);
            }
            return;
        }
        position += entryValue(*now->roots().front(), entry.key->text) != nullptr ? 1 : 0;
    }
}

void revertValue(Draft& draft, const Pack& saved, Path path) {
    const bool written = draft.has(path);
    if (const Node* node = nodeAt(saved, path)) {
        draft.set(path, yamlOf(*saved.sources().files[saved.root().nearest(path).source].document, *node));
        // A field that was cleared and typed again has gone to the end too.
        const bool strayed = !written || typeSteps(path).back().field != nullptr;
        if (const Node* parent = strayed ? nodeAt(saved, path.parent()) : nullptr) {
            restorePosition(draft, *parent, path);
        }
        return;
    }
    // The maps and lists that were made to hold it go with it.
    for (bool goes = written; goes;) {
        draft.remove(path);
        path = path.parent();
        goes = path.size() > 2 && nodeAt(saved, path) == nullptr && draft.has(path) && isEmptyYaml(draft.get(path));
    }
}

bool hasNewComment(std::string_view now, std::string_view before) {
    return std::ranges::any_of(split(now, '\n'), [&](std::string_view line) {
        const std::size_t mark = line.starts_with('#') ? 0 : line.find(" #");
        return mark != std::string_view::npos && before.find(trimmed(line.substr(mark))) == std::string_view::npos;
    });
}

/// The old text for the largest entry along the path, from the record down, that says what it said.
std::optional<TextChange> oldSpelling(EntryIndex& now, EntryIndex& before, const Path& path) {
    const std::vector<EntryText> edited = now.along(path);
    const std::vector<EntryText> saved = before.along(path);
    for (std::size_t depth = 1; depth < std::min(edited.size(), saved.size()); ++depth) {
        const EntryText& entry = edited[depth];
        const std::string_view text = before.textOf(saved[depth]);
        if (entry.inBlock == saved[depth].inBlock && entry.column == saved[depth].column &&
            sameNodes(*entry.value, *saved[depth].value) && !hasNewComment(now.textOf(entry), text)) {
            return now.textOf(entry) == text ? std::nullopt
                                             : std::optional(TextChange{entry.begin, entry.end, std::string(text)});
        }
    }
    return std::nullopt;
}

std::size_t sourceNamed(const Sources& sources, const std::string& name) {
    return std::ranges::find(sources.files, name, &Source::name) - sources.files.begin();
}

/// The text of an entry for another indent and line end.
std::string reindented(std::string_view text, std::size_t from, std::size_t to, const std::string& lineEnd) {
    std::string moved;
    for (bool first = true; std::string line : split(text, '\n')) {
        std::erase(line, '\r');
        if (!std::exchange(first, false)) {
            line.erase(0, std::min(line.find_first_not_of(' '), from));
            moved.append(lineEnd).append(line.empty() ? 0 : to, ' ');
        }
        moved += line;
    }
    return moved;
}

} // namespace

const Node* nodeAt(const Pack& pack, const Path& path) {
    if (const Value* value = pack.root().find(path)) {
        return value->node;
    }
    const Value* owner = path.size() > 1 && isStudioKey(path.back()) ? pack.root().find(path.parent()) : nullptr;
    return owner != nullptr && owner->node != nullptr ? entryValue(*owner->node, path.back()) : nullptr;
}

void revertValues(Draft& draft, const Pack& saved, const std::vector<Path>& paths) {
    std::vector<RecordEdit> edits;
    edits.reserve(paths.size());
    for (const Path& path : paths) {
        edits.push_back({path, [&](Draft& part) { revertValue(part, saved, path); }});
    }
    editRecords(draft, edits);
    for (const Source& file : saved.sources().files) {
        const std::size_t source = sourceNamed(draft.sources(), file.name);
        const DocumentPtr document =
            source < draft.sources().files.size() ? draft.sources().files[source].document : file.document;
        if (document == file.document) {
            continue;
        }
        EntryIndex now(document);
        EntryIndex before(file.document);
        std::vector<TextChange> changes;
        for (const Path& path : paths) {
            if (auto change = oldSpelling(now, before, path)) {
                changes.push_back(std::move(*change));
            }
        }
        draft.replace(source, respelt(document, std::move(changes)));
    }
}

void detachAnchors(Draft& draft, const std::vector<Path>& paths) {
    PackIndex index(draft.sources());
    std::map<std::size_t, std::set<const Node*>> leaving;
    for (const Path& path : paths) {
        if (const auto found = index.find(path); found && found->entry.key != nullptr) {
            for (const Node* node : {found->entry.key, found->entry.value}) {
                if (usesAnchors(*node)) {
                    leaving[found->source].insert(node);
                }
            }
        }
    }
    for (const auto& [source, nodes] : leaving) {
        const auto holder = [&leavers = nodes](const Node* node) {
            while (node != nullptr && !leavers.contains(node)) {
                node = node->parent;
            }
            return node;
        };
        const DocumentPtr document = draft.sources().files[source].document;
        std::vector<const Node*> aliases;
        for (const DocumentPtr& part : partsOrWhole(document)) {
            for (const Node& node : part->nodes()) {
                if (node.target != nullptr) {
                    aliases.push_back(&node);
                }
            }
        }
        std::vector<TextChange> changes;
        for (const Node* alias : aliases) {
            if (holder(alias) != holder(alias->target)) {
                const Span span = document->spanOf(*alias);
                changes.push_back({span.begin, span.end, flowText(*alias)});
            }
        }
        draft.replace(source, respelt(document, std::move(changes)));
    }
}

void moveRecords(Draft& draft, const std::vector<Path>& records, const std::string& file) {
    const std::size_t target = draft.sources().find(file) ? sourceNamed(draft.sources(), file) : draft.addFile(file);
    EntryIndex there(draft.sources().files.at(target).document);
    std::vector<Path> moving = records;
    std::erase_if(moving, [&](const Path& record) { return there.along(record).size() == record.size(); });
    detachAnchors(draft, moving);

    // First the values move, in the style of their new file; then each gets its own text back, where that fits.
    PackIndex before(draft.sources());
    std::vector<RecordEdit> additions;
    std::vector<RecordEdit> removals;
    for (const Path& record : moving) {
        const auto found = before.find(record);
        const std::string yaml =
            found ? yamlOf(before.files[found->source].document(), *found->entry.value) : draft.get(record);
        additions.push_back(RecordEdit::setting(record, trimmed(yaml).empty() ? "{}" : yaml));
        removals.push_back(RecordEdit::setting(record, {}));
    }
    editRecords(draft, removals);
    Draft alone({.folder = draft.sources().folder, .files = {draft.sources().files[target]}});
    editRecords(alone, additions);

    const DocumentPtr filled = alone.sources().files.front().document;
    EntryIndex after(filled);
    std::vector<TextChange> changes;
    for (const Path& record : moving) {
        const auto old = before.find(record);
        const EntryText entry = after.along(record).back();
        if (old && entry.inBlock) {
            changes.push_back({entry.begin, entry.end,
                               reindented(before.files[old->source].textOf(old->entry), old->entry.column, entry.column,
                                          lineEndIn(*filled))});
        }
    }
    draft.replace(target, respelt(filled, std::move(changes)));
}

} // namespace steelyard
