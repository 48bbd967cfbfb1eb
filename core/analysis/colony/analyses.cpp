#include "core/analysis/colony/analyses.h"

#include "core/analysis/colony/causes.h"
#include "core/analysis/colony/charts.h"
#include "core/analysis/colony/flows.h"
#include "core/analysis/colony/many_runs.h"
#include "core/analysis/colony/measures.h"
#include "core/analysis/colony/tables.h"
#include "core/analysis/wanted_metrics.h"
#include "core/pack/content.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

namespace steelyard::colony {
namespace {

template <class Item>
void append(std::vector<Item>& items, std::vector<Item> more) {
    std::ranges::move(more, std::back_inserter(items));
}

Tick ticksAsked(const Model& model, const Options& options) {
    if (!options.has("duration") && !model.colony.duration) {
        throw UsageError(Core::tr("the colony '%1' has no duration, so give one with --duration").arg(model.colony.id));
    }
    const Tick ticks = model.ticksIn(options.has("duration") ? options.number("duration") : *model.colony.duration);
    if (ticks <= limits::ticksInRun) {
        return ticks;
    }
    const Message complaint = Core::tr("a run may have at most %1 ticks; shorten the duration or lengthen the tick")
                                  .arg(roundedText(limits::ticksInRun));
    if (options.has("duration")) {
        throw UsageError(complaint);
    }
    throw Error(complaint, {"colonies", model.colony.id, "duration"});
}

Message fateOf(const Question& question, std::span<const double> column) {
    const Model& model = question.model;
    const std::string length = clockText(model.secondsAt(question.ticks));
    const std::string before = roundedText(std::floor(model.colony.population.start));
    const std::string after = roundedText(shownValue(ColonyRow::Population, column[ColonyRow::Population]));
    if (const auto starved = static_cast<Tick>(column[ColonyRow::StarvedTicks]); starved > 0) {
        return Core::tr("The colony starved for %1 of %2, and its population went from %3 to %4.")
            .arg(clockText(model.secondsAt(starved)), length, before, after);
    }
    if (model.needs.empty()) {
        return Core::tr("The colony ran for %1, with no needs to meet.").arg(length);
    }
    return Core::tr("Nobody starved in %1, and the population went from %2 to %3.").arg(length, before, after);
}

/// The reason that kept the most copies idle. A full store is no hardship.
void addHardship(std::vector<Message>& findings, const Content& content, const Ledger& ledger) {
    std::map<std::tuple<Miss::Reason, Ref<Resource>, Ref<Event>>, std::vector<Ref<Facility>>> sufferers;
    std::map<decltype(sufferers)::key_type, double> idleCopies;
    for (const FacilityUse& use : ledger.facilities) {
        for (const Miss& miss : use.misses) {
            if (miss.reason != Miss::Reason::FullStore && miss.batches > 0.01 * use.capacity()) {
                const std::tuple key(miss.reason, miss.resource, miss.event);
                idleCopies[key] += use.copies * miss.batches / use.capacity();
                sufferers[key].push_back(use.facility);
            }
        }
    }
    if (idleCopies.empty()) {
        return;
    }
    const auto key = std::ranges::max_element(idleCopies, {}, [](const auto& item) { return item.second; })->first;
    const Miss miss{std::get<0>(key), std::get<1>(key), std::get<2>(key)};
    std::vector<std::string> names;
    std::optional<Message> tie;
    for (const Ref<Facility> facility : sufferers.at(key)) {
        names.push_back(content.facilities[facility].label());
        tie = tie ? tie : explainTie(content, ledger, facility, miss);
    }
    findings.push_back(Core::tr("The most work was lost to %1, at %2.").arg(describe(content, miss), listOf(names, 5)));
    // The chain of causes may have said so already.
    if (tie && std::ranges::none_of(findings, [&](const Message& said) { return said.str() == tie->str(); })) {
        findings.push_back(std::move(*tie));
    }
}

void addLedger(Result& result, const Question& question, std::span<const double> column, bool oneRun) {
    const Ledger ledger = question.model.ledgerOf(column);
    result.tables = ledgerTables(question, column, ledger, oneRun);
    result.charts.push_back(useChart(question.model, ledger));
    addHardship(result.findings, question.model.content, ledger);
}

std::vector<Metric> metricsOfRun(const Model& model, std::span<const double> column, bool standsForMany) {
    if (standsForMany) {
        return metricsOfEqualRuns(model, column);
    }
    std::vector<Metric> metrics;
    for (Measure& measure : measuresOf(model)) {
        const double value = measure.of(column);
        metrics.push_back({std::move(measure.name), datumOf(value)});
    }
    return metrics;
}

Result answerOneRun(const Question& question, std::int64_t run, bool standsForMany) {
    const Model& model = question.model;
    const Method method = model.isRandom() ? Method::Sampled : Method::Exact;
    if (question.onlyMetrics) {
        Engine engine(model, question.seed, run);
        question.play(engine, question.ticks);
        return {.method = method, .metrics = metricsOfRun(model, engine.column(), standsForMany)};
    }
    const Recording recording = record(question, run, true);
    Result result{.method = method,
                  .findings = {fateOf(question, recording.column)},
                  .metrics = metricsOfRun(model, recording.column, standsForMany),
                  .charts = timeCharts(model, recording.timeline, recording.journal)};
    append(result.findings, explainStarvation(question, recording));
    if (auto plan = explainPlan(question, recording)) {
        result.findings.push_back(std::move(*plan));
    }
    addLedger(result, question, recording.column, true);
    append(result.tables, journalTables(model, recording.journal));
    if (std::max(recording.journal.events.size(), recording.journal.decisions.size()) == Journal::most) {
        result.findings.push_back(
            Core::tr("Only the first %1 events and steps are listed and marked.").arg(Journal::most));
    }
    if (standsForMany) {
        result.findings.push_back(Core::tr("The colony has no random event, so every run is the same."));
    }
    return result;
}

Result answerManyRuns(const Question& question, std::int64_t runs) {
    const Model& model = question.model;
    ManyRuns many = playMany(question, runs);
    if (question.onlyMetrics) {
        return {.method = Method::Sampled, .metrics = std::move(many.metrics)};
    }
    const Recording worst = record(question, many.worstRun, false);
    // Only what is scheduled happens at the same time in every run.
    Journal shared{.events = worst.journal.events};
    std::erase_if(shared.events, [&](const EventSpan& span) { return !model.content.events[span.event].at; });
    Result result{.method = Method::Sampled,
                  .metrics = std::move(many.metrics),
                  .charts = timeCharts(model, many.timeline, shared)};
    for (Chart& chart : result.charts) {
        chart.title = Core::tr("%1: median and middle 90% of %2 runs").arg(std::move(chart.title), many.chartedRuns);
    }
    const Interval chance = *result.metric("starved.chance")->interval;
    if (many.starvedRuns == 0) {
        result.findings.push_back(Core::tr("None of %1 runs starved, so the chance is most likely under %2.")
                                      .arg(roundedText(static_cast<double>(runs)), percentText(chance.high)));
    } else {
        result.findings.push_back(Core::tr("%1 of %2 runs starved (95% interval: %3 to %4).")
                                      .arg(percentText(result.number("starved.chance")),
                                           roundedText(static_cast<double>(runs)), percentText(chance.low),
                                           percentText(chance.high)));
        result.findings.push_back(Core::tr("The worst is run %1, which --run %1 replays. %2")
                                      .arg(many.worstRun + 1, fateOf(question, worst.column)));
        append(result.findings, explainStarvation(question, worst));
    }
    addLedger(result, question, many.column, false);
    Table spread{"outcomes",
                 Core::tr("Outcomes, with times in ticks"),
                 {{"metric", Core::tr("Metric")},
                  {"mean", Core::tr("Mean")},
                  {"p5", Core::tr("5th percentile")},
                  {"p50", Core::tr("Median")},
                  {"p95", Core::tr("95th percentile")}}};
    for (const std::string name :
         {"starved.ticks", "starved.first", "population.end", "plan.done", "pollution.total"}) {
        spread.rows.push_back({name});
        for (const char* suffix : {"", ".p5", ".p50", ".p95"}) {
            spread.rows.back().push_back(result.metric(name + suffix)->value);
        }
    }
    result.tables.insert(result.tables.begin(), std::move(spread));
    return result;
}

Result answerColony(const steelyard::Content& pack, const Options& options, const Run& run) {
    const Model model(pack.colony, options.record("colony", pack.colony.colonies));
    const Question question{model, static_cast<std::uint64_t>(options.whole("seed")), ticksAsked(model, options), run,
                            WantedMetrics(options).areAllThatIsRead()};
    const std::int64_t runs = options.whole("runs");
    if (options.has("run")) {
        return answerOneRun(question, options.whole("run") - 1, false);
    }
    return runs > 1 && model.isRandom() ? answerManyRuns(question, runs) : answerOneRun(question, 0, runs > 1);
}

Analysis colonyAnalysis() {
    using enum OptionSpec::Kind;
    return {.name = "colony",
            .summary = Core::tr("Simulates a colony, and says why it starves"),
            .example = "--colony landing --runs 1000",
            .options = {{.name = "colony",
                         .placeholder = "ID",
                         .help = Core::tr("The colony to simulate"),
                         .mentions = "{colonies}"},
                        {.name = "duration",
                         .kind = Number,
                         .placeholder = "SECONDS",
                         .help = Core::tr("How long, in place of the colony's own duration"),
                         .max = amountLimit},
                        {.name = "runs",
                         .kind = Whole,
                         .placeholder = "N",
                         .help = Core::tr("How many runs, each with its own random events"),
                         .fallback = "1",
                         .min = 1,
                         .max = 1e7},
                        {.name = "run",
                         .kind = Whole,
                         .placeholder = "K",
                         .help = Core::tr("Replays only this run, counted from 1, whatever --runs says"),
                         .min = 1}},
            .metricMentions = {"resource.{resources}", "facility.{facilities}"},
            .answer = answerColony};
}

} // namespace

std::vector<Analysis> analyses() {
    return {colonyAnalysis(), flowsAnalysis()};
}

} // namespace steelyard::colony
