#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace steelyard {

/// Throws Error, naming the file and the cause.
std::string readFile(const std::filesystem::path& file);

/// Replaces or creates a file in one step, keeping its permissions and any symlink to it.
void writeFile(const std::filesystem::path& file, std::string_view bytes);

struct FileChange {
    std::filesystem::path file;
    /// The bytes when it was read; nothing for a file that must not exist yet.
    std::optional<std::string> before;
    /// Nothing for a file that is to go.
    std::optional<std::string> after;
};

/// Writes the files that differ, each as writeFile does. If one is read-only, cannot be written, or is no longer
/// as it was read, this throws Error and has changed none of them.
void saveFiles(std::span<const FileChange> changes);

} // namespace steelyard
