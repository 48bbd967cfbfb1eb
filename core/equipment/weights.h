#pragma once

// Which weights and class masks apply to a base. All of these skip references that are unset.

#include "core/equipment/content.h"

#include <span>

namespace steelyard::equipment {

/// The base's own tags, then its components', each once.
std::vector<std::string> tagsOf(const Content& content, const Base& base);

/// Whether the entry matches every base: a plain number, or `any`.
bool matchesAll(const TagWeight& entry);

/// The first entry that matches a base with these tags, or null.
const TagWeight* entryFor(const Weight& weight, std::span<const std::string> tags);

/// A bit for each class; all ones for no classes, which allows all.
std::uint64_t classMask(const Content& content, std::span<const Ref<CharacterClass>> classes);

} // namespace steelyard::equipment
