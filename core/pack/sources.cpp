#include "core/pack/sources.h"

#include "core/document/file_names.h"
#include "core/document/save_plan.h"
#include "core/pack/read_again.h"
#include "core/support/error.h"
#include "core/support/ids.h"

#include <algorithm>

namespace steelyard {

namespace fs = std::filesystem;

namespace {

std::string plainName(std::string_view name) {
    return fs::path(name).lexically_normal().generic_string();
}

void gatherScriptNames(const DocumentPtr& document, std::vector<std::string>& names) {
    for (const DocumentPtr& part : partsOrWhole(document)) {
        for (const Node& node : part->nodes()) {
            const std::string_view text = node.text;
            if (text.size() > 4 && sameId(text.substr(text.size() - 4), ".lua")) {
                names.push_back(plainName(text));
            }
        }
    }
}

} // namespace

DocumentPtr documentOf(const fs::path& name, std::string bytes) {
    return sameId(name.extension().string(), ".lua") ? Document::fromPlainBytes(std::move(bytes))
                                                     : Document::fromBytes(std::move(bytes));
}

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
    return readAgain(pack, {});
}

Sources readAgain(const fs::path& pack, const Sources& known) {
    std::error_code fault;
    const fs::file_status status = fs::status(pack, fault);
    if (!fs::exists(status)) {
        throw UsageError(Core::tr("cannot open %1: %2").arg(pack.string(), fault.message()));
    }
    const bool isFolder = fs::is_directory(status);
    Sources sources{.folder = isFolder ? pack : pack.parent_path(), .isOneFile = !isFolder, .earlier = known.earlier};
    if (sources.folder.lexically_normal() == ".") {
        sources.folder.clear();
    }
    finishInterruptedSave(sources.folder);
    const auto read = [&](const std::string& name) -> Source {
        std::string bytes = readFile(sources.folder / name);
        const DocumentPtr old = known.find(name);
        const std::string oldBytes = old ? old->bytes() : "";
        if (old && bytes == oldBytes) {
            return {name, old};
        }
        const bool sharesParts = old && encodingOf(bytes) == Encoding::Utf8 && encodingOf(oldBytes) == Encoding::Utf8;
        return {name, sharesParts ? old->withText(std::move(bytes)) : documentOf(name, std::move(bytes))};
    };
    for (const std::string& name :
         isFolder ? filesUnder(pack, {".yaml", ".yml"}) : std::vector{pack.filename().string()}) {
        sources.files.push_back(read(name));
    }
    if (std::ranges::none_of(sources.files, &Document::isYaml, &Source::document)) {
        throw Error(Core::tr("%1 is not a pack: it has no .yaml or .yml file").arg(pack.string()));
    }
    std::vector<std::string> scripts;
    if (isFolder) {
        scripts = filesUnder(pack, {".lua"});
    } else {
        gatherScriptNames(sources.files.front().document, scripts);
    }
    for (const std::string& name : scripts) {
        if (!sources.find(name) && staysInside(sources.folder, name) &&
            fs::is_regular_file(sources.folder / name, fault)) {
            sources.put(read(name));
        }
    }
    return sources;
}

DocumentPtr Sources::find(std::string_view name) const {
    const auto file = std::ranges::lower_bound(files, name, {}, &Source::name);
    return file != files.end() && file->name == name ? file->document : nullptr;
}

std::size_t Sources::put(Source file) {
    auto place = std::ranges::lower_bound(files, file.name, {}, &Source::name);
    if (place != files.end() && place->name == file.name) {
        place = files.erase(place);
    }
    if (file.document) {
        place = files.insert(place, std::move(file));
    }
    return static_cast<std::size_t>(place - files.begin());
}

std::size_t Sources::add(const std::string& name) {
    const std::string plain = plainName(name);
    const bool isYaml = hasYamlEnding(plain);
    if (!staysInside(folder, plain) || hasHiddenStep(plain) || plain.find_first_of("\\:*?\"<>|") != std::string::npos) {
        throw Error(Core::tr("'%1' cannot be the name of a file in the pack").arg(name));
    }
    if (!isYaml && !sameId(fs::path(plain).extension().string(), ".lua")) {
        throw Error(Core::tr("the name of a pack's file ends in .yaml, .yml or .lua, and '%1' does not").arg(name));
    }
    if (isYaml && isOneFile) {
        throw Error(Core::tr("this pack is one file; open its folder as the pack to have more"));
    }
    // Names that differ only in case are one file on Windows.
    if (std::ranges::any_of(files, [&](const Source& file) { return sameId(file.name, plain); })) {
        throw Error(Core::tr("%1 already exists").arg(plain));
    }
    return put({plain, documentOf(plain, "")});
}

void Sources::checkScript(std::string_view name) const {
    if (!staysInside(folder, name)) {
        throw Error(Core::tr("the script '%1' is outside the pack").arg(name));
    }
    std::error_code fault;
    if (!find(plainName(name)) && !fs::is_regular_file(folder / name, fault)) {
        throw Error(Core::tr("the pack has no script '%1'").arg(name));
    }
}

std::string Sources::script(std::string_view name) const {
    checkScript(name);
    const DocumentPtr held = find(plainName(name));
    return held ? held->bytes() : readFile(folder / name);
}

std::vector<std::size_t> Sources::changedFrom(const Sources& other) const {
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const DocumentPtr& mine = files[index].document;
        const DocumentPtr theirs = other.find(files[index].name);
        if (mine != theirs && (!theirs || mine->text() != theirs->text())) {
            changed.push_back(index);
        }
    }
    return changed;
}

std::vector<std::string> Sources::differences(const Sources& other) const {
    std::vector<std::string> names;
    for (const std::size_t index : changedFrom(other)) {
        names.push_back(files[index].name);
    }
    for (const Source& file : other.files) {
        if (!find(file.name)) {
            names.push_back(file.name);
        }
    }
    return names;
}

void Sources::save(const Sources& onDisk) const {
    const auto bytesOf = [](const DocumentPtr& file) { return file ? std::optional(file->bytes()) : std::nullopt; };
    std::vector<FileChange> changes;
    for (const std::string& name : differences(onDisk)) {
        changes.push_back({folder / name, bytesOf(onDisk.find(name)), bytesOf(find(name))});
    }
    saveFilesTogether(folder, changes);
}

} // namespace steelyard
