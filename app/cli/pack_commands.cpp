#include "app/cli/console.h"
#include "core/analysis/output.h"
#include "core/analysis/templates.h"
#include "core/analysis/validation.h"
#include "core/document/file_names.h"
#include "core/pack/draft.h"
#include "core/pack/rename.h"

#include <fmt/format.h>

namespace steelyard::cli {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

ExitStatus newPack(const Call& call) {
    const std::string& folder = call.arguments[0];
    createPack(pathFromUtf8(folder), call.options.text("template"));
    print(fmt::format("Made {0}. Open it with: steelyard-editor {0}\n", folder));
    return ExitStatus::Done;
}

/// A pack that is refused whole is a problem like any other to a program that reads the JSON.
PackPtr openToValidate(const Call& call) {
    try {
        return openPack(call);
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        if (!call.options.flag("json")) {
            throw;
        }
        print(diagnosticsJson({{{error.path(), error.message()}, std::nullopt, call.arguments[0], {1, 1}}}));
        throw Reported();
    }
}

ExitStatus validatePack(const Call& call) {
    const PackPtr pack = openToValidate(call);
    const std::vector<Diagnostic> problems = validate(*pack);
    const std::size_t errors = std::ranges::count(problems, Severity::Error, &Diagnostic::severity);
    if (call.options.flag("json")) {
        print(diagnosticsJson(problems));
    } else {
        printDiagnostics(problems, pack->sources());
        std::size_t records = 0;
        for (const Value* section : pack->root().children) {
            records += section->type->declares ? section->children.size() : 0;
        }
        print(fmt::format(
            "{} in {}: {}\n", counted(records, "record"),
            counted(std::ranges::count_if(pack->sources().files, &Document::isYaml, &Source::document), "file"),
            problems.empty() ? "no problems" : counted(problems.size(), errors > 0 ? "error" : "warning")));
    }
    return errors > 0 ? ExitStatus::Failed : ExitStatus::Done;
}

/// A pack with errors can be edited, to mend them, but not one with a file that cannot be read.
PackPtr openForEditing(const Call& call) {
    PackPtr pack = Pack::open(pathFromUtf8(call.arguments[0]));
    if (!pack->isComplete()) {
        printDiagnostics(pack->errors(), pack->sources());
        throw Reported();
    }
    return pack;
}

ExitStatus getValue(const Call& call) {
    print(Draft(openForEditing(call)->sources()).get(Path::parse(call.arguments[1])) + '\n');
    return ExitStatus::Done;
}

ExitStatus setValues(const Call& call) {
    const PackPtr pack = openForEditing(call);
    Draft draft(pack->sources());
    std::string news;
    for (const std::string& assignment : std::span(call.arguments).subspan(1)) {
        const auto [text, yaml] = parseAssignment(assignment);
        const Path path = Path::parse(text);
        // A misspelt ID is added like any other, so say which were.
        Path reached;
        for (const TypedStep& step : typeSteps(path)) {
            reached = reached / step.key;
            if (step.container != nullptr && step.container->declares && !draft.has(reached)) {
                news += fmt::format("Added {}\n", reached.str());
            }
        }
        draft.set(path, yaml);
    }
    print(commit(*pack, draft.sources()));
    print(news);
    return ExitStatus::Done;
}

ExitStatus removePath(const Call& call) {
    const PackPtr pack = openForEditing(call);
    Draft draft(pack->sources());
    draft.remove(Path::parse(call.arguments[1]));
    print(commit(*pack, draft.sources()));
    return ExitStatus::Done;
}

ExitStatus renamePath(const Call& call) {
    const PackPtr pack = openForEditing(call);
    const Path path = Path::parse(call.arguments[1]);
    locatingErrors(*pack, [&] {
        Sources renamed = renameId(*pack, allMentions(*pack), path, call.arguments[2]);
        const auto uses = usesInScripts(*pack, path.back());
        print(commit(*pack, std::move(renamed)));
        printDiagnostics(uses, pack->sources());
    });
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> packCommands() {
    const Argument path{"PATH", Core::tr("Keys joined by dots; list items count from 0")};
    const OptionSpec start{.name = "template",
                           .placeholder = "sample|empty",
                           .help = Core::tr("What to start from"),
                           .fallback = "sample"};
    const Argument assignments{"PATH=VALUE", Core::tr("VALUE is YAML, and a missing key is added"), true};
    std::vector<OptionSpec> validateOptions = whatIfOptions();
    validateOptions.push_back(jsonOption());
    return {
        {"new",
         Core::tr("Start a pack from the sample, or an empty one"),
         "my-game --template empty",
         {{"FOLDER", Core::tr("A new or empty folder")}},
         {start},
         newPack},
        {"validate",
         Core::tr("List every problem of a pack"),
         "farhaven",
         {packArgument()},
         validateOptions,
         validatePack},
        {"get",
         Core::tr("Print a value, or its default, as YAML"),
         "farhaven upgrades.classic.params",
         {packArgument(), path},
         {},
         getValue},
        {"set",
         Core::tr("Change values, all or none, and leave every other byte as it is"),
         "farhaven upgrades.classic.max_level=12",
         {packArgument(), assignments},
         {},
         setValues},
        {"remove",
         Core::tr("Remove a value or a record that nothing needs"),
         "farhaven affixes.fire_damage.name",
         {packArgument(), path},
         {},
         removePath},
        {"rename",
         Core::tr("Change an ID, and all that refers to it"),
         "farhaven affixes.fire_damage burning",
         {packArgument(), path, {"NEW_ID", Core::tr("Text without spaces or any of . : , = /")}},
         {},
         renamePath},
    };
}

} // namespace steelyard::cli
