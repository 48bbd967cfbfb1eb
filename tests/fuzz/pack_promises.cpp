#include "tests/fuzz/pack_promises.h"

#include "core/analysis/exchange/export.h"
#include "core/analysis/exchange/import.h"
#include "core/analysis/output.h"
#include "core/analysis/validation.h"

namespace steelyard::fuzz {

std::string problemsText(const Pack& pack) {
    const std::vector<Diagnostic> problems = validate(pack);
    std::string text;
    for (const Diagnostic& problem : problems) {
        text += diagnosticText(problem, pack.sources());
    }
    require(isUtf8(text) && isUtf8(diagnosticsJson(problems)), "problems are told in UTF-8", text);
    return text;
}

const std::string& textIn(const Pack& pack) {
    return pack.sources().files.front().document->text();
}

void checkAgainstFreshReading(const Pack& edited) {
    const std::string problems = problemsText(edited);
    require(problems == problemsText(*packFrom(edited.sources().files.front().document->bytes())),
            "an edited pack has the problems that it has when it is opened again", problems);
}

void checkExportAndImport(const PackPtr& pack, const Value& section, char separator) {
    const std::string text = exchange::delimitedText(exchange::sectionGrid(section), separator);
    const auto plan = exchange::planImport(pack, section.step, exchange::readSheet("sheet.csv", text), {});
    require(plan.problems.empty(), "an exported sheet can be imported",
            plan.problems.empty() ? "" : plan.problems.front().message.str() + "\n" + text);
    require(textIn(*plan.pack) == textIn(*pack), "export and import change no byte", text + textIn(*plan.pack));
}

} // namespace steelyard::fuzz
