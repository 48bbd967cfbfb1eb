#include "app/cli/console.h"

#include "core/analysis/output.h"
#include "core/analysis/validation.h"
#include "core/document/file_names.h"
#include "core/pack/draft.h"

#include <iostream>

namespace steelyard::cli {

void print(std::string_view text) {
    if (!(std::cout << text << std::flush)) {
        throw Error(Core::tr("cannot write to standard output"));
    }
}

void printError(std::string_view text) {
    std::cerr << text;
}

void printDiagnostics(const std::vector<Diagnostic>& diagnostics, const Sources& sources) {
    for (const Diagnostic& diagnostic : diagnostics) {
        printError(diagnosticText(diagnostic, sources));
    }
}

void locatingErrors(const Pack& pack, const std::function<void()>& work) {
    try {
        work();
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        if (error.path().empty()) {
            throw;
        }
        printDiagnostics({pack.locate({error.path(), error.message()})}, pack.sources());
        throw Reported();
    }
}

Argument packArgument() {
    return {"PACK", Core::tr("A YAML file, or a folder of them")};
}

OptionSpec jsonOption() {
    return {.name = "json", .kind = OptionSpec::Kind::Flag, .help = Core::tr("Print one JSON object")};
}

std::vector<OptionSpec> whatIfOptions() {
    return {{.name = "set",
             .placeholder = "PATH=VALUE",
             .help = Core::tr("A what-if, which changes no file"),
             .repeats = true},
            {.name = "variant", .placeholder = "ID", .help = Core::tr("A what-if from the pack's `variants`")}};
}

PackPtr openPack(const Call& call, std::size_t argument) {
    PackPtr pack = Pack::open(pathFromUtf8(call.arguments.at(argument)));
    if (pack->isComplete() && (call.options.has("set") || call.options.has("variant"))) {
        Draft draft(pack->sources());
        if (call.options.has("variant")) {
            const auto& variants = pack->content().variants;
            draft.apply(variants[call.options.record("variant", variants)].set);
        }
        for (const std::string& assignment : call.options.all("set")) {
            draft.apply({parseAssignment(assignment)});
        }
        pack = Pack::read(draft.sources());
    }
    return pack;
}

PackPtr openSoundPack(const Call& call, std::size_t argument) {
    return sound(openPack(call, argument));
}

PackPtr sound(PackPtr pack) {
    if (const auto errors = errorsOf(*pack); !errors.empty()) {
        printDiagnostics(errors, pack->sources());
        throw Reported();
    }
    return pack;
}

std::string commit(const Pack& before, Sources edited) {
    const Pack after(std::move(edited));
    if (const auto added = addedErrors(before, after); !added.empty()) {
        printDiagnostics(added, after.sources());
        std::vector<std::string> records;
        for (const Diagnostic& error : added) {
            const std::string record = error.path.empty() ? Core::tr("the pack").str() : error.path.first(2).str();
            if (std::ranges::count(records, record) == 0) {
                records.push_back(record);
            }
        }
        throw Error(Core::tr("nothing was changed, because it would break %1").arg(listOf(records)));
    }
    after.sources().save(before.sources());
    const auto changed = after.sources().changedFrom(before.sources());
    std::string news;
    for (const std::size_t source : changed) {
        news += "Changed " + utf8Of(after.sources().pathOf(after.sources().files[source])) + '\n';
    }
    return changed.empty() ? "Nothing to change\n" : news;
}

} // namespace steelyard::cli
