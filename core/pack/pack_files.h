#pragma once

// Which files make up a pack, and how much they may hold.

#include "core/pack/sources.h"

namespace steelyard {

/// At any depth, by name. Hidden files and folders are skipped, and so are links to folders.
std::vector<std::string> yamlFilesUnder(const std::filesystem::path& folder);
/// Likewise, with the Lua files.
std::vector<std::string> packFilesUnder(const std::filesystem::path& folder);

/// Adds up a pack's files as they come, and throws Error at the one that passes a limit.
class PackMeter {
public:
    /// `pack` is for messages.
    explicit PackMeter(std::string pack) : pack_(std::move(pack)) {}

    /// Before the file is read.
    void addFile(const std::string& name, std::uintmax_t bytes);
    /// Its values, with aliases filled in.
    void addValues(const Source& file);

private:
    void addAliased(const Node& node);
    void check(const std::string& name) const;

    std::string pack_;
    std::size_t files_ = 0;
    std::uintmax_t bytes_ = 0;
    std::size_t values_ = 0;
};

} // namespace steelyard
