#include "core/script/syntax.h"

#include "core/document/file_names.h"
#include "core/script/sandbox.h"

namespace steelyard::script {

std::vector<Diagnostic> findSyntaxFaults(const Sources& sources) {
    std::vector<Diagnostic> faults;
    for (std::size_t source = 0; source < sources.files.size(); ++source) {
        const Source& file = sources.files[source];
        try {
            if (!file.document->isYaml()) {
                Sandbox({}).compile(file.document->bytes());
            }
        } catch (const Failure& failure) {
            faults.push_back({{{}, failure.message(), Severity::Warning},
                              source,
                              utf8Of(sources.pathOf(file)),
                              {std::max(failure.line, 1), 1}});
        }
    }
    return faults;
}

} // namespace steelyard::script
