#include "app/cli/console.h"
#include "app/cli/drawing.h"
#include "app/cli/progress_bar.h"
#include "core/analysis/output.h"

namespace steelyard::cli {
namespace {

std::vector<OptionSpec> outputOptions() {
    return {
        {.name = "threads",
         .kind = OptionSpec::Kind::Whole,
         .placeholder = "N",
         .help = Core::tr("How many cores to use; left out, all. The result is the same"),
         .min = 1,
         .max = 65536},
        jsonOption(),
        {.name = "csv", .placeholder = "TABLE", .help = Core::tr("Print one table, or `metrics`, as CSV")},
        {.name = "plot", .placeholder = "FILE", .help = Core::tr("Draw a chart as .png, .svg or .pdf")},
        {.name = "chart", .placeholder = "CHART", .help = Core::tr("Which chart --plot draws; left out, the first")},
    };
}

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

void checkOutputs(const Options& options) {
    if (options.flag("json") && options.has("csv")) {
        throw UsageError(Core::tr("--json and --csv both print to standard output; choose one"));
    }
    if (options.has("chart") && !options.has("plot")) {
        throw UsageError(Core::tr("--chart needs --plot FILE"));
    }
    if (options.has("plot")) {
        static_cast<void>(pictureFormatOf(options.text("plot")));
    }
}

void present(const Analysis& analysis, const Options& options, Result result, const Call& call) {
    if (call.options.has("plot")) {
        if (result.charts.empty()) {
            throw UsageError(Core::tr("--plot: %1 has no chart to draw").arg(analysis.name));
        }
        const Chart& chart = call.options.has("chart") ? choosePart(result.charts, call, "chart") : result.charts[0];
        loadDrawing()->saveChart(chart, call.options.text("plot"));
    }
    if (call.options.has("csv")) {
        result.tables.push_back(metricsTable(result));
        print(tableCsv(choosePart(result.tables, call, "csv")));
    } else {
        print(call.options.flag("json") ? resultJson(analysis, options, result) : resultText(result));
    }
}

ExitStatus runAnalysis(const Analysis& analysis, const Call& call) {
    checkOutputs(call.options);
    const PackPtr pack = openSoundPack(call);
    Options options;
    for (const OptionSpec& spec : analysis.options) {
        for (std::string& value : call.options.all(spec.name)) {
            options.add(spec.name, std::move(value));
        }
    }
    const int threads = call.options.has("threads") ? static_cast<int>(call.options.whole("threads")) : 0;
    Result result;
    locatingErrors(*pack, [&] {
        ProgressBar bar;
        result = analyse(analysis.name, pack->content(), options, bar.run(threads));
    });
    present(analysis, options, std::move(result), call);
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> analysisCommands() {
    std::vector<Command> commands;
    for (const Analysis& analysis : analyses()) {
        std::vector<OptionSpec> options = analysis.options;
        std::ranges::move(whatIfOptions(), std::back_inserter(options));
        std::ranges::move(outputOptions(), std::back_inserter(options));
        commands.push_back({analysis.name,
                            analysis.summary,
                            "farhaven " + analysis.example,
                            {packArgument()},
                            std::move(options),
                            [&analysis](const Call& call) { return runAnalysis(analysis, call); }});
    }
    return commands;
}

} // namespace steelyard::cli
