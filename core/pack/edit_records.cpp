#include "core/pack/pack_index.h"
#include "core/pack/record_batch.h"

#include <utility>

namespace steelyard {
namespace {

using RecordEdits = std::vector<const RecordEdit*>;

void applyInTurn(Draft& draft, const RecordEdits& edits) {
    for (const RecordEdit* edit : edits) {
        try {
            edit->change(draft);
        } catch (const Error& error) {
            throw Error(error.message(), edit->path);
        }
    }
}

void gatherNodes(const Node& node, std::vector<const Node*>& nodes) {
    nodes.push_back(&node);
    for (const Node* child : node.children) {
        gatherNodes(*child, nodes);
    }
}

/// The anchors that an entry takes from the rest of its file, as a section that can stand above it.
std::string borrowedAnchors(const Document& file, const EntryText& entry, const std::string& lineEnd) {
    std::vector<const Node*> nodes;
    gatherNodes(*entry.key, nodes);
    gatherNodes(*entry.value, nodes);
    std::map<std::string_view, const Node*> anchors;
    for (const Node* node : nodes) {
        if (const Node* target = node->target; target != nullptr && target->start < entry.key->start) {
            const Span name = target->anchor;
            anchors.emplace(std::string_view(file.text()).substr(name.begin, name.end - name.begin), target);
        }
    }
    std::string text = anchors.empty() ? "" : "x-borrowed:" + lineEnd;
    for (const auto& [name, target] : anchors) {
        text.append("- &").append(name).append(" ").append(flowText(*target)).append(lineEnd);
    }
    return text;
}

/// All that other records may take from a document.
std::vector<std::string> anchoredValues(const Document& document) {
    std::vector<std::string> values;
    for (const Node& node : document.nodes()) {
        if (const Span name = node.anchor; name.end > name.begin) {
            values.push_back(document.text().substr(name.begin, name.end - name.begin) + ' ' + flowText(node));
        }
    }
    return values;
}

bool hasAnchor(const Node& node) {
    return node.anchor.end > node.anchor.begin ||
           std::ranges::any_of(node.children, [](const Node* child) { return hasAnchor(*child); });
}

/// Edits records apart from their files, and gathers the text that results.
class Workbench {
public:
    explicit Workbench(const Sources& sources) : index(sources), folder_(sources.folder) {}

    /// Says whether it could.
    bool change(const Path& record, const PackIndex::Found& found, const RecordEdits& edits) {
        const std::optional<Piece> piece = cutOut(record[0], found);
        const DocumentPtr after = piece ? edited(*piece, edits) : nullptr;
        if (!after) {
            return false;
        }
        if (EntryIndex(after).along(record).size() == record.size()) {
            return keep(found.source, {piece->begin, piece->end}, after->text(), piece->heading, piece->ending);
        }
        if (found.entry.inBlock) {
            // It goes with the blank lines under it.
            const std::string& text = index.files[found.source].document().text();
            const std::size_t next = std::min(text.find_first_not_of("\r\n", piece->end), text.size());
            changes_[found.source].push_back({piece->begin, next, {}});
        }
        return found.entry.inBlock;
    }

    /// Puts a new record after `peer`, and in its style. Says whether it could.
    bool add(const Path& record, const PackIndex::Found& peer, const RecordEdits& edits) {
        const std::optional<Piece> piece = cutOut(record[0], peer);
        const DocumentPtr after = piece ? edited(*piece, edits) : nullptr;
        return after &&
               keep(peer.source, {piece->end, piece->end}, after->text(), piece->heading + piece->body, piece->ending);
    }

    void putBack(Draft& draft) {
        for (auto& [source, changes] : changes_) {
            const DocumentPtr document = withChanges(index.files[source].document(), std::move(changes));
            if (const auto& fault = document->fault()) {
                throw Error(Core::tr("after this change the file could not be read: %1").arg(fault->message));
            }
            draft.replace(source, document);
        }
    }

    PackIndex index;

private:
    /// A stretch of a file, with the text round it that makes it a document.
    struct Piece {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::string heading;
        std::string body;
        std::string ending;
        /// Whether the file stops here, without the line end that `ending` gives it.
        bool endsFile = false;
    };

