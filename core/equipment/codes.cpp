#include "core/equipment/codes.h"

#include <unordered_map>

namespace steelyard::equipment {
namespace {

std::uint32_t codeOfText(std::string_view path) {
    const std::uint64_t hash = stableHash(path);
    return static_cast<std::uint32_t>(hash ^ (hash >> 32U));
}

struct Coded {
    std::string path;
    std::optional<std::uint32_t> written;
};

} // namespace

std::uint32_t defaultCode(const Path& path) {
    return codeOfText(path.str());
}

std::vector<CodeClash> findCodeClashes(const Content& content) {
    std::vector<Coded> all;
    for (const Base& base : content.bases) {
        all.push_back({"bases." + base.id, base.code});
    }
    for (const Affix& affix : content.affixes) {
        for (const Tier& tier : affix.tiers) {
            all.push_back({"affixes." + affix.id + ".tiers." + tier.id, tier.code});
        }
    }

    std::vector<CodeClash> clashes;
    std::unordered_map<std::uint32_t, const Coded*> owners(all.size());
    for (const bool written : {true, false}) {
        for (const Coded& coded : all) {
            if (coded.written.has_value() != written) {
                continue;
            }
            const std::uint32_t code = coded.written.value_or(codeOfText(coded.path));
            if (const auto [owner, isNew] = owners.try_emplace(code, &coded); !isNew) {
                clashes.push_back(
                    {Path::parse(coded.path), Path::parse(owner->second->path), code, codeOfText(coded.path)});
            }
        }
    }
    for (CodeClash& clash : clashes) {
        while (!owners.try_emplace(clash.free, nullptr).second) {
            ++clash.free;
        }
    }
    return clashes;
}

} // namespace steelyard::equipment
