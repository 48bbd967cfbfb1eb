#include "app/cli/exchange_commands.h"

#include "app/cli/console.h"
#include "core/analysis/exchange/export.h"
#include "core/analysis/exchange/import.h"
#include "core/analysis/exchange/suggestions.h"
#include "core/analysis/output.h"
#include "core/document/file_names.h"
#include "core/document/files.h"
#include "core/pack/draft.h"

#include <fmt/format.h>

namespace steelyard::cli {
namespace {

using exchange::Remedy;

template <class Choice>
Choice chosenWord(const Options& options, const char* name, const IdMap<Choice>& words, Choice otherwise) {
    if (!options.has(name)) {
        return otherwise;
    }
    std::vector<std::string> known;
    for (const auto& [word, choice] : words) {
        if (sameId(word, options.text(name))) {
            return choice;
        }
        known.push_back(word);
    }
    throw Options::unknown(name, options.text(name), known);
}

exchange::ImportChoices importChoicesOf(const Options& options) {
    using exchange::DecimalMark;
    using exchange::OtherColumns;
    exchange::ImportChoices choices{
        .others = chosenWord(options, "others", {{"skip", OtherColumns::Skip}, {"keep", OtherColumns::Keep}},
                             OtherColumns::Refuse),
        .makeIds = options.flag("make-ids"),
        .addMissing = options.flag("add-missing"),
        .decimalMark = chosenWord(options, "decimal", {{"point", DecimalMark::Point}, {"comma", DecimalMark::Comma}},
                                  DecimalMark::Unknown),
        .skipUnnamed = options.flag("skip-unnamed")};
    for (const std::string& pair : options.all("map")) {
        // A heading may hold the sign, but a path cannot.
        const std::size_t sign = pair.rfind('=');
        if (sign == std::string::npos) {
            throw UsageError(Core::tr("'%1' is not HEADER=PATH").arg(pair));
        }
        choices.columns.push_back(
            {std::string(trimmed(pair.substr(0, sign))), std::string(trimmed(pair.substr(sign + 1)))});
    }
    std::ranges::transform(options.all("fill"), std::back_inserter(choices.fill), parseAssignment);
    return choices;
}

/// What an import was asked, for the hints of its refusal.
struct SheetImport {
    const Pack& pack;
    /// Null where each sheet goes by its tab.
    const Field* section;
    const std::vector<exchange::Sheet>& sheets;
    const exchange::ImportChoices& choices;
};

std::string shellWord(const std::string& word) {
    return word.find_first_of(" \t'&|;<>()*?#") == std::string::npos ? word : '"' + word + '"';
}

std::string likelyOptionsHint(const SheetImport& asked) {
    std::string options;
    for (const exchange::ColumnChoice& guess :
         exchange::likelyColumns(asked.pack, *asked.section, asked.sheets.front().header, asked.choices.columns)) {
        options += " --map " + shellWord(guess.heading + '=' + guess.field);
        options += guess.field == "id" && !asked.choices.makeIds ? " --make-ids" : "";
    }
    return options.empty() ? "" : "\nhint: going by the headings, try:" + options;
}

std::string hintFor(const exchange::SheetProblem& problem, const SheetImport& asked) {
    const bool namesColumnOrField =
        problem.remedy == Remedy::MapId || problem.remedy == Remedy::MapColumn || problem.remedy == Remedy::Fill;
    if (asked.section == nullptr && namesColumnOrField) {
        return problem.remedy == Remedy::MapColumn
                   ? "--others skip leaves out the columns that are no field, and --others keep stores them as x- data"
                   : "to map columns or fill in values, import one section at a time";
    }
    switch (problem.remedy) {
    case Remedy::MapId:
        return "--map HEADER=id says which column has the IDs" + likelyOptionsHint(asked);
    case Remedy::MapColumn:
        return fmt::format(
            "--map HEADER=PATH gives a column its field; --others skip leaves the rest out, and --others "
            "keep stores them as x- data\nhint: paths in {}: {}{}",
            asked.section->key, listOf(exchange::fieldPaths(asked.pack, *asked.section), 24).str(),
            likelyOptionsHint(asked));
    case Remedy::MakeIds:
        return "--make-ids turns names into IDs, and numbers those that repeat";
    case Remedy::SkipUnnamed:
        return "--skip-unnamed passes over the rows that have no ID";
    case Remedy::Fill: {
        const std::string value = exchange::likelyFill(asked.pack, *asked.section, asked.sheets.front(), problem.field);
        return fmt::format("--fill {} gives every new record the value that the sheet lacks",
                           shellWord(problem.field + '=' + (value.empty() ? "VALUE" : value)));
    }
    case Remedy::AddMissing:
        return "--add-missing adds the records that the sheet refers to";
    case Remedy::Decimal:
        return "--decimal point or --decimal comma says which marks decimals; the other then parts thousands";
    default:
        return {};
    }
}

/// A fault of a whole column comes up in every row, so only the first few of each kind are shown.
void printSheetProblems(const std::vector<exchange::SheetProblem>& problems, const SheetImport& asked) {
    std::map<std::tuple<std::size_t, std::size_t, Remedy>, int> alike;
    std::map<Remedy, const exchange::SheetProblem*> firstOfRemedy;
    int leftOut = 0;
    for (const exchange::SheetProblem& problem : problems) {
        firstOfRemedy.try_emplace(problem.remedy, &problem);
        // Where one option mends them all, a few examples are enough.
        const int mostAlike = problem.remedy == Remedy::Fill || problem.remedy == Remedy::AddMissing ? 3 : 8;
        const exchange::Sheet& sheet = asked.sheets.at(problem.sheet);
        if (problem.line != sheet.header.line && ++alike[{problem.sheet, problem.column, problem.remedy}] > mostAlike) {
            ++leftOut;
            continue;
        }
        const std::string place =
            sheet.tabs.size() > 1 && !sheet.tab.empty() ? sheet.file + '[' + sheet.tab + ']' : sheet.file;
        printDiagnostics(
            {{{.message = problem.message}, std::nullopt, place, {problem.line, static_cast<int>(problem.column)}}},
            {});
    }
    printError(leftOut > 0 ? fmt::format("and {} more in the same columns\n", leftOut) : "");
    firstOfRemedy.erase(Remedy::None);
    for (const auto& [remedy, problem] : firstOfRemedy) {
        printError(fmt::format("hint: {}\n", hintFor(*problem, asked)));
    }
}

std::string repeatsText(const exchange::ImportPlan& plan) {
    std::vector<std::string> repeats;
    repeats.reserve(plan.renumbered.size());
    for (const auto& [line, id] : plan.renumbered) {
        repeats.push_back(fmt::format("{} (line {})", id, line));
    }
    return repeats.empty() ? "" : fmt::format("Numbered, as their names repeat: {}\n", listOf(repeats, 20).str());
}

std::string changesText(const exchange::ImportPlan& plan) {
    Table table{"changes", {}, {{"line", "Line"}, {"path", "Path"}, {"before", "Before"}, {"after", "After"}}};
    for (const exchange::CellChange& change : plan.changes) {
        table.rows.push_back({std::to_string(change.line), change.path.str(), change.before, change.after});
    }
    return plan.changes.empty() ? "" : tableText(table);
}

/// A misspelt ID is added like any other, so this says which were.
std::string additionsText(const std::vector<Path>& added, bool isDryRun) {
    IdMap<std::vector<std::string>> sections;
    for (const Path& record : added) {
        sections[record[0]].push_back(record[1]);
    }
    std::string text;
    for (const auto& [section, ids] : sections) {
        text += fmt::format("{} to {}: {}\n", isDryRun ? "Would add" : "Added", section,
                            listOf(ids, isDryRun ? ids.size() : 20).str());
    }
    return text;
}

/// Which sheets of a workbook were read, and which were not.
std::string tabsText(const std::vector<exchange::Sheet>& sheets) {
    std::vector<std::string> read;
    std::ranges::transform(sheets, std::back_inserter(read), &exchange::Sheet::tab);
    std::vector<std::string> others = sheets.front().tabs;
    std::erase_if(others, [&](const std::string& tab) { return std::ranges::count(read, tab) > 0; });
    return others.empty() ? ""
                          : fmt::format("Sheets read: {}. Not read: {}\n", listOf(read).str(), listOf(others).str());
}

ExitStatus importSheet(const Call& call) {
    const PackPtr opened = Pack::open(pathFromUtf8(call.arguments[0]));
    // A sheet may mend a pack's errors, but not a file that cannot be read.
    const PackPtr pack = opened->isComplete() ? opened : sound(opened);
    const std::string& file = call.arguments[2];
    if (!std::filesystem::exists(pathFromUtf8(file))) {
        throw UsageError(Core::tr("there is no sheet '%1'").arg(file));
    }
    const exchange::ImportChoices choices = importChoicesOf(call.options);
    const Field* section = sameId(call.arguments[1], "all") ? nullptr : &exchange::sectionNamed(call.arguments[1]);
    const std::string tab = call.options.has("sheet") ? call.options.text("sheet") : "";
    if (section == nullptr && (!tab.empty() || !choices.columns.empty() || !choices.fill.empty())) {
        throw UsageError(Core::tr("--map, --fill and --sheet are for one section, and not for all"));
    }
    std::vector<exchange::Sheet> sheets;
    if (section != nullptr) {
        sheets.push_back(
            exchange::openSheet(pathFromUtf8(file), exchange::idHeadingOf(choices.columns), {section->key, tab}));
    } else {
        sheets = exchange::openSectionSheets(pathFromUtf8(file));
    }
    const exchange::ImportPlan plan = section != nullptr
                                          ? exchange::planImport(pack, section->key, sheets.front(), choices)
                                          : exchange::planImport(pack, sheets, choices);
    if (!plan.pack) {
        printSheetProblems(plan.problems, {*pack, section, sheets, choices});
        throw Error(Core::tr("nothing was changed"));
    }
    const bool isDryRun = call.options.flag("dry-run");
    print(isDryRun ? changesText(plan) : commit(*pack, plan.pack->sources()));
    print(additionsText(plan.added, isDryRun) + repeatsText(plan) + tabsText(sheets));
    print(fmt::format("Rows read: {}. Values {}: {}\n", exchange::rowsIn(sheets), isDryRun ? "to set" : "set",
                      plan.changes.size()));
    return ExitStatus::Done;
}

ExitStatus exportToFile(const Call& call) {
    const std::string& file = call.options.text("out");
    const PackPtr pack = openSoundPack(call);
    const std::string section = call.options.has("section") ? call.options.text("section") : "";
    locatingErrors(*pack,
                   [&] { exchange::exportPack(*pack, pathFromUtf8(file), {section, call.options.text("namespace")}); });
    print(fmt::format("Wrote {}\n", file));
    return ExitStatus::Done;
}

ExitStatus printSchema(const Call& call) {
    if (call.options.has("out")) {
        writeFile(pathFromUtf8(call.options.text("out")), exchange::jsonSchema());
        print(fmt::format("Wrote {}\n", call.options.text("out")));
    } else {
        print(exchange::jsonSchema());
    }
    return ExitStatus::Done;
}

std::vector<OptionSpec> importOptions() {
    constexpr auto flag = OptionSpec::Kind::Flag;
    return {{.name = "map",
             .placeholder = "HEADER=PATH",
             .help = Core::tr("Send a column to a field or to `id`; with no PATH, leave it out"),
             .repeats = true},
            {.name = "others",
             .placeholder = "skip|keep",
             .help = Core::tr("Leave out the columns that are no field, or keep them as `x-` data")},
            {.name = "make-ids", .kind = flag, .help = Core::tr("Turn names into IDs, and number those that repeat")},
            {.name = "skip-unnamed", .kind = flag, .help = Core::tr("Pass over the rows that have no ID")},
            {.name = "fill",
             .placeholder = "PATH=VALUE",
             .help = Core::tr("A value for every new record, where the sheet has none"),
             .repeats = true},
            {.name = "add-missing", .kind = flag, .help = Core::tr("Add the records that the sheet refers to")},
            {.name = "decimal", .placeholder = "point|comma", .help = Core::tr("The mark before decimals")},
            {.name = "sheet",
             .placeholder = "NAME",
             .help = Core::tr("The sheet of a workbook; left out, the one named for the section, or else the first")},
            {.name = "dry-run", .kind = flag, .help = Core::tr("List the changes, and make none")}};
}

} // namespace

std::vector<Command> exchangeCommands() {
    const auto out = [](Message help) {
        return OptionSpec{
            .name = "out", .kind = OptionSpec::Kind::File, .placeholder = "FILE", .help = std::move(help)};
    };
    std::vector<OptionSpec> exportOptions{
        out(Core::tr("A .csv, .tsv, .xlsx, .json or .h file")),
        {.name = "section", .placeholder = "ID", .help = Core::tr("Only this section")},
        {.name = "namespace",
         .placeholder = "NAME",
         .help = Core::tr("The C++ namespace of a header"),
         .fallback = exchange::ExportChoices().space}};
    std::ranges::move(whatIfOptions(), std::back_inserter(exportOptions));
    return {{"import",
             Core::tr("Update and add records from a spreadsheet"),
             "farhaven affixes affixes.csv --dry-run",
             {packArgument(),
              {"SECTION",
               Core::tr("Where the records go, such as affixes; or `all`, for a workbook's sheets by their names")},
              {"FILE", Core::tr("CSV, TSV or XLSX, whose header has `id` and paths such as tiers.epic.weight")}},
             importOptions(),
             importSheet},
            {"export",
             Core::tr("Write a spreadsheet, the resolved pack as JSON, or a C++ header"),
             "farhaven --section affixes --out affixes.csv",
             {packArgument()},
             exportOptions,
             exportToFile},
            {"schema",
             Core::tr("Print the JSON Schema of the format, for text editors"),
             "--out steelyard.schema.json",
             {},
             {out(Core::tr("Write it to this file"))},
             printSchema}};
}

} // namespace steelyard::cli
