#include "core/analysis/exchange/export.h"
#include "core/analysis/output.h"
#include "core/analysis/shards.h"
#include "core/analysis/studies/studies.h"
#include "core/analysis/validation.h"
#include "core/pack/draft.h"
#include "core/pack/rename.h"
#include "core/script/deadline.h"
#include "core/support/numbers.h"
#include "tests/fuzz/pack_promises.h"

#include <cmath>

namespace steelyard::fuzz {
namespace {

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

/// One record of the pack, and its section, stand for all; which one depends on `pick`.
void checkValidPack(const PackPtr& pack, std::size_t pick) {
    require(isUtf8(unlessRefused([&] { return exchange::packJson(*pack); }).value_or("")), "JSON is UTF-8");
    static_cast<void>(unlessRefused([&] { return exchange::idHeader(*pack, "pack"); }));
    std::vector<const Value*> records;
    for (const Value* section : pack->root().children) {
        if (section->type->declares) {
            records.insert(records.end(), section->children.begin(), section->children.end());
        }
    }
    if (records.empty()) {
        return;
    }
    const Path record = records[pick % records.size()]->path();
    checkExportAndImport(pack, *pack->root().child(record[0]), ',');
    if (const auto sources = unlessRefused([&] { return renameId(*pack, allMentions(*pack), record, "renamed"); })) {
        const PackPtr renamed = Pack::read(*sources);
        require(errorsOf(*renamed).empty(), "a rename leaves no error", problemsText(*renamed));
    }
}

void checkResult(const Result& result) {
    constexpr double noise = 1e-9;
    for (const Metric& metric : result.metrics) {
        if (const auto* number = std::get_if<double>(&metric.value)) {
            const std::string evidence = metric.name + " = " + exactText(*number);
            require(std::isfinite(*number), "a metric is finite, or else null", evidence);
            require(metric.unit != Unit::Chance || metric.name.starts_with("gap") ||
                        (*number >= 0 && *number <= 1 + noise),
                    "a metric that is a chance lies between 0 and 1", evidence);
            require(!metric.interval || metric.interval->low <= metric.interval->high + noise,
                    "an interval runs from low to high", evidence);
        }
    }
    for (const Table& table : result.tables) {
        require(std::ranges::all_of(table.rows, [&](const auto& row) { return row.size() == table.columns.size(); }),
                "a row has a cell for each column", table.id);
        for (const Datum& cell : table.rows | std::views::join) {
            require(!std::holds_alternative<double>(cell) || !std::isnan(std::get<double>(cell)),
                    "a cell is a number, or else empty", table.id);
        }
        static_cast<void>(tableCsv(table));
    }
    for (const Chart& chart : result.charts) {
        require(std::ranges::all_of(chart.series, [](const Series& line) { return line.x.size() == line.y.size(); }),
                "a series has a y for each x", chart.id);
    }
    const std::string text = resultText(result);
    require(isUtf8(text), "an answer is told in UTF-8", text);
    for (const char* word : {" nan ", " -nan", " nan%", " inf ", " inf.", " inf%"}) {
        require(text.find(word) == std::string::npos, "an answer has no number that is not finite", text);
    }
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
        checkValidPack(pack, textIn(*pack).size());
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
    static_cast<void>(problemsText(*pack));
    checkValidPack(pack, yaml.size());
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