    std::optional<Piece> cutOut(const std::string& section, const PackIndex::Found& found) {
        const EntryText& entry = found.entry;
        if (entry.key == nullptr || index.isShared(section)) {
            return std::nullopt;
        }
        const Document& file = index.files[found.source].document();
        const std::string lineEnd = lineEndIn(file);
        Piece piece{.begin = entry.begin - entry.column,
                    .end = entry.end,
                    .heading = borrowedAnchors(file, entry, lineEnd) + yamlOfText(section) + ':',
                    .ending = lineEnd};
        if (entry.inBlock) {
            piece.heading += lineEnd;
            piece.body = std::string(entry.column, ' ').append(file.text(), entry.begin, entry.end - entry.begin);
            piece.endsFile = entry.end == file.text().size();
        } else if (entry.key->parent->style == Node::Style::Flow) {
            piece.begin = file.spanOf(*entry.key).begin - (entry.key->span.begin - entry.key->start);
            piece.end = file.spanOf(*entry.value).end;
            const bool hasLine = entry.column > 0;
            piece.heading += hasLine ? " {" + lineEnd + std::string(entry.column, ' ') : " {";
            piece.body = file.text().substr(piece.begin, piece.end - piece.begin);
            piece.ending = (hasLine ? lineEnd + " }" : "}") + lineEnd;
        } else {
            return std::nullopt;
        }
        return piece;
    }

    /// Null if the edits may reach other records, through an anchor, or would mean something else in the file.
    [[nodiscard]] DocumentPtr edited(const Piece& piece, const RecordEdits& edits) const {
        const DocumentPtr before = Document::fromBytes(piece.heading + piece.body + piece.ending);
        if (before->fault()) {
            return nullptr;
        }
        Draft apart({.folder = folder_, .files = {{"record.yaml", before}}});
        applyInTurn(apart, edits);
        const DocumentPtr after = apart.sources().files.front().document;
        // The line end after a text under `|` or `>` is part of it.
        if (piece.endsFile && (before->nodes().back().isBlockScalar() || after->nodes().back().isBlockScalar())) {
            return nullptr;
        }
        return anchoredValues(*before) == anchoredValues(*after) ? after : nullptr;
    }

    bool keep(std::size_t source, TextChange change, std::string_view text, std::string_view start,
              std::string_view end) {
        if (!text.starts_with(start) || !text.substr(start.size()).ends_with(end)) {
            return false;
        }
        change.text = text.substr(start.size(), text.size() - start.size() - end.size());
        changes_[source].push_back(std::move(change));
        return true;
    }

    std::filesystem::path folder_;
    std::map<std::size_t, std::vector<TextChange>> changes_;
};

/// In the order in which the records first come up.
std::vector<RecordEdits> byRecord(const std::vector<RecordEdit>& edits) {
    std::vector<RecordEdits> groups;
    IdMap<std::size_t> places;
    for (const RecordEdit& edit : edits) {
        const auto [place, isNew] = places.try_emplace(edit.path.first(2).str(), groups.size());
        (isNew ? groups.emplace_back() : groups[place->second]).push_back(&edit);
    }
    return groups;
}

} // namespace

RecordEdit RecordEdit::setting(const Path& path, std::string yaml) {
    return {path, [path, yaml = std::move(yaml)](Draft& draft) {
                if (!yaml.empty()) {
                    draft.set(path, yaml);
                } else if (draft.has(path)) {
                    draft.remove(path);
                }
            }};
}

void editRecords(Draft& draft, const std::vector<RecordEdit>& edits) {
    // A record on its own has no neighbours whose style new text could follow, so a few edits are made in place.
    constexpr std::size_t mostInPlace = 3;
    std::vector<RecordEdits> groups = byRecord(edits);
    if (edits.size() <= mostInPlace) {
        for (const RecordEdits& group : groups) {
            applyInTurn(draft, group);
        }
        return;
    }
    // This throws if a file does not parse.
    static_cast<void>(draft.has({"pack"}));
    std::optional<Workbench> bench(draft.sources());
    // The first new record of a section is added in place, and shows the others where to go.
    IdMap<Path> firstAdded;
    for (RecordEdits& group : groups) {
        const Path record = group.front()->path.first(2);
        if (!bench->index.find(record) && firstAdded.try_emplace(record[0], record).second) {
            applyInTurn(draft, std::exchange(group, {}));
        }
    }
    std::erase(groups, RecordEdits{});
    if (!firstAdded.empty()) {
        bench.emplace(draft.sources());
    }
    std::vector<RecordEdits> left;
    for (RecordEdits& group : groups) {
        const Path record = group.front()->path.first(2);
        const auto found = bench->index.find(record);
        const auto first = firstAdded.find(record[0]);
        const auto peer = found || first == firstAdded.end() ? std::nullopt : bench->index.find(first->second);
        if (record.size() == 2 && !sameId(record[0], "pack") &&
            (found ? bench->change(record, *found, group) : peer && bench->add(record, *peer, group))) {
            continue;
        }
        if (found && hasAnchor(*found->entry.value)) {
            // At once, since the records to come may take from its anchors.
            bench->putBack(draft);
            applyInTurn(draft, group);
            bench.emplace(draft.sources());
        } else {
            left.push_back(std::move(group));
        }
    }
    bench->putBack(draft);
    for (const RecordEdits& group : left) {
        applyInTurn(draft, group);
    }
}

} // namespace steelyard
