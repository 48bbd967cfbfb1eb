#include "app/cli/answers.h"
#include "app/cli/drawing.h"
#include "core/analysis/compare/comparison.h"
#include "core/analysis/compare/revision.h"
#include "core/analysis/output.h"
#include "core/analysis/studies/report.h"
#include "core/document/file_names.h"
#include "core/document/files.h"
#include "core/pack/read_again.h"

namespace steelyard::cli {
namespace {

OptionSpec againstOption(Message help) {
    return {.name = "against", .placeholder = "GIT_REVISION", .help = std::move(help)};
}

std::vector<OptionSpec> studyOptions() {
    return joined({{{.name = "only",
                     .placeholder = "NAME",
                     .help = Core::tr("A study's ID, or part of an ID or a name"),
                     .repeats = true},
                    againstOption(Core::tr("The revision that `change` is measured from")),
                    {.name = "seed",
                     .kind = OptionSpec::Kind::Whole,
                     .placeholder = "N",
                     .help = Core::tr("For the studies that give none (default: 1)")},
                    threadsOption()},
                   whatIfOptions()});
}

/// Reads only what differs from a pack that is open already.
PackPtr openLike(const std::filesystem::path& fileOrFolder, const Pack& known) {
    return Pack::read(readAgain(fileOrFolder, known.sources()));
}

Invocation invocationOf(const Call& call) {
    Invocation invocation{call.arguments[0]};
    for (const std::string option : {"variant", "set"}) {
        for (const std::string& value : call.options.all(option)) {
            invocation.whatIfWords += " --" + option + ' ' + shellWord(value);
        }
    }
    invocation.revision = call.options.has("against") ? call.options.text("against") : "";
    return invocation;
}

std::vector<StudyOutcome> studiesOfCall(const Pack& pack, const Call& call, StudyRequest::Purpose purpose) {
    StudyRequest request{purpose, call.options.all("only")};
    if (call.options.has("against")) {
        request.against = sound(openRevision(pathFromUtf8(call.arguments[0]), call.options.text("against")));
    }
    if (call.options.has("seed")) {
        request.seed = call.options.whole("seed");
    }
    std::vector<StudyOutcome> outcomes;
    withProgress(pack, call, [&](const Run& run) { outcomes = runStudies(pack, request, run); });
    return outcomes;
}

ExitStatus checkStudies(const Call& call) {
    const PackPtr pack = openSoundPack(call);
    const std::vector<StudyOutcome> outcomes = studiesOfCall(*pack, call, StudyRequest::Purpose::Check);
    const Invocation invocation = invocationOf(call);
    if (call.options.has("junit")) {
        writeFile(pathFromUtf8(call.options.text("junit")), junitXml(outcomes, *pack, invocation));
    }
    if (outcomes.empty()) {
        throw Error(Core::tr("there is nothing to check: no study has `expect` or `script`"));
    }
    for (const StudyOutcome& outcome : outcomes) {
        printError(outcome.failure ? outcome.printed : "");
        printError(outcomeProblemsText(outcome, *pack, invocation));
    }
    const Result result = studiesResult(outcomes);
    print(call.options.flag("json") ? resultJson({.name = "check"}, {}, result) : checkSummaryText(outcomes));
    if (result.number("passed") + result.number("failed") == 0) {
        throw Error(Core::tr("nothing was checked: `change` needs --against GIT_REVISION"));
    }
    return result.number("failed") > 0 ? ExitStatus::Failed : ExitStatus::Done;
}

ExitStatus writeReport(const Call& call) {
    const std::filesystem::path file = pathFromUtf8(call.options.text("out"));
    static_cast<void>(articleFormatOf(file));
    const PackPtr pack = openSoundPack(call);
    const std::vector<StudyOutcome> outcomes = studiesOfCall(*pack, call, StudyRequest::Purpose::Show);
    if (outcomes.empty()) {
        throw Error(Core::tr("there is nothing to report: the pack has no `studies`"));
    }
    const std::filesystem::path place = pathFromUtf8(call.arguments[0]);
    const Message revision = describeRevision(place, *openLike(place, *pack));
    loadDrawing()->saveArticle(reportArticle(*pack, outcomes, invocationOf(call), revision), file);
    print(Core::tr("Wrote %1. %2\n").arg(utf8Of(file), studiesResult(outcomes).findings.front()).str());
    return ExitStatus::Done;
}

ExitStatus diffPacks(const Call& call) {
    checkOutputs(call.options);
    const bool againstGit = call.options.has("against");
    if (call.arguments.size() != (againstGit ? 1 : 2)) {
        throw UsageError(Core::tr("diff takes two packs, or one with --against GIT_REVISION"));
    }
    if (call.options.flag("markdown") && (call.options.flag("json") || call.options.has("csv"))) {
        throw UsageError(Core::tr("--markdown, --json and --csv all print to standard output; choose one"));
    }
    if (call.options.has("out")) {
        static_cast<void>(articleFormatOf(pathFromUtf8(call.options.text("out"))));
    }
    const PackPtr after = openSoundPack(call, call.arguments.size() - 1);
    const std::string& old = againstGit ? call.options.text("against") : call.arguments[0];
    const PackPtr before =
        sound(againstGit ? openRevision(pathFromUtf8(call.arguments[0]), old) : openLike(pathFromUtf8(old), *after));
    const auto seed = call.options.has("seed") ? std::optional(call.options.whole("seed")) : std::nullopt;
    Comparison comparison;
    withProgress(*after, call, [&](const Run& run) { comparison = comparePacks(before, *after, run, seed); });
    const std::string& newer = call.arguments.back();
    const std::string newName = newer == "." ? utf8Of(std::filesystem::current_path().filename()) : newer;
    const Article article =
        comparisonArticle(comparison, Core::tr("From %1 to %2%3").arg(old, newName, invocationOf(call).whatIfWords));
    if (call.options.has("out")) {
        loadDrawing()->saveArticle(article, pathFromUtf8(call.options.text("out")));
    }
    if (call.options.flag("markdown")) {
        print(articleMarkdown(article));
    } else {
        present({.name = "diff"}, {}, comparisonResult(comparison), call);
    }
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> studyCommands() {
    const OptionSpec junit{
        .name = "junit", .placeholder = "FILE", .help = Core::tr("Also write JUnit XML, for a CI server")};
    const OptionSpec out{
        .name = "out", .placeholder = "FILE", .help = Core::tr("The file to write: .html or .pdf with charts, or .md")};
    const OptionSpec markdown{
        .name = "markdown", .kind = OptionSpec::Kind::Flag, .help = Core::tr("Print Markdown, for a pull request")};
    return {
        {"check",
         Core::tr("Run the studies that have expectations"),
         "farhaven --junit results.xml",
         {packArgument()},
         joined({studyOptions(), {junit, jsonOption()}}),
         checkStudies},
        {"report",
         Core::tr("Write every study with its chart into one file"),
         "farhaven --out report.html",
         {packArgument()},
         joined({{out}, studyOptions()}),
         writeReport},
        {"diff",
         Core::tr("Say what changed between two packs, and what that does"),
         "farhaven farhaven --set upgrades.classic.params.decay=0.9",
         {{"PACK", Core::tr("The old pack; with --against, the new one")},
          {.name = "NEW", .help = Core::tr("The new pack, which any what-if is applied to"), .optional = true}},
         joined({{againstOption(Core::tr("Compare with the pack as it was at this revision")), markdown, out,
                  findOption(studyOptions(), "seed")},
                 whatIfOptions(),
                 outputOptions()}),
         diffPacks},
    };
}

} // namespace steelyard::cli
