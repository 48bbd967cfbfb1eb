#include "app/cli/answers.h"
#include "app/cli/progress_bar.h"
#include "core/analysis/registry.h"
#include "core/document/file_names.h"
#include "core/document/files.h"
#include "core/script/script.h"
#include "core/support/limits.h"

namespace steelyard::cli {
namespace {

std::string readScript(const std::filesystem::path& file) {
    try {
        return readFile(file);
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
}

/// In the form of any other problem. Lua knows no columns, so the caret is at the start of the line.
void printFailure(const ScriptOutcome& outcome, const std::string& bytes) {
    const Sources script{.files = {{outcome.file, Document::fromBytes(bytes)}}};
    const std::size_t indent = script.files.front().document->line(outcome.line).find_first_not_of(" \t");
    Diagnostic failure{{.message = outcome.message}, std::nullopt, outcome.file};
    if (indent != std::string_view::npos) {
        failure.source = 0;
        failure.position.column += static_cast<int>(indent);
    }
    failure.position.line = std::max(outcome.line, 1);
    printDiagnostics({failure}, script);
}

ExitStatus runLua(const Call& call) {
    ScriptCall script{.file = pathFromUtf8(call.arguments[1]),
                      .seed = static_cast<std::uint64_t>(call.options.whole("seed")),
                      .timeLimit = call.options.number("timeout"),
                      .memoryLimit = static_cast<std::size_t>(call.options.whole("memory")) << 20U};
    const PackPtr pack = openSoundPack(call);
    script.text = readScript(script.file);
    ScriptOutcome outcome;
    {
        ProgressBar bar;
        script.print = [&bar](std::string_view text) {
            bar.erase();
            print(text);
        };
        outcome = runScript(*pack, script, bar.run(threadsOf(call)));
    }
    if (!outcome.passed) {
        printFailure(outcome, *script.text);
        return ExitStatus::Failed;
    }
    // Standard output is the script's alone, so that it can print a table for another program.
    printError(Core::tr("%1 passed. Assertions: %2\n").arg(outcome.file, outcome.assertions).str());
    return ExitStatus::Done;
}

} // namespace

Command runCommand() {
    const ScriptCall usual;
    std::vector<OptionSpec> options{{.name = "timeout",
                                     .kind = OptionSpec::Kind::Number,
                                     .placeholder = "SECONDS",
                                     .help = Core::tr("How long the script may run"),
                                     .fallback = Message(usual.timeLimit).str(),
                                     .min = 0.001,
                                     .max = limits::scriptSeconds},
                                    {.name = "memory",
                                     .kind = OptionSpec::Kind::Whole,
                                     .placeholder = "MB",
                                     .help = Core::tr("How much memory the script may use"),
                                     .fallback = std::to_string(usual.memoryLimit >> 20U),
                                     .min = 1,
                                     .max = limits::scriptMegabytes},
                                    findOption(analyses().front().options, "seed"),
                                    threadsOption()};
    std::ranges::move(whatIfOptions(), std::back_inserter(options));
    return {"run",
            Core::tr("Run a Lua script that asks, edits, steps and asserts"),
            "farhaven farhaven/scripts/loot.lua",
            {packArgument(), {"SCRIPT", Core::tr("A Lua file")}},
            std::move(options),
            runLua};
}

} // namespace steelyard::cli
