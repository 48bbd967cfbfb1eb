#include "core/analysis/studies/check_output.h"

#include "core/analysis/output.h"

#include <fmt/format.h>

#include <span>

namespace steelyard {
namespace {

std::string junitCase(const StudyOutcome& outcome, const Pack& pack, const Invocation& invocation) {
    const Diagnostic place = pack.locate({{"studies", outcome.study.id}});
    const std::string problems = escapedXml(outcomeProblemsText(outcome, pack, invocation));
    std::string xml =
        fmt::format(R"(    <testcase classname="studies.{}" name="{}" file="{}" line="{}" time="{:.3f}">)",
                    escapedXml(outcome.study.id), escapedXml(outcome.key()), escapedXml(place.file),
                    place.position.line, outcome.seconds);
    const auto worst = std::ranges::find(outcome.verdicts, outcome.mark(), &Verdict::mark);
    if (outcome.mark() == Mark::Failed) {
        const Message& why = outcome.failure ? outcome.failure->message : worst->text;
        xml += fmt::format(R"(<failure message="{}">{}</failure>)", escapedXml(why.str()), problems);
    } else if (outcome.mark() == Mark::None) {
        xml += "<skipped/>";
    }
    if (!outcome.printed.empty()) {
        xml += fmt::format("<system-out>{}</system-out>", escapedXml(outcome.printed));
    }
    if (outcome.mark() == Mark::Warning) {
        xml += fmt::format("<system-err>{}</system-err>", problems);
    }
    return xml + "</testcase>\n";
}

} // namespace

std::string reproducingCommand(const StudyOutcome& outcome, const Invocation& invocation) {
    const bool compares = std::ranges::any_of(
        outcome.verdicts, [](const Verdict& verdict) { return verdict.compares && verdict.mark > Mark::Passed; });
    if (outcome.query.analysis.empty() || compares) {
        const Options& options = outcome.query.options;
        return fmt::format("steelyard check {} --only {}{}{}{}", shellWord(invocation.pack),
                           shellWord(outcome.study.id), invocation.whatIfWords,
                           options.has("seed") ? " --seed " + options.text("seed") : "",
                           compares ? " --against " + shellWord(invocation.revision) : "");
    }
    std::string command = "steelyard " + outcome.query.text(invocation.pack) + invocation.whatIfWords;
    for (const auto& [path, yaml] : outcome.whatIf) {
        command += " --set " + shellWord(path + '=' + std::string(trimmed(yaml)));
    }
    return command;
}

std::string outcomeProblemsText(const StudyOutcome& outcome, const Pack& pack, const Invocation& invocation) {
    constexpr int mostShown = 20;
    std::string text;
    const auto add = [&](Diagnostic diagnostic) {
        diagnostic.message = Core::tr("study %1: %2").arg(outcome.key(), diagnostic.message);
        diagnostic.path = {};
        text += diagnosticText(diagnostic, pack.sources());
    };
    if (outcome.failure) {
        add(*outcome.failure);
    }
    int count = 0;
    for (const Mark mark : {Mark::Failed, Mark::Warning}) {
        for (const Verdict& verdict : outcome.verdicts) {
            if (verdict.mark == mark && ++count <= mostShown) {
                add(pack.locate(
                    {verdict.path, verdict.text, mark == Mark::Failed ? Severity::Error : Severity::Warning}));
            }
        }
    }
    if (count > mostShown) {
        text += Core::tr("  And %1 more.\n").arg(count - mostShown).str();
    }
    return text.empty() ? text
                        : text + Core::tr("  To reproduce: %1\n").arg(reproducingCommand(outcome, invocation)).str();
}

std::string checkSummaryText(const std::vector<StudyOutcome>& outcomes) {
    Result summary = studiesResult(outcomes);
    Table table{
        "studies", Core::tr("Studies"), {{"mark", Core::tr("Outcome")}, {"study", Core::tr("Study")}, {"note"}}};
    for (auto first = outcomes.begin(); first != outcomes.end();) {
        const auto last = std::find_if(first, outcomes.end(), [&](auto& o) { return o.study.id != first->study.id; });
        const std::span group(first, last);
        const Mark mark = std::ranges::max_element(group, {}, &StudyOutcome::mark)->mark();
        Message note;
        if (group.size() > 1) {
            note = Core::tr("%1 of %2 combinations")
                       .arg(std::ranges::count(group, mark, &StudyOutcome::mark), group.size());
        }
        if (std::ranges::count(first->verdicts, Mark::None, &Verdict::mark) > 0) {
            note = note.empty() ? Core::tr("`change` needs --against")
                                : Core::tr("%1; `change` needs --against").arg(note);
        }
        table.rows.push_back(
            {(mark == Mark::None ? Core::tr("Skipped") : labelOf(mark)).str(), first->study.id, note.str()});
        first = last;
    }
    return tableText(table) + '\n' + summary.findings.front().str() + '\n';
}

std::string junitXml(const std::vector<StudyOutcome>& outcomes, const Pack& pack, const Invocation& invocation) {
    std::string cases;
    double seconds = 0;
    for (const StudyOutcome& outcome : outcomes) {
        cases += junitCase(outcome, pack, invocation);
        seconds += outcome.seconds;
    }
    return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                       R"(  <testsuite name="{}" tests="{}" failures="{}" errors="0" skipped="{}" time="{:.3f}">)"
                       "\n{}  </testsuite>\n</testsuites>\n",
                       escapedXml(pack.content().header.name), outcomes.size(),
                       std::ranges::count(outcomes, Mark::Failed, &StudyOutcome::mark),
                       std::ranges::count(outcomes, Mark::None, &StudyOutcome::mark), seconds, cases);
}

} // namespace steelyard
