#include "core/pack/loading.h"

#include "core/document/file_names.h"
#include "core/pack/pack_files.h"

namespace steelyard {
namespace {

std::string errorLines(const Pack& pack) {
    std::string text;
    for (const Diagnostic& error : pack.errors()) {
        text += diagnosticText(error, pack.sources());
    }
    return std::string(trimmed(text));
}

PackPtr withoutErrors(PackPtr pack) {
    if (!pack->errors().empty()) {
        throw PackError(*pack);
    }
    return pack;
}

} // namespace

PackError::PackError(const Pack& pack) : Error(errorLines(pack)), errors_(pack.errors()) {}

PackPtr loadPack(const std::filesystem::path& fileOrFolder) {
    return withoutErrors(Pack::open(fileOrFolder));
}

PackPtr loadPackFromMemory(const std::map<std::string, std::string>& files) {
    // With no folder, a script that is missing would be looked for in the current one.
    Sources sources{.folder = "<memory>"};
    PackMeter meter("<memory>");
    bool hasYaml = false;
    for (const auto& [given, bytes] : files) {
        std::string name = given;
        std::ranges::replace(name, '\\', '/');
        while (name.starts_with("./") || name.starts_with('/')) {
            name.erase(0, name.find('/') + 1);
        }
        const std::filesystem::path path = pathFromUtf8(name);
        if (!hasHiddenStep(path) && (hasYamlEnding(path) || hasLuaEnding(path))) {
            hasYaml = hasYaml || hasYamlEnding(path);
            meter.addFile(name, bytes.size());
            meter.addValues(sources.files[sources.put({name, documentOf(path, bytes)})]);
        }
    }
    if (!hasYaml) {
        throw Error(Core::tr("%1 is not a pack: it has no .yaml or .yml file").arg("<memory>"));
    }
    return withoutErrors(Pack::read(std::move(sources)));
}

} // namespace steelyard
