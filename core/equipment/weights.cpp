#include "core/equipment/weights.h"

namespace steelyard::equipment {
namespace {

bool holdsTag(std::span<const std::string> tags, std::string_view tag) {
    return std::ranges::any_of(tags, [&](const auto& held) { return held.size() == tag.size() && sameId(held, tag); });
}

} // namespace

std::vector<std::string> tagsOf(const Content& content, const Base& base) {
    std::vector<std::string> tags;
    const auto take = [&](const Component& part) {
        for (const std::string& tag : part.tags) {
            if (!holdsTag(tags, tag)) {
                tags.push_back(tag);
            }
        }
    };
    take(base);
    for (const Ref<Component> component : base.components) {
        if (component) {
            take(content.components[component]);
        }
    }
    return tags;
}

bool matchesAll(const TagWeight& entry) {
    return entry.tag.empty() || (entry.tag.size() == 3 && sameId(entry.tag, "any"));
}

const TagWeight* entryFor(const Weight& weight, std::span<const std::string> tags) {
    const auto found = std::ranges::find_if(
        weight, [&](const TagWeight& entry) { return matchesAll(entry) || holdsTag(tags, entry.tag); });
    return found == weight.end() ? nullptr : &*found;
}

std::uint64_t classMask(const Content& content, std::span<const Ref<CharacterClass>> classes) {
    std::uint64_t mask = classes.empty() ? ~std::uint64_t{0} : 0;
    for (const Ref<CharacterClass> member : classes) {
        if (const int bit = member ? content.classes[member].bit : -1; bit >= 0 && bit < 64) {
            mask |= std::uint64_t{1} << bit;
        }
    }
    return mask;
}

} // namespace steelyard::equipment
