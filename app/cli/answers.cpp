#include "app/cli/answers.h"

#include "app/cli/drawing.h"
#include "app/cli/progress_bar.h"
#include "core/analysis/output.h"
#include "core/analysis/shards.h"
#include "core/document/file_names.h"
#include "core/support/limits.h"

namespace steelyard::cli {
namespace {

template <class Part>
const Part& choosePart(const std::vector<Part>& parts, const Call& call, const char* option) {
    const std::string& id = call.options.text(option);
    std::vector<std::string> known;
    for (const Part& part : parts) {
        if (sameId(part.id, id)) {
            return part;
        }
        known.push_back(part.id);
    }
    throw UsageError(withNearest(Core::tr("--%1: the result has no '%2'").arg(option, id), id, known));
}

/// How to see the tables that are not printed; empty if there are none.
std::string moreTablesText(const Result& result) {
    std::string lines;
    for (const Table& table : result.tables) {
        if (table.detail && !table.rows.empty()) {
            lines += "  " + Core::tr("%1: --csv %2").arg(table.title, table.id).str() + '\n';
        }
    }
    return lines.empty() ? lines : '\n' + Core::tr("More tables").str() + '\n' + lines;
}

/// Those of `given` that `specs` describes.
Options optionsAmong(const std::vector<OptionSpec>& specs, const Options& given) {
    Options options;
    for (const OptionSpec& spec : specs) {
        for (std::string& value : given.all(spec.name)) {
            options.add(spec.name, std::move(value));
        }
    }
    return options;
}

/// The command, the analysis, then the name and value of each option that decides the answer.
std::vector<std::string> wordsOf(const Question& question) {
    std::vector<std::string> words{question.about.name, question.analysis};
    for (const OptionSpec& spec : question.about.options) {
        for (const std::string& value : question.options.all(spec.name)) {
            words.insert(words.end(), {spec.name, value});
        }
    }
    return words;
}

void printShard(const Question& question, const Pack& pack, const Call& call, const Answerer& answer) {
    question.query().checkRepeatable();
    const ShardPlace place = ShardPlace::parse(call.options.text("shard"));
    std::string shard;
    withProgress(pack, call, [&](const Run& run) {
        const auto work = [&](const Run& sharded) { answer(pack, question, sharded); };
        shard = playShard(pack, wordsOf(question), place, work, run);
    });
    print(shard);
}

} // namespace

Question Question::of(const std::string& command, const std::vector<OptionSpec>& own, const std::string& analysis,
                      const Options& given) {
    Analysis about{.name = command, .options = own};
    std::ranges::copy(findAnalysis(analysis).options, std::back_inserter(about.options));
    Options options = optionsAmong(about.options, given).checked(about.options);
    return {std::move(about), analysis, std::move(options)};
}

Query Question::query() const {
    return {analysis, optionsAmong(findAnalysis(analysis).options, options)};
}

OptionSpec threadsOption() {
    return {.name = "threads",
            .kind = OptionSpec::Kind::Whole,
            .placeholder = "N",
            .help = Core::tr("How many cores to use; left out, all. The result is the same"),
            .min = 1,
            .max = limits::threads};
}

OptionSpec shardOption() {
    return {.name = "shard",
            .placeholder = "I/N",
            .help = Core::tr("Do part I of N of the trials, and print it for `merge`")};
}

std::vector<OptionSpec> outputOptions() {
    return {
        threadsOption(),
        jsonOption(),
        {.name = "csv", .placeholder = "TABLE", .help = Core::tr("Print one table, or `metrics`, as CSV")},
        {.name = "plot", .placeholder = "FILE", .help = Core::tr("Draw a chart as .png, .svg or .pdf")},
        {.name = "chart", .placeholder = "CHART", .help = Core::tr("Which chart --plot draws; left out, the first")},
    };
}

std::vector<OptionSpec> joined(const std::vector<std::vector<OptionSpec>>& groups) {
    std::vector<OptionSpec> all;
    std::ranges::copy(groups | std::views::join, std::back_inserter(all));
    return all;
}

void checkOutputs(const Options& options) {
    if (options.flag("json") && options.has("csv")) {
        throw UsageError(Core::tr("--json and --csv both print to standard output; choose one"));
    }
    if (options.has("chart") && !options.has("plot")) {
        throw UsageError(Core::tr("--chart needs --plot FILE"));
    }
    if (options.has("shard") && (options.has("plot") || options.has("csv"))) {
        throw UsageError(Core::tr("a shard has no tables or charts; give --csv or --plot to `merge`"));
    }
    if (options.has("plot")) {
        static_cast<void>(pictureFormatOf(pathFromUtf8(options.text("plot"))));
    }
}

int threadsOf(const Call& call) {
    return call.options.has("threads") ? static_cast<int>(call.options.whole("threads")) : 0;
}

void withProgress(const Pack& pack, const Call& call, const std::function<void(const Run&)>& work) {
    locatingErrors(pack, [&] {
        ProgressBar bar;
        work(bar.run(threadsOf(call)));
    });
}

void present(const Analysis& analysis, const Options& options, Result result, const Call& call) {
    if (call.options.has("plot")) {
        if (result.charts.empty()) {
            throw UsageError(Core::tr("--plot: %1 has no chart to draw").arg(analysis.name));
        }
        const Chart& chart = call.options.has("chart") ? choosePart(result.charts, call, "chart") : result.charts[0];
        loadDrawing()->saveChart(chart, pathFromUtf8(call.options.text("plot")));
    }
    if (call.options.has("csv")) {
        result.tables.push_back(metricsTable(result));
        print(tableCsv(choosePart(result.tables, call, "csv")));
    } else {
        print(call.options.flag("json") ? resultJson(analysis, options, result)
                                        : resultText(result) + moreTablesText(result));
    }
}

ExitStatus answerCall(const Question& question, const Call& call, const Answerer& answer) {
    checkOutputs(call.options);
    const PackPtr pack = openSoundPack(call);
    if (call.options.has("shard")) {
        printShard(question, *pack, call, answer);
        return ExitStatus::Done;
    }
    Result result;
    withProgress(*pack, call, [&](const Run& run) { result = answer(*pack, question, run); });
    present(question.about, question.options, std::move(result), call);
    return ExitStatus::Done;
}

Question Question::fromWords(const std::vector<std::string>& words, const std::vector<OptionSpec>& own) {
    Options options;
    for (std::size_t index = 2; index + 1 < words.size(); index += 2) {
        options.add(words[index], words[index + 1]);
    }
    return of(words.at(0), own, words.at(1), options);
}

} // namespace steelyard::cli
