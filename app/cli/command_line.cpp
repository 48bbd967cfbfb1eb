#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/analysis/registry.h"
#include "core/document/file_names.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

namespace steelyard::cli {
namespace {

std::string overview(const std::vector<Command>& commands) {
    std::string text = "Steelyard edits and simulates the balance of a game.\n\n"
                       "Usage: steelyard COMMAND PACK [OPTIONS]\n\nCommands:\n";
    for (const Command& command : commands) {
        text += fmt::format("  {:<13}{}\n", command.name, command.summary.str());
    }
    return text +
           "\nA PACK is a YAML file or a folder of them. `steelyard COMMAND --help` has options and an example.\n"
           "To try it:\n  steelyard new farhaven\n  steelyard upgrade farhaven --track classic\n";
}

const Command& findCommand(const std::vector<Command>& commands, const std::string& name) {
    std::vector<std::string> known;
    for (const Command& command : commands) {
        if (command.name == name) {
            return command;
        }
        known.push_back(command.name);
    }
    throw UsageError(withNearest(Core::tr("there is no command '%1'").arg(name), name, known));
}

void declare(CLI::App& app, const Command& command, Call& call) {
    app.footer(fmt::format("Example:\n  steelyard {} {}", command.name, command.example));
    app.get_formatter()->column_width(32);
    app.get_formatter()->label("REQUIRED", "");
    app.allow_extras();
    for (const Argument& argument : command.arguments) {
        auto* option = app.add_option(argument.name, CLI::callback_t{}, argument.help.str());
        option->expected(1, argument.repeats ? -1 : 1)
            ->allow_extra_args(argument.repeats)
            ->required(!argument.optional);
        option->each([&call](const std::string& value) { call.arguments.push_back(value); });
    }
    for (const OptionSpec& spec : command.options) {
        const std::string help = spec.help.str() + (spec.fallback.empty() ? "" : " (default: " + spec.fallback + ")") +
                                 (spec.repeats ? "; may be repeated" : "");
        auto* option = spec.kind == OptionSpec::Kind::Flag
                           ? app.add_flag("--" + spec.name, help)
                           : app.add_option("--" + spec.name, CLI::callback_t{}, help)->type_name(spec.placeholder);
        option->take_all()->each([&call, &spec](const std::string& value) { call.options.add(spec.name, value); });
    }
}

void refuseLeftovers(const Command& command, const std::vector<std::string>& leftovers) {
    for (const std::string& word : leftovers) {
        if (word.starts_with('-') && word.find_first_not_of('-') != std::string::npos) {
            const std::string name = word.substr(0, word.find('=')).substr(word.find_first_not_of('-'));
            throw UsageError(Core::tr("'%1' is written --%2").arg(word, findOption(command.options, name).name));
        }
    }
    if (!leftovers.empty()) {
        throw UsageError(Core::tr("%1 does not know what to do with '%2'").arg(command.name, leftovers.front()));
    }
}

/// One slip of the Tab key must not put a result in the place of a pack's content.
void refuseWritingOverContent(const Call& call) {
    for (const char* option : {"out", "junit", "items", "records", "plot"}) {
        if (!call.options.has(option)) {
            continue;
        }
        std::error_code ignored;
        const auto file = std::filesystem::canonical(pathFromUtf8(call.options.text(option)), ignored);
        const auto isFile = [&](const std::string& argument) {
            return std::filesystem::equivalent(file, pathFromUtf8(argument), ignored);
        };
        if (std::filesystem::is_regular_file(file, ignored) &&
            (hasYamlEnding(file) || hasLuaEnding(file) || std::ranges::any_of(call.arguments, isFile))) {
            throw UsageError(Core::tr("--%1 would write over '%2', which may be a pack's content; choose another name")
                                 .arg(option, call.options.text(option)));
        }
    }
}

/// Takes `-- ANALYSIS` out of the words, and lets the command have that analysis's options, on either side of it.
void takeAnalysis(Command& command, std::vector<std::string>& words, Call& call) {
    const auto dashes = std::ranges::find(words, "--");
    if (words.end() - dashes >= 2) {
        const Analysis& analysis = findAnalysis(dashes[1]);
        call.analysis = analysis.name;
        command.options.insert(command.options.end(), analysis.options.begin(), analysis.options.end());
        words.erase(dashes, dashes + 2);
    } else if (std::ranges::count(words, "--help") + std::ranges::count(words, "-h") == 0) {
        throw UsageError(Core::tr("%1 ends in `-- ANALYSIS OPTIONS`; for example: steelyard %1 %2")
                             .arg(command.name, command.example));
    }
}

} // namespace

ExitStatus dispatch(const std::vector<Command>& commands, std::vector<std::string> words) {
    if (words.empty()) {
        printError(overview(commands));
        return ExitStatus::WrongCall;
    }
    if (words.size() == 2 && words[0] == "help") {
        words = {words[1], "--help"};
    }
    if (words[0] == "help" || words[0] == "--help" || words[0] == "-h" || words[0] == "--version") {
        print(words[0] == "--version" ? "steelyard " STEELYARD_VERSION "\n" : overview(commands));
        return ExitStatus::Done;
    }
    Command command = findCommand(commands, words[0]);
    CLI::App app(command.summary.str(), "steelyard " + command.name);
    Call call;
    if (command.wrapsAnalysis) {
        takeAnalysis(command, words, call);
    }
    declare(app, command, call);
    try {
        app.parse(std::vector(words.rbegin(), words.rend() - 1));
    } catch (const CLI::CallForHelp&) {
        print(app.help());
        return ExitStatus::Done;
    } catch (const CLI::ParseError& fault) {
        throw UsageError(Core::tr("%1; for example: steelyard %2 %3").arg(fault.what(), command.name, command.example));
    }
    refuseLeftovers(command, app.remaining());
    call.options = call.options.checked(command.options);
    refuseWritingOverContent(call);
    return command.run(call);
}

} // namespace steelyard::cli
