#include "core/analysis/templates.h"

#include "core/document/file_names.h"
#include "core/document/files.h"
#include "core/pack/pack_files.h"
#include "core/support/error.h"

namespace steelyard {

void createPack(const std::filesystem::path& folder, std::string_view templateName) {
    const std::string prefix = std::string(templateName) + '/';
    std::vector<FileChange> files;
    for (const auto& [name, text] : templateFiles()) {
        if (name.starts_with(prefix)) {
            files.push_back({folder / pathFromUtf8(name.substr(prefix.size())), std::nullopt, std::string(text)});
        }
    }
    if (files.empty()) {
        throw UsageError(Core::tr("there is no template '%1'; choose from: sample, empty").arg(templateName));
    }
    for (const FileChange& change : files) {
        std::error_code fault;
        std::filesystem::create_directories(change.file.parent_path(), fault);
        if (fault) {
            throw Error(Core::tr("cannot make the folder %1: %2").arg(utf8Of(folder), fault.message()));
        }
        if (const auto found = yamlFilesUnder(folder); !found.empty()) {
            throw Error(Core::tr("%1 holds YAML files already (%2); choose a new or empty folder")
                            .arg(utf8Of(folder), listOf(found, 3)));
        }
    }
    saveFiles(files);
}

} // namespace steelyard
