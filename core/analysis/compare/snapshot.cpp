#include "core/analysis/compare/snapshot.h"

#include "core/document/files.h"

#include <fmt/format.h>

#include <random>

namespace steelyard {
namespace {

namespace fs = std::filesystem;

/// A pack, and the folder that holds its scripts.
struct UnpackedPack {
    fs::path folder;
    PackPtr pack;

    UnpackedPack() {
        std::random_device entropy;
        do {
            folder = fs::temp_directory_path() / fmt::format("steelyard-{:08x}{:08x}", entropy(), entropy());
        } while (!fs::create_directory(folder));
        fs::permissions(folder, fs::perms::owner_all);
    }
    UnpackedPack(const UnpackedPack&) = delete;
    UnpackedPack& operator=(const UnpackedPack&) = delete;
    ~UnpackedPack() {
        std::error_code ignored;
        fs::remove_all(folder, ignored);
    }
};

} // namespace

std::vector<std::string> scriptsNamedIn(const Value& value) {
    std::vector<std::string> names;
    if (value.type->kind == Kind::Script && !value.node->text.empty()) {
        names.push_back(fs::path(value.node->text).lexically_normal().generic_string());
    }
    for (const Value* child : value.children) {
        std::ranges::move(scriptsNamedIn(*child), std::back_inserter(names));
    }
    return names;
}

Snapshot Snapshot::of(const Pack& pack) {
    Snapshot snapshot;
    for (const Source& source : pack.sources().files) {
        snapshot.yaml[source.name] = source.document->bytes();
    }
    for (const std::string& name : scriptsNamedIn(pack.root())) {
        snapshot.scripts[name] = readFile(pack.sources().folder / name);
    }
    return snapshot;
}

PackPtr Snapshot::open(const std::string& label) const {
    if (yaml.empty()) {
        throw Error(Core::tr("%1 is not a pack: it has no .yaml or .yml file").arg(label));
    }
    Sources sources{.folder = label};
    for (const auto& [name, bytes] : yaml) {
        sources.files.push_back({name, Document::fromBytes(bytes)});
    }
    if (scripts.empty()) {
        return Pack::read(std::move(sources));
    }
    const auto unpacked = std::make_shared<UnpackedPack>();
    for (const auto& [name, bytes] : scripts) {
        const fs::path inside = fs::path(name).lexically_normal();
        if (inside.empty() || inside.has_root_path() || *inside.begin() == "..") {
            throw Error(Core::tr("the script '%1' is outside the pack").arg(name));
        }
        fs::create_directories((unpacked->folder / inside).parent_path());
        writeFile(unpacked->folder / inside, bytes);
    }
    sources.folder = unpacked->folder;
    unpacked->pack = Pack::read(std::move(sources));
    return {unpacked, unpacked->pack.get()};
}

} // namespace steelyard
