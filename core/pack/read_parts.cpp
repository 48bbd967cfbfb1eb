#include "core/pack/read_parts.h"

#include <algorithm>

namespace steelyard {

std::shared_ptr<const ReadPart> ReadParts::find(std::size_t source, const Document& document) const {
    const auto found = parts.find({source, &document});
    return found != parts.end() && found->second->lasts ? found->second : nullptr;
}

bool ReadParts::dropOutdated(const ReadParts& now) {
    const auto sameStep = [](const Value* one, const Value* other) { return one == other || one->step == other->step; };
    std::vector<std::string> changed;
    for (const auto& [key, section] : now.sections) {
        if (!parts.empty() && !std::ranges::equal(section.byId, sections[key].byId, sameStep)) {
            changed.push_back(key);
        }
    }
    // The records listed in `sections` live for as long as whoever gave these parts keeps them.
    return std::erase_if(parts, [&](const auto& entry) {
               const ReadPart& part = *entry.second;
               return part.lasts && now.parts.contains(entry.first) &&
                      std::ranges::any_of(changed,
                                          [&](const std::string& key) { return part.consulted.contains(key); });
           }) > 0;
}

const Value& standInFor(const Field& section) {
    static const Value root{.type = &packSchema()};
    static const std::vector<Value> sections = [] {
        std::vector<Value> all;
        for (const Field& field : packSchema().fields) {
            all.push_back({&field.type, &field, &root, field.key});
        }
        return all;
    }();
    return sections[static_cast<std::size_t>(&section - packSchema().fields.data())];
}

} // namespace steelyard
