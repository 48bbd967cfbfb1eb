#include "core/pack/sources.h"

#include "core/document/file_names.h"
#include "core/document/pack_folder.h"
#include "core/document/save_plan.h"
#include "core/pack/pack_files.h"
#include "core/pack/read_again.h"
#include "core/support/error.h"
#include "core/support/ids.h"

#include <algorithm>
#include <set>

namespace steelyard {

namespace fs = std::filesystem;

namespace {

std::string plainName(std::string_view name) {
    return nameInPack(pathFromUtf8(name));
}

std::vector<std::string> scriptNamesIn(const DocumentPtr& document) {
    std::set<std::string> names;
    for (const DocumentPtr& part : partsOrWhole(document)) {
        for (const Node& node : part->nodes()) {
            const std::string_view text = node.text;
            if (text.size() > 4 && sameId(text.substr(text.size() - 4), ".lua")) {
                names.insert(plainName(text));
            }
        }
    }
    return {names.begin(), names.end()};
}

/// The one file of a pack was named by the user, and so may be anywhere and anything.
fs::path checkedPathOf(const Sources& sources, const fs::path& name) {
    const bool isThePack = sources.isOneFile && !hasLuaEnding(name) && !name.has_parent_path();
    return isThePack ? sources.folder / name : fileInside(sources.folder, name);
}

/// One that is not is an error only where the pack names it.
bool isScriptOnDisk(const fs::path& folder, const fs::path& name) {
    std::error_code ignored;
    return hasLuaEnding(name) && fs::is_regular_file(folder / name, ignored) && staysInside(folder, name);
}

DocumentPtr documentAgain(const DocumentPtr& old, const fs::path& name, std::string bytes) {
    const std::string oldBytes = old ? old->bytes() : "";
    if (old && bytes == oldBytes) {
        return old;
    }
    const bool sharesParts = old && encodingOf(bytes) == Encoding::Utf8 && encodingOf(oldBytes) == Encoding::Utf8;
    return sharesParts ? old->withText(std::move(bytes)) : documentOf(name, std::move(bytes));
}

/// Adds files from disk. Sizes come first, so that a pack that is too large is refused before it is read.
void readInto(Sources& sources, std::vector<std::string> names, const Sources& known, PackMeter& meter) {
    std::erase_if(names, [&](const std::string& name) {
        return hasLuaEnding(pathFromUtf8(name)) && !isScriptOnDisk(sources.folder, pathFromUtf8(name));
    });
    std::vector<fs::path> files;
    for (const std::string& name : names) {
        std::error_code hasNoSize;
        const std::uintmax_t size =
            fs::file_size(files.emplace_back(checkedPathOf(sources, pathFromUtf8(name))), hasNoSize);
        meter.addFile(name, hasNoSize ? 0 : size);
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        Source file{names[index], documentAgain(known.find(names[index]), files[index], readFile(files[index]))};
        meter.addValues(file);
        sources.put(std::move(file));
    }
}

} // namespace

DocumentPtr documentOf(const fs::path& name, std::string bytes) {
    return hasLuaEnding(name) ? Document::fromPlainBytes(std::move(bytes)) : Document::fromBytes(std::move(bytes));
}

Sources Sources::read(const fs::path& pack) {
    return readAgain(pack, {});
}

Sources readAgain(const fs::path& pack, const Sources& known) {
    std::error_code fault;
    const fs::file_status status = fs::status(pack, fault);
    if (!fs::exists(status)) {
        throw UsageError(Core::tr("cannot open %1: %2").arg(utf8Of(pack), fault.message()));
    }
    const bool isFolder = fs::is_directory(status);
    Sources sources{.folder = isFolder ? pack : pack.parent_path(), .isOneFile = !isFolder, .earlier = known.earlier};
    if (sources.folder.lexically_normal() == ".") {
        sources.folder.clear();
    }
    finishInterruptedSave(pack);
    PackMeter meter(utf8Of(pack));
    readInto(sources, isFolder ? packFilesUnder(pack) : std::vector{utf8Of(pack.filename())}, known, meter);
    if (std::ranges::none_of(sources.files, &Document::isYaml, &Source::document)) {
        throw Error(Core::tr("%1 is not a pack: it has no .yaml or .yml file").arg(utf8Of(pack)));
    }
    if (!isFolder) {
        readInto(sources, scriptNamesIn(sources.files.front().document), known, meter);
    }
    return sources;
}

fs::path Sources::pathOf(const Source& source) const {
    return folder / pathFromUtf8(source.name);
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
    const fs::path path = pathFromUtf8(plain);
    const bool isYaml = hasYamlEnding(path);
    if (!staysInside(folder, path) || hasHiddenStep(path) || plain.find_first_of("\\:*?\"<>|") != std::string::npos) {
        throw Error(Core::tr("'%1' cannot be the name of a file in the pack").arg(name));
    }
    if (!isYaml && !hasLuaEnding(path)) {
        throw Error(Core::tr("the name of a pack's file ends in .yaml, .yml or .lua, and '%1' does not").arg(name));
    }
    if (isYaml && isOneFile) {
        throw Error(Core::tr("this pack is one file; open its folder as the pack to have more"));
    }
    // Names that differ only in case are one file on Windows.
    if (std::ranges::any_of(files, [&](const Source& file) { return sameId(file.name, plain); })) {
        throw Error(Core::tr("%1 already exists").arg(plain));
    }
    return put({plain, documentOf(path, "")});
}

void Sources::checkScript(std::string_view name) const {
    const std::string plain = plainName(name);
    const fs::path path = pathFromUtf8(plain);
    if (const DocumentPtr held = find(plain); held && !held->isYaml()) {
        return;
    }
    if (!staysInside(folder, path)) {
        throw Error(Core::tr("the script '%1' is outside the pack").arg(name));
    }
    if (!hasLuaEnding(path)) {
        throw Error(Core::tr("the name of a script ends in .lua, and '%1' does not").arg(name));
    }
    if (!isScriptOnDisk(folder, path)) {
        throw Error(Core::tr("the pack has no script '%1'").arg(name));
    }
}

std::string Sources::script(std::string_view name) const {
    checkScript(name);
    const std::string plain = plainName(name);
    const DocumentPtr held = find(plain);
    return held ? held->bytes() : readFile(fileInside(folder, pathFromUtf8(plain)));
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
    // What could not be opened again is not saved.
    PackMeter meter(utf8Of(folder.empty() ? "." : folder));
    for (const Source& file : files) {
        meter.addFile(file.name, file.document->bytes().size());
        meter.addValues(file);
    }
    std::vector<FileChange> changes;
    for (const std::string& name : differences(onDisk)) {
        changes.push_back({checkedPathOf(*this, pathFromUtf8(name)), bytesOf(onDisk.find(name)), bytesOf(find(name))});
    }
    saveFilesTogether(folder, changes);
}

} // namespace steelyard
