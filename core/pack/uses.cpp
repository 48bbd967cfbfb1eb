#include "core/pack/uses.h"

#include <set>

namespace steelyard {

bool isWordLetter(char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           letter == '_' || static_cast<unsigned char>(letter) >= 0x80;
}

bool followsWildcard(const Mention& mention) {
    return !mention.value->formula && mention.value->node->text.find('*') < mention.offset;
}

bool isAmbiguous(const Mention& mention, const std::vector<Mention>& mentions) {
    return followsWildcard(mention) && std::ranges::any_of(mentions, [&](const Mention& other) {
               return other.value == mention.value && other.offset == mention.offset && other.target != mention.target;
           });
}

std::vector<Mention> usesOf(const std::vector<Mention>& mentions, const std::vector<Path>& records) {
    std::set<std::string, IdLess> names;
    std::set<std::string, IdLess> owners;
    for (const Path& record : records) {
        names.insert(record.str());
        owners.insert(record[1]);
    }
    const auto isWithin = [&](const Path& path) {
        for (std::size_t steps = 2; steps <= path.size() && owners.contains(path[1]); ++steps) {
            if (names.contains(path.first(steps).str())) {
                return true;
            }
        }
        return false;
    };
    std::vector<Mention> uses;
    std::set<const Value*> listed;
    for (const Mention& mention : mentions) {
        if (isWithin(mention.target) && !isWithin(mention.value->path()) && !isAmbiguous(mention, mentions) &&
            listed.insert(mention.value).second) {
            uses.push_back(mention);
        }
    }
    return uses;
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

} // namespace steelyard
