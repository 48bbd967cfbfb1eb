#include "core/analysis/exchange/export.h"
#include "core/analysis/exchange/import.h"
#include "core/analysis/output.h"
#include "core/analysis/shards.h"
#include "core/analysis/studies/studies.h"
#include "core/analysis/validation.h"
#include "core/pack/draft.h"
#include "core/pack/rename.h"
#include "core/script/deadline.h"
#include "core/support/numbers.h"
#include "tests/fuzz/targets.h"

#include <cmath>

namespace steelyard::fuzz {
namespace {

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

/// An edited pack reads only what changed.
void checkAgainstFreshReading(const Pack& edited) {
    const std::string problems = problemsText(edited);
    require(problems == problemsText(*packFrom(edited.sources().files.front().document->bytes())),
            "an edited pack has the problems that it has when it is opened again", problems);
}

/// `PATH=YAML` sets, `PATH>ID` renames, and a path alone removes.
Sources editedSources(const Pack& pack, std::string_view line) {
    if (line.find('>') < line.find('=')) {
        const Path path = Path::parse(takeUntil(line, ">"));
        return renameId(pack, allMentions(pack), path, std::string(line));
    }
    Draft draft(pack.sources());
    if (line.find('=') == std::string_view::npos) {
        draft.remove(Path::parse(line));
    } else {
        const Path path = Path::parse(takeUntil(line, "="));
        draft.set(path, line);
        static_cast<void>(draft.get(path));
    }
    return draft.sources();
}

void checkExportAndImport(const PackPtr& pack, const Value& section, char separator) {
    const std::string text = exchange::delimitedText(exchange::sectionGrid(section), separator);
    const auto plan = exchange::planImport(pack, section.step, exchange::readSheet("sheet.csv", text), {});
    require(plan.problems.empty(), "an exported sheet can be imported",
            plan.problems.empty() ? "" : plan.problems.front().message.str() + "\n" + text);
    require(textIn(*plan.pack) == textIn(*pack), "export and import change no byte", text + textIn(*plan.pack));
}

void checkExports(const PackPtr& pack) {
    require(isUtf8(unlessRefused([&] { return exchange::packJson(*pack); }).value_or("")), "JSON is UTF-8");
    static_cast<void>(unlessRefused([&] { return exchange::idHeader(*pack, "pack"); }));
    for (const Value* section : pack->root().children) {
        if (section->type->declares && !section->children.empty()) {
            checkExportAndImport(pack, *section, ',');
        }
    }
}

void checkResult(const Result& result) {
    constexpr double noise = 1e-9;
    for (const Metric& metric : result.metrics) {
        if (const auto* number = std::get_if<double>(&metric.value)) {
            const std::string evidence = metric.name + " = " + exactText(*number);
            require(std::isfinite(*number), "a metric is finite, or else null", evidence);
            require(!metric.interval || metric.interval->low <= metric.interval->high + noise,
                    "an interval runs from low to high", evidence);
        }
    }
    for (const Table& table : result.tables) {
        require(std::ranges::all_of(table.rows, [&](const auto& row) { return row.size() == table.columns.size(); }),
                "a row has a cell for each column", table.id);
        static_cast<void>(tableCsv(table));
    }
    for (const Chart& chart : result.charts) {
        require(std::ranges::all_of(chart.series, [](const Series& line) { return line.x.size() == line.y.size(); }),
                "a series has a y for each x", chart.id);
    }
    const std::string text = resultText(result);
    require(isUtf8(text), "an answer is told in UTF-8", text);
}

exchange::ImportChoices choicesIn(std::string_view words) {
    exchange::ImportChoices choices;
    for (const std::string& word : split(words, ' ')) {
        std::string_view rest = word;
        const std::string name(takeUntil(rest, "="));
        if (word == "skip" || word == "keep") {
            choices.others = word == "skip" ? exchange::OtherColumns::Skip : exchange::OtherColumns::Keep;
        } else if (word == "ids" || word == "add") {
            (word == "ids" ? choices.makeIds : choices.addMissing) = true;
        } else if (name.starts_with('+')) {
            choices.fill.emplace_back(name.substr(1), rest);
        } else {
            choices.columns.push_back({name, std::string(rest)});
        }
    }
    return choices;
}

std::string rollAnswer(const Content& content, const Run& run) {
    const Options options{{"level", "5"}, {"count", "20"}};
    return resultText(analyse("roll", content, options, run));
}

} // namespace

bool checkPack(std::string_view input) {
    PackPtr pack = packFrom(inflated(takeUntil(input, divider)));
    static_cast<void>(problemsText(*pack));
    const bool isValid = errorsOf(*pack).empty();
    if (isValid && input.empty()) {
        checkExports(pack);
    }
    for (int left = 3; left > 0 && !input.empty(); --left) {
        const std::string_view line = takeUntil(input, "\n");
        if (const auto sources = unlessRefused([&] { return editedSources(*pack, line); })) {
            pack = Pack::read(*sources);
            checkAgainstFreshReading(*pack);
        }
    }
    return isValid;
}

bool checkStudies(std::string_view input) {
    const std::string_view yaml = takeUntil(input, divider);
    const PackPtr pack = packFrom(yaml, input);
    if (!errorsOf(*pack).empty()) {
        return false;
    }
    // A study may ask for a long run. Only one that does not stop when it is told to is a fault.
    const script::Deadline deadline(patience, {});
    const auto outcomes =
        unlessRefused([&] { return runStudies(*pack, {}, {.threads = 1, .stop = deadline.token()}); });
    bool answered = true;
    for (const StudyOutcome& outcome : outcomes.value_or(std::vector<StudyOutcome>{})) {
        checkResult(outcome.result);
        answered = answered && !outcome.failure;
    }
    return answered;
}

bool checkSheet(std::string_view input) {
    std::string_view words = takeUntil(input, "\n");
    const std::string section(takeUntil(words, " "));
    const exchange::ImportChoices choices = choicesIn(words);
    const exchange::Sheet sheet = exchange::readSheet("sheet.csv", input, exchange::idHeadingOf(choices.columns));
    const auto plan = unlessRefused([&] { return exchange::planImport(smallPack(), section, sheet, choices); });
    if (!plan) {
        return false;
    }
    require(plan->problems.empty() == (plan->pack != nullptr), "an import is made whole, or refused with a cause");
    if (!plan->pack) {
        return false;
    }
    require(errorsOf(*plan->pack).empty(), "an import leaves no error", problemsText(*plan->pack));
    checkAgainstFreshReading(*plan->pack);
    const auto again = exchange::planImport(plan->pack, section, sheet, choices);
    require(!again.pack || textIn(*again.pack) == textIn(*plan->pack), "a second import changes nothing",
            again.pack ? textIn(*again.pack) : "");
    if (const Value* records = plan->pack->root().child(exchange::sectionNamed(section).key);
        records != nullptr && !records->children.empty()) {
        checkExportAndImport(plan->pack, *records, input.size() % 2 == 0 ? ',' : '\t');
    }
    return true;
}

bool checkShard(std::string_view input) {
    const Run alone{.threads = 1};
    static const std::string answer = rollAnswer(smallPack()->content(), alone);
    static const std::string whole =
        playShard(*smallPack(), {"roll"}, {}, [](const Run& run) { rollAnswer(smallPack()->content(), run); }, alone);
    // A real shard names this version, so the input tells how to damage one: a text, and what takes its place.
    const std::string_view lost = takeUntil(input, divider);
    std::string file = whole;
    if (const std::size_t at = file.find(lost); at != std::string::npos) {
        file.replace(at, lost.size(), input);
    } else {
        file = lost;
    }
    const auto merged = unlessRefused([&] {
        const ShardSet shards({{"1.json", file}});
        return rollAnswer(shards.pack()->content(), shards.merging(alone));
    });
    require(!merged || merged == answer, "a shard is refused, or gives the unsharded answer", merged.value_or(""));
    return merged.has_value();
}

} // namespace steelyard::fuzz
