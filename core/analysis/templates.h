#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace steelyard {

/// A file of `content/`, built into the program.
struct TemplateFile {
    /// The template's folder, then the file's name: `sample/colony.yaml`.
    std::string_view name;
    std::string_view text;
};

std::span<const TemplateFile> templateFiles();

/// Writes the template `sample` or `empty` into a folder that is new or holds no pack. It overwrites nothing.
void createPack(const std::filesystem::path& folder, std::string_view templateName);

} // namespace steelyard
