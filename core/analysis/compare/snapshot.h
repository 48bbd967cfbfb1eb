#pragma once

// Packs that come from somewhere other than a folder: a git revision, or a shard's file.

#include "core/pack/pack.h"

#include <map>

namespace steelyard {

/// Bytes by the file's name inside the pack.
using FileSet = std::map<std::string, std::string>;

struct Snapshot {
    FileSet yaml;
    FileSet scripts;

    static Snapshot of(const Pack& pack);
    /// `label` stands for the folder in messages.
    [[nodiscard]] PackPtr open(const std::string& label) const;

    bool operator==(const Snapshot&) const = default;
};

/// The script files that a pack's values name, whether or not they exist.
std::vector<std::string> scriptsNamedIn(const Value& value);

} // namespace steelyard
