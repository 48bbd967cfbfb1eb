#pragma once

#include "core/equipment/content.h"
#include "core/support/path.h"

namespace steelyard::equipment {

/// The code of the base, tier or rarity at a path when the pack gives none. Saves depend on it, so it never changes.
std::uint32_t defaultCode(const Path& path);

// As written, or else the default.
std::uint32_t codeOf(const Base& base);
std::uint32_t codeOf(const Affix& affix, const Tier& tier);
std::uint32_t codeOf(const Rarity& rarity);

/// What an item carries of its rarity's code: two bytes, and never 0, which stands for no rarity.
constexpr std::uint32_t shortCode(std::uint32_t code) {
    return code % 0xFFFFU + 1;
}

/// Two of the bases and tiers that have one code, or two rarities that have one short code.
struct CodeClash {
    /// The one to change: a code that is written down is older than one that is not.
    Path path;
    Path other;
    std::uint32_t code = 0;
    /// One that nothing has.
    std::uint32_t free = 0;
};

std::vector<CodeClash> findCodeClashes(const Content& content);

} // namespace steelyard::equipment
