#pragma once

#include "core/pack/mentions.h"
#include "core/pack/pack.h"

namespace steelyard {

/// The pack's files with a record, tier or parameter renamed and those of `mentions` that name it rewritten.
/// Codes and weights that went by the old ID are written down, so that saves still read and no chance moves.
Sources renameId(const Pack& pack, const std::vector<Mention>& mentions, const Path& path, const std::string& newId);

/// The lines of the pack's Lua files that hold an ID as a word. Scripts are never rewritten.
std::vector<Diagnostic> usesInScripts(const Pack& pack, const std::string& id);

} // namespace steelyard
