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

struct ReadParts;

/// The YAML and Lua files of a pack, as read from disk or as edited in memory. Copies are cheap.
struct Sources {
    /// As the user named it. It is empty for the current folder.
    std::filesystem::path folder;
    /// By name.
    std::vector<Source> files;
    /// Whether the pack is one YAML file, so that others in its folder are no part of it.
    bool isOneFile = false;
    /// What a pack made of these files before they were edited. It only saves reading again what is unchanged.
    std::shared_ptr<const ReadParts> earlier;

    /// Reads one file and its scripts, or a folder's files at any depth. Throws UsageError if there is no such thing,
    /// and Error if a file leads outside the folder or the pack is past a limit.
    static Sources read(const std::filesystem::path& pack);

    [[nodiscard]] std::filesystem::path pathOf(const Source& source) const;
    /// Null if there is no file of that name.
    [[nodiscard]] DocumentPtr find(std::string_view name) const;
    /// Adds or replaces a file, and gives its position; a null document removes it.
    std::size_t put(Source file);
    /// Adds an empty file and gives its position. Throws Error for a name that is taken, or that the pack would not
    /// read.
    std::size_t add(const std::string& name);

    /// Throws Error unless the pack has this script.
    void checkScript(std::string_view name) const;
    /// A script's bytes, as edited. Throws Error.
    [[nodiscard]] std::string script(std::string_view name) const;

    /// Writes the files that differ from `onDisk`, or throws Error and writes none.
    void save(const Sources& onDisk) const;
    /// The positions of the files that `other` lacks, or has with other text.
    [[nodiscard]] std::vector<std::size_t> changedFrom(const Sources& other) const;
    /// The names of those, and of the files that only `other` has.
    [[nodiscard]] std::vector<std::string> differences(const Sources& other) const;
};

/// A file's bytes as YAML or as a script, by the ending of its name.
DocumentPtr documentOf(const std::filesystem::path& name, std::string bytes);

} // namespace steelyard
