#include "core/pack/rename.h"

#include "core/equipment/codes.h"
#include "core/pack/draft.h"
#include "core/pack/scalar_reader.h"
#include "core/support/numbers.h"

#include <algorithm>
#include <map>

namespace steelyard {
namespace {

bool isWordLetter(char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           letter == '_' || static_cast<unsigned char>(letter) >= 0x80;
}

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

void rewriteMentions(Draft& draft, const std::vector<Mention>& mentions, const Path& path, const std::string& newId) {
    // An anchored scalar is mentioned once for each alias, and must be rewritten once.
    std::map<std::pair<std::size_t, const Node*>, std::map<std::size_t, std::size_t, std::greater<>>> stretches;
    for (const Mention& mention : mentions) {
        if (mention.target != path) {
            continue;
        }
        const bool startsWord = mention.value->type->scope != FormulaScope::Stocks;
        if (mention.value->formula &&
            (!std::ranges::all_of(newId, isWordLetter) || (startsWord && newId[0] >= '0' && newId[0] <= '9'))) {
            throw Error(Core::tr("the formula at %1 could not read '%2'; use letters, digits and _")
                            .arg(mention.value->path().str(), newId),
                        mention.value->path());
        }
        stretches[{mention.value->source, mention.value->node}][mention.offset] = mention.length;
    }
    std::map<std::size_t, std::vector<ScalarChange>> changes;
    for (const auto& [scalar, lastFirst] : stretches) {
        std::string text = scalar.second->text;
        for (const auto& [offset, length] : lastFirst) {
            text.replace(offset, length, newId);
        }
        changes[scalar.first].push_back({scalar.second, std::move(text)});
    }
    for (auto& [source, inFile] : changes) {
        draft.replace(source, rewriteScalars(*draft.sources().files[source].document, std::move(inFile)));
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

    rewriteMentions(draft, mentions, path, newId);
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
                    uses.push_back(
                        {{{}, message, Severity::Warning}, {}, file.string(), {number, static_cast<int>(at) + 1}});
                    break;
                }
            }
        }
    }
    return uses;
}

} // namespace steelyard
