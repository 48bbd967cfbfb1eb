#include "core/pack/sources.h"

#include "core/document/files.h"
#include "core/support/error.h"
#include "core/support/ids.h"

#include <algorithm>

namespace steelyard {

namespace fs = std::filesystem;

std::vector<std::string> filesUnder(const fs::path& folder, const std::vector<std::string>& endings) {
    const fs::path top = folder.empty() ? "." : folder;
    std::vector<std::string> names;
    try {
        for (auto entry = fs::recursive_directory_iterator(top); entry != end(entry); ++entry) {
            const fs::path& path = entry->path();
            if (path.filename().string().starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (!entry->is_directory() && std::ranges::count(endings, lowered(path.extension().string())) > 0) {
                names.push_back(path.lexically_relative(top).generic_string());
            }
        }
    } catch (const fs::filesystem_error& fault) {
        throw Error(Core::tr("cannot list the files of %1: %2").arg(top.string(), fault.code().message()));
    }
    std::ranges::sort(names);
    return names;
}

Sources Sources::read(const fs::path& pack) {
    std::error_code fault;
    const fs::file_status status = fs::status(pack, fault);
    if (!fs::exists(status)) {
        throw UsageError(Core::tr("cannot open %1: %2").arg(pack.string(), fault.message()));
    }
    const bool isFolder = fs::is_directory(status);
    Sources sources{.folder = isFolder ? pack : pack.parent_path()};
    if (sources.folder.lexically_normal() == ".") {
        sources.folder.clear();
    }
    for (const std::string& name :
         isFolder ? filesUnder(pack, {".yaml", ".yml"}) : std::vector{pack.filename().string()}) {
        sources.files.push_back({name, Document::fromBytes(readFile(sources.folder / name))});
    }
    if (sources.files.empty()) {
        throw Error(Core::tr("%1 is not a pack: it has no .yaml or .yml file").arg(pack.string()));
    }
    return sources;
}

std::vector<std::size_t> Sources::changedFrom(const Sources& other) const {
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const DocumentPtr& mine = files[index].document;
        const DocumentPtr& theirs = other.files.at(index).document;
        if (mine != theirs && mine->text() != theirs->text()) {
            changed.push_back(index);
        }
    }
    return changed;
}

void Sources::save(const Sources& onDisk) const {
    std::vector<FileChange> changes;
    for (const std::size_t index : changedFrom(onDisk)) {
        changes.push_back(
            {pathOf(files[index]), onDisk.files[index].document->bytes(), files[index].document->bytes()});
    }
    saveFiles(changes);
}

} // namespace steelyard
