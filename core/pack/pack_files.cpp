#include "core/pack/pack_files.h"

#include "core/document/file_names.h"
#include "core/document/file_size.h"
#include "core/support/error.h"
#include "core/support/numbers.h"

namespace steelyard {
namespace {

Error tooManyFilesIn(const std::string& pack) {
    return Error(Core::tr("%1 has more than the limit of %2 YAML and Lua files; is it a pack's folder?")
                     .arg(pack, roundedText(limits::packFiles)));
}

} // namespace

std::vector<std::string> packFilesUnder(const std::filesystem::path& folder) {
    const std::filesystem::path top = folder.empty() ? "." : folder;
    std::vector<std::string> names;
    try {
        for (auto entry = std::filesystem::recursive_directory_iterator(top); entry != end(entry); ++entry) {
            const std::filesystem::path& path = entry->path();
            if (std::error_code ignored; hasHiddenStep(path.filename())) {
                entry.disable_recursion_pending();
            } else if ((hasYamlEnding(path) || hasLuaEnding(path)) && !entry->is_directory(ignored)) {
                names.push_back(nameInPack(path.lexically_relative(top)));
            }
            if (names.size() > limits::packFiles) {
                throw tooManyFilesIn(utf8Of(top));
            }
        }
    } catch (const std::filesystem::filesystem_error& fault) {
        throw Error(Core::tr("cannot list the files of %1: %2").arg(utf8Of(top), fault.code().message()));
    }
    std::ranges::sort(names);
    return names;
}

std::vector<std::string> yamlFilesUnder(const std::filesystem::path& folder) {
    std::vector<std::string> names = packFilesUnder(folder);
    std::erase_if(names, [](const std::string& name) { return !hasYamlEnding(pathFromUtf8(name)); });
    return names;
}

void PackMeter::addFile(const std::string& name, std::uintmax_t bytes) {
    if (++files_ > limits::packFiles) {
        throw tooManyFilesIn(pack_);
    }
    if (bytes > limits::fileBytes) {
        throw Error(Core::tr("%1: %2").arg(name, largerThan(limits::fileBytes)));
    }
    bytes_ += bytes;
    check(name);
}

void PackMeter::addValues(const Source& file) {
    for (const DocumentPtr& part : file.document->parts()) {
        values_ += part->nodes().size();
    }
    // A file that is held in parts has no aliases.
    if (file.document->parts().empty()) {
        for (const Node& node : file.document->nodes()) {
            if (node.target != nullptr) {
                addAliased(*node.target);
            } else {
                ++values_;
            }
        }
    }
    check(file.name);
}

void PackMeter::addAliased(const Node& node) {
    ++values_;
    bytes_ += node.text.size();
    for (const Node* child : node.children) {
        addAliased(child->resolved());
    }
}

void PackMeter::check(const std::string& name) const {
    if (bytes_ > limits::packBytes) {
        throw Error(Core::tr("with %1, the pack %2 is larger than the limit of %3 MB")
                        .arg(name, pack_, limits::packBytes / limits::megabyte));
    }
    if (values_ > limits::packValues) {
        throw Error(Core::tr("with %1, the pack %2 has more than the limit of %3 keys and values")
                        .arg(name, pack_, roundedText(limits::packValues)));
    }
}

} // namespace steelyard
