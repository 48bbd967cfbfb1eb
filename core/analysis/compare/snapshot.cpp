#include "core/analysis/compare/snapshot.h"

#include "core/document/file_names.h"
#include "core/pack/pack_files.h"

namespace steelyard {

std::vector<std::string> scriptsNamedIn(const Value& value) {
    std::vector<std::string> names;
    if (value.type->kind == Kind::Script && !value.node->text.empty()) {
        names.push_back(nameInPack(pathFromUtf8(value.node->text)));
    }
    for (const Value* child : value.children) {
        std::ranges::move(scriptsNamedIn(*child), std::back_inserter(names));
    }
    return names;
}

Snapshot Snapshot::of(const Pack& pack) {
    Snapshot snapshot;
    for (const Source& source : pack.sources().files) {
        if (source.document->isYaml()) {
            snapshot.yaml[source.name] = source.document->bytes();
        }
    }
    for (const std::string& name : scriptsNamedIn(pack.root())) {
        snapshot.scripts[name] = pack.sources().script(name);
    }
    return snapshot;
}

PackPtr Snapshot::open(const std::string& label) const {
    if (yaml.empty()) {
        throw Error(Core::tr("%1 is not a pack: it has no .yaml or .yml file").arg(label));
    }
    Sources sources{.folder = pathFromUtf8(label)};
    PackMeter meter(label);
    for (const auto& [name, bytes] : yaml) {
        meter.addFile(name, bytes.size());
        meter.addValues(sources.files.emplace_back(Source{name, Document::fromBytes(bytes)}));
    }
    for (const auto& [name, bytes] : scripts) {
        sources.put({name, Document::fromPlainBytes(bytes)});
    }
    return Pack::read(std::move(sources));
}

} // namespace steelyard
