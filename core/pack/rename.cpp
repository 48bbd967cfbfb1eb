#include "core/pack/rename.h"

#include "core/document/file_names.h"
#include "core/equipment/codes.h"
#include "core/pack/draft.h"
#include "core/pack/scalar_reader.h"
#include "core/pack/uses.h"
#include "core/support/numbers.h"

#include <algorithm>

namespace steelyard {
namespace {

void checkNewId(const Pack& pack, const Value& renamed, const std::string& newId) {
    if (!renamed.parent->type->declares) {
        throw UsageError(Core::tr("%1 is not a record, a tier or a parameter").arg(renamed.path().str()));
    }
    checkId(newId);
    if (const Value* other = pack.root().find(renamed.path().parent() / newId); other != nullptr && other != &renamed) {
        throw Error(Core::tr("%1 exists already").arg(other->path().str()), other->path());
    }
}

/// A reference that may name a tech or an event could not tell two with one ID apart.
void checkReferencesStayApart(const Pack& pack, const std::vector<Mention>& mentions, const Path& path,
                              const std::string& newId) {
    for (const Mention& mention : mentions) {
        const Type& type = *mention.value->type;
        if (type.kind != Kind::Reference || path.size() != 2 || std::ranges::count(type.words, lowered(path[0])) == 0) {
            continue;
        }
        const Value* rival = referredRecord(pack.root(), type, newId);
        if (rival != nullptr && rival->path() != path && (mention.target == path || mention.target == rival->path())) {
            throw Error(
                Core::tr("%1 could not tell '%2' from %3").arg(mention.value->path().str(), newId, rival->path().str()),
                mention.value->path());
        }
    }
}

/// A metric such as `tier.*.epic` stands for many. Where the new ID would match others, or others still match the
/// old one, the renamed tier gets an expectation of its own.
struct PinnedMetric {
    Path old;
    std::string key;
    bool oldStays = false;
};

std::optional<PinnedMetric> pinnedMetric(const Mention& mention, const std::vector<Mention>& mentions, const Pack& pack,
                                         const std::string& newId) {
    const Path& target = mention.target;
    const bool nested = target.size() == 4;
    const bool oldStays = isAmbiguous(mention, mentions);
    const bool newIsTaken = nested && std::ranges::any_of(pack.root().child(target[0])->children, [&](auto* owner) {
                                return owner->find({target[2], newId}) != nullptr;
                            });
    if (!oldStays && !newIsTaken) {
        return std::nullopt;
    }
    std::string key = mention.value->node->text;
    key.replace(mention.offset, mention.length, newId);
    const std::size_t ownerStart = key.rfind('.', mention.offset - 2) + 1;
    if (nested) {
        key.replace(ownerStart, mention.offset - 1 - ownerStart, ownerStart == 0 ? "*." + target[1] : target[1]);
    }
    return PinnedMetric{mention.value->path(), std::move(key), oldStays};
}

void followMentions(Draft& draft, const Pack& pack, const std::vector<Mention>& mentions, const Path& path,
                    const std::string& newId) {
    std::vector<Mention> rewritten;
    std::vector<PinnedMetric> pinned;
    for (const Mention& mention : mentions) {
        if (mention.target != path) {
            continue;
        }
        const bool loose = followsWildcard(mention) && !sameId(path.back(), newId);
        if (auto metric = loose ? pinnedMetric(mention, mentions, pack, newId) : std::nullopt) {
            pinned.push_back(std::move(*metric));
        } else {
            rewritten.push_back(mention);
        }
    }
    rewriteMentions(draft, rewritten, path, newId);
    for (const auto& [old, key, oldStays] : pinned) {
        if (oldStays) {
            draft.set(old.parent() / key, draft.get(old));
        } else if (draft.has(old)) {
            draft.changeKey(old, key);
        }
    }
}

void keepCode(Draft& draft, const Value& record, const Path& newPath) {
    if (record.type->field("code") != nullptr && record.child("code") == nullptr) {
        draft.set(newPath / "code", std::to_string(equipment::defaultCode(record.path())));
    }
}

/// A tier without a weight takes it from its type's table, by its ID.
void keepTierWeight(Draft& draft, const Pack& pack, const Value& tier, const Path& newPath) {
    const Value* type = tier.parent->parent->child("type");
    if (type == nullptr || tier.child("weight") != nullptr) {
        return;
    }
    const Path table{"affix_types", std::string(type->text), "tier_weights"};
    const Value* before = pack.root().find(table / tier.step);
    const Value* after = pack.root().find(table / newPath.back());
    // A table gives no weight to a tier that it leaves out.
    const double weight = before != nullptr ? before->number : 0;
    if (weight != (after != nullptr ? after->number : 0)) {
        draft.set(newPath / "weight", exactText(weight));
    }
}

/// What is written where an anchor stands shows in its other uses. This gives those back what they had.
void restoreOtherUses(Draft& draft, const Pack& before, const Value& old, const Value* now, const Path& renamed) {
    const Path path = old.path();
    if (now == nullptr || path == renamed) {
        return;
    }
    if (old.field != nullptr && old.step == "tiers" && path != renamed.parent() &&
        old.childSteps() != now->childSteps()) {
        draft.set(path, yamlOf(*before.sources().files[old.source].document, *old.node));
        return;
    }
    for (const char* key : {"code", "weight"}) {
        if (old.type->field("code") != nullptr && old.child(key) == nullptr && now->child(key) != nullptr) {
            draft.set(path / key, "~");
        }
    }
    for (const Value* child : old.children) {
        restoreOtherUses(draft, before, *child, now->child(child->step), renamed);
    }
}

} // namespace

Sources renameId(const Pack& pack, const std::vector<Mention>& mentions, const Path& path, const std::string& newId) {
    Draft draft(pack.sources());
    // This throws for a path that names nothing, or a file that does not parse.
    static_cast<void>(draft.get(path));
    const Value* renamed = pack.root().find(path);
    if (renamed == nullptr) {
        throw UsageError(Core::tr("%1 is not a record, a tier or a parameter").arg(path.str()));
    }
    checkNewId(pack, *renamed, newId);
    checkReferencesStayApart(pack, mentions, path, newId);

    followMentions(draft, pack, mentions, path, newId);
    // A key that is an anchor for its own references has been rewritten with them.
    if (draft.has(path)) {
        draft.changeKey(path, newId);
    }
    const Path newPath = path.parent() / newId;
    if (newPath != path) {
        keepCode(draft, *renamed, newPath);
        if (const Value* tiers = renamed->child("tiers")) {
            for (const Value* tier : tiers->children) {
                keepCode(draft, *tier, newPath / "tiers" / tier->step);
            }
        }
        if (renamed->parent->step == "tiers") {
            keepTierWeight(draft, pack, *renamed, newPath);
        }
        const Pack edited(draft.sources());
        restoreOtherUses(draft, pack, *pack.root().child(path[0]), edited.root().child(path[0]), path);
    }
    return draft.sources();
}

std::vector<Diagnostic> usesInScripts(const Pack& pack, const std::string& id) {
    std::vector<Diagnostic> uses;
    const std::string word = lowered(id);
    for (const Source& source : pack.sources().files) {
        const auto file = pack.sources().pathOf(source);
        int number = 0;
        for (const std::string& line : split(source.document->isYaml() ? "" : lowered(source.document->text()), '\n')) {
            ++number;
            for (std::size_t at = line.find(word); at != std::string::npos; at = line.find(word, at + 1)) {
                if ((at == 0 || !isWordLetter(line[at - 1])) && !isWordLetter(line[at + word.size()])) {
                    const Message message = Core::tr("this script still says '%1'").arg(id);
                    uses.push_back({{{}, message, Severity::Warning},
                                    static_cast<std::size_t>(&source - pack.sources().files.data()),
                                    utf8Of(file),
                                    {number, static_cast<int>(at) + 1}});
                    break;
                }
            }
        }
    }
    return uses;
}

} // namespace steelyard
