#include "core/pack/pack.h"

#include "core/colony/checks.h"
#include "core/equipment/checks.h"
#include "core/gomoku/checks.h"
#include "core/pack/content_checks.h"
#include "core/pack/schema_builder.h"
#include "core/script/syntax.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace steelyard {

namespace {

/// A copy of the content may outlive its pack.
Sources scriptsOf(const Sources& sources) {
    Sources scripts{.folder = sources.folder};
    std::ranges::copy_if(sources.files, std::back_inserter(scripts.files),
                         [](const Source& file) { return !file.document->isYaml(); });
    return scripts;
}

} // namespace

std::vector<Problem> findContentErrors(const Content& content) {
    std::vector<Problem> problems = equipment::findErrors(content.equipment);
    std::ranges::move(colony::findErrors(content.colony), std::back_inserter(problems));
    std::ranges::move(gomoku::findErrors(content.gomoku), std::back_inserter(problems));
    return problems;
}

PackPtr Pack::open(const std::filesystem::path& fileOrFolder) {
    return read(Sources::read(fileOrFolder));
}

Pack::Pack(Sources sources) : sources_(std::move(sources)), reading_(readValues(sources_)) {
    sources_.earlier = reading_.parts;
    content_.readScript = [scripts = scriptsOf(sources_)](const std::string& name) { return scripts.script(name); };
    schema::assign(content_, root());
    if (reading_.complete) {
        addErrors(findContentErrors(content_), reading_.errors.size());
    }
    sortByPlace(reading_.errors);
}

void Pack::addErrors(std::vector<Problem> problems, std::size_t schemaErrors) {
    // A value that could not be read looks missing to the checks, which must not blame its owner again.
    std::set<std::string, IdLess> blamed;
    for (const Diagnostic& error : std::span(reading_.errors).first(problems.empty() ? 0 : schemaErrors)) {
        for (std::size_t steps = 0; steps <= error.path.size(); ++steps) {
            blamed.insert(error.path.first(steps).str());
        }
    }
    for (Problem& problem : problems) {
        if (!blamed.contains(root().nearest(problem.path).path().str())) {
            reading_.errors.push_back(locate(std::move(problem)));
        }
    }
}

std::vector<Diagnostic> Pack::warnings() const {
    std::vector<Diagnostic> found;
    if (!errors().empty()) {
        return found;
    }
    for (const auto& problems : {equipment::findWarnings(content_.equipment), colony::findWarnings(content_.colony),
                                 gomoku::findWarnings(content_.gomoku)}) {
        for (const Problem& problem : problems) {
            found.push_back(locate({problem.path, problem.message, Severity::Warning}));
        }
    }
    std::ranges::move(script::findSyntaxFaults(sources_), std::back_inserter(found));
    sortByPlace(found);
    return found;
}

Diagnostic Pack::locate(Problem problem) const {
    const Value& value = root().nearest(problem.path);
    const bool isSingle = value.node != nullptr && value.node->kind == Node::Kind::Scalar && !value.node->isBlank();
    const Node* node = isSingle || value.keyNode == nullptr ? value.node : value.keyNode;
    const std::size_t source = node != nullptr ? value.source : firstYamlFile(sources_);
    const std::uint32_t offset = node != nullptr ? sources_.files[source].document->spanOf(*node).begin : 0;
    return diagnosticAt(sources_, source, offset, std::move(problem));
}

void sortByPlace(std::vector<Diagnostic>& diagnostics) {
    std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& diagnostic) {
        return std::tuple(diagnostic.source, diagnostic.position.line, diagnostic.position.column);
    });
}

} // namespace steelyard
