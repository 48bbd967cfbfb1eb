#pragma once

#include "core/document/document.h"

#include <filesystem>
#include <string>
#include <vector>

namespace steelyard {

struct Source {
    /// From the pack's folder, with forward slashes.
    std::string name;
    DocumentPtr document;
};

/// The YAML files of a pack, as read from disk or as edited in memory. Copies are cheap.
struct Sources {
    /// As the user named it. It is empty for the current folder.
    std::filesystem::path folder;
    /// By name.
    std::vector<Source> files;

    /// Reads one file, or a folder's at any depth. Throws UsageError if there is no such thing.
    static Sources read(const std::filesystem::path& pack);

    [[nodiscard]] std::filesystem::path pathOf(const Source& source) const { return folder / source.name; }

    /// Writes the files that differ from `onDisk`, or throws Error and writes none.
    void save(const Sources& onDisk) const;
    /// The positions of the files whose text differs.
    [[nodiscard]] std::vector<std::size_t> changedFrom(const Sources& other) const;
};

/// The files under a folder with one of the endings, by name. Hidden files and folders are skipped.
std::vector<std::string> filesUnder(const std::filesystem::path& folder, const std::vector<std::string>& endings);

} // namespace steelyard
