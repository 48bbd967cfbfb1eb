#include "core/equipment/codes.h"

#include <span>
#include <unordered_map>

namespace steelyard::equipment {
namespace {

std::uint32_t codeOfText(std::string_view path) {
    const std::uint64_t hash = stableHash(path);
    return static_cast<std::uint32_t>(hash ^ (hash >> 32U));
}

std::string pathText(const Base& base) {
    return "bases." + base.id;
}

std::string pathText(const Affix& affix, const Tier& tier) {
    return "affixes." + affix.id + ".tiers." + tier.id;
}

std::string pathText(const Rarity& rarity) {
    return "rarities." + rarity.id;
}

struct Coded {
    std::string path;
    std::optional<std::uint32_t> written;
};

/// Two codes clash if `kept` makes them one.
void addClashes(const std::vector<Coded>& all, std::uint32_t (*kept)(std::uint32_t), std::vector<CodeClash>& clashes) {
    const std::size_t first = clashes.size();
    std::unordered_map<std::uint32_t, const Coded*> owners(all.size());
    for (const bool written : {true, false}) {
        for (const Coded& coded : all) {
            if (coded.written.has_value() != written) {
                continue;
            }
            const std::uint32_t code = coded.written.value_or(codeOfText(coded.path));
            if (const auto [owner, isNew] = owners.try_emplace(kept(code), &coded); !isNew) {
                clashes.push_back(
                    {Path::parse(coded.path), Path::parse(owner->second->path), code, codeOfText(coded.path)});
            }
        }
    }
    for (CodeClash& clash : std::span(clashes).subspan(first)) {
        // Short codes can run out.
        for (std::size_t tries = owners.size(); tries > 0 && !owners.try_emplace(kept(clash.free)).second; --tries) {
            ++clash.free;
        }
    }
}

} // namespace

std::uint32_t defaultCode(const Path& path) {
    return codeOfText(path.str());
}

std::uint32_t codeOf(const Base& base) {
    return base.code.value_or(codeOfText(pathText(base)));
}

std::uint32_t codeOf(const Affix& affix, const Tier& tier) {
    return tier.code.value_or(codeOfText(pathText(affix, tier)));
}

std::uint32_t codeOf(const Rarity& rarity) {
    return rarity.code.value_or(codeOfText(pathText(rarity)));
}

std::vector<CodeClash> findCodeClashes(const Content& content) {
    std::vector<Coded> basesAndTiers;
    for (const Base& base : content.bases) {
        basesAndTiers.push_back({pathText(base), base.code});
    }
    for (const Affix& affix : content.affixes) {
        for (const Tier& tier : affix.tiers) {
            basesAndTiers.push_back({pathText(affix, tier), tier.code});
        }
    }
    std::vector<Coded> rarities;
    for (const Rarity& rarity : content.rarities) {
        rarities.push_back({pathText(rarity), rarity.code});
    }
    std::vector<CodeClash> clashes;
    addClashes(basesAndTiers, [](std::uint32_t code) { return code; }, clashes);
    addClashes(rarities, shortCode, clashes);
    return clashes;
}

} // namespace steelyard::equipment
