#include "app/cli/answers.h"
#include "core/analysis/search/sensitivity.h"
#include "core/analysis/search/sweep.h"
#include "core/analysis/search/tune.h"
#include "core/analysis/shards.h"
#include "core/document/file_names.h"
#include "core/document/file_size.h"
#include "core/pack/draft.h"
#include "core/support/numbers.h"

namespace steelyard::cli {
namespace {

std::vector<OptionSpec> sweepOptions() {
    return {{.name = "vary",
             .placeholder = "PATH=FROM:TO:STEP",
             .help = Core::tr("A number to step through; one gives lines, and two a heat map"),
             .repeats = true},
            {.name = "metric",
             .placeholder = "METRIC",
             .help = Core::tr("A metric to show, which may hold *; left out, all that move"),
             .repeats = true}};
}

std::vector<OptionSpec> sensitivityOptions() {
    return {{.name = "metric", .placeholder = "METRIC", .help = Core::tr("The metric to explain")},
            {.name = "vary",
             .placeholder = "PATH",
             .help = Core::tr("Try the numbers at or below this path, which may hold *; left out, all that may matter"),
             .repeats = true},
            {.name = "by",
             .placeholder = "SHARE",
             .help = Core::tr("How far to move each, down and up"),
             .fallback = "10%"}};
}

std::vector<OptionSpec> tuneOptions() {
    return {{.name = "vary",
             .placeholder = "PATH=LOW:HIGH",
             .help = Core::tr("A number that may change, and its range"),
             .repeats = true},
            {.name = "goal",
             .placeholder = "METRIC=VALUE",
             .help = Core::tr("What to reach; <= or >= gives a bound"),
             .repeats = true}};
}

template <class Item>
std::vector<Item> parsedAll(const Question& question, std::string_view option) {
    std::vector<Item> items;
    std::ranges::transform(question.options.all(option), std::back_inserter(items), Item::parse);
    return items;
}

Result answerSweep(const Pack& pack, const Question& question, const Run& run) {
    return sweep(pack, {question.query(), parsedAll<SweepAxis>(question, "vary"), question.options.all("metric")}, run);
}

Result answerSensitivity(const Pack& pack, const Question& question, const Run& run) {
    const Options& options = question.options;
    return sensitivity(
        pack,
        {question.query(), options.text("metric"), options.all("vary"), parseShare(options.text("by")).value_or(0)},
        run);
}

ExitStatus sweepValues(const Call& call) {
    return answerCall(Question::of("sweep", sweepOptions(), call.analysis, call.options), call, answerSweep);
}

ExitStatus rankValues(const Call& call) {
    return answerCall(Question::of("sensitivity", sensitivityOptions(), call.analysis, call.options), call,
                      answerSensitivity);
}

ExitStatus tuneValues(const Call& call) {
    const bool writes = call.options.flag("write");
    if (writes && (call.options.has("set") || call.options.has("variant"))) {
        throw UsageError(
            Core::tr("--write cannot go with a what-if: the saved pack would not reach the goals without it"));
    }
    bool reached = false;
    const auto answer = [&](const Pack& pack, const Question& question, const Run& run) {
        Tuning tuning = tune(
            pack, {question.query(), parsedAll<TuneRange>(question, "vary"), parsedAll<Goal>(question, "goal")}, run);
        reached = tuning.reached;
        if (writes && reached) {
            Draft draft(pack.sources());
            for (const auto& [path, yaml] : tuning.edits) {
                draft.set(Path::parse(path), yaml);
            }
            printError(commit(pack, draft.sources()));
        } else if (writes) {
            tuning.result.findings.push_back(Core::tr("Nothing was written."));
        }
        return tuning.result;
    };
    answerCall(Question::of("tune", tuneOptions(), call.analysis, call.options), call, answer);
    return reached ? ExitStatus::Done : ExitStatus::Failed;
}

ExitStatus mergeShards(const Call& call) {
    checkOutputs(call.options);
    std::vector<std::pair<std::string, std::string>> files;
    files.reserve(call.arguments.size());
    for (const std::string& file : call.arguments) {
        files.emplace_back(file, readFileUpTo(pathFromUtf8(file), limits::shardBytes));
    }
    const ShardSet shards(files);
    const bool isSweep = shards.call().at(0) == "sweep";
    const Question question = Question::fromWords(shards.call(), isSweep ? sweepOptions() : std::vector<OptionSpec>{});
    question.query().checkRepeatable();
    Result result;
    withProgress(*shards.pack(), call, [&](const Run& run) {
        result = (isSweep ? answerSweep : answerAnalysis)(*shards.pack(), question, shards.merging(run));
    });
    present(question.about, question.options, std::move(result), call);
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> searchCommands() {
    const OptionSpec write{
        .name = "write", .kind = OptionSpec::Kind::Flag, .help = Core::tr("Save the values, if they reach every goal")};
    return {
        {"sweep",
         Core::tr("Run an analysis over a grid of values"),
         "farhaven --vary upgrades.classic.params.decay=0.85:1:0.01 --metric cost.gold.p90 -- upgrade --track classic",
         {packArgument()},
         joined({sweepOptions(), whatIfOptions(), outputOptions(), {shardOption()}}),
         sweepValues,
         true},
        {"sensitivity",
         Core::tr("Rank the values that move a metric most"),
         "farhaven --metric cost.gold.mean --vary upgrades.deep_forge -- upgrade --track deep_forge",
         {packArgument()},
         joined({sensitivityOptions(), whatIfOptions(), outputOptions()}),
         rankValues,
         true},
        {"tune",
         Core::tr("Find the values that reach one or more goals"),
         "farhaven --vary upgrades.classic.params.base_cost=10:500 --goal cost.gold.p90=5000 -- upgrade --track "
         "classic --to 10",
         {packArgument()},
         joined({tuneOptions(), {write}, whatIfOptions(), {threadsOption(), jsonOption()}}),
         tuneValues,
         true},
    };
}

Command mergeCommand() {
    return {"merge",
            Core::tr("Join the results of --shard runs"),
            "part1.json part2.json",
            {{"FILE", Core::tr("What each shard printed"), true}},
            outputOptions(),
            mergeShards};
}

} // namespace steelyard::cli
