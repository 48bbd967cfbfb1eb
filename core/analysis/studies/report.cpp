#include "core/analysis/studies/report.h"

#include "core/document/file_names.h"

#include <span>

namespace steelyard {
namespace {

constexpr std::size_t mostVerdicts = 10;
constexpr std::size_t mostRows = 30;

Remark headlineOf(const StudyOutcome& outcome) {
    if (outcome.failure) {
        // A report is passed around, so it does not say where its author keeps the pack.
        const std::string file = utf8Of(pathFromUtf8(outcome.failure->file).filename());
        return {Core::tr("%1:%2: %3").arg(file, outcome.failure->position.line, outcome.failure->message),
                Mark::Failed};
    }
    const auto worst = std::ranges::find(outcome.verdicts, outcome.mark(), &Verdict::mark);
    if (outcome.mark() != Mark::None) {
        return {worst->text, worst->mark};
    }
    return {outcome.result.findings.empty() ? Message() : outcome.result.findings.front()};
}

/// One row for each combination, the worst first.
Table combinationsTable(std::span<const StudyOutcome> group) {
    std::vector<const StudyOutcome*> sorted;
    for (const StudyOutcome& outcome : group) {
        sorted.push_back(&outcome);
    }
    std::ranges::stable_sort(sorted, std::greater{}, &StudyOutcome::mark);
    sorted.resize(std::min(sorted.size(), mostRows));
    Table table{"combinations",
                sorted.size() < group.size() ? Core::tr("%1 of %2 combinations").arg(sorted.size(), group.size())
                                             : Core::tr("Every combination"),
                {{"combination", Core::tr("For")}, {"mark", Core::tr("Outcome")}, {"verdict", Core::tr("Figure")}}};
    for (const StudyOutcome* outcome : sorted) {
        table.rows.push_back(
            {outcome->combination, Phrase(labelOf(outcome->mark())), Phrase(headlineOf(*outcome).text)});
    }
    return table;
}

/// The first expected metric in every combination, which tells more than the chart of any one.
std::optional<Chart> combinationsChart(const Study& study, std::span<const StudyOutcome> group) {
    if (study.expect.empty() || group.size() > 2 * mostRows) {
        return std::nullopt;
    }
    const std::string& name = study.expect.begin()->first;
    Chart chart{.id = "combinations", .title = Core::tr("%1 in each case").arg(name), .y = {name}, .sideways = true};
    Series& bars = chart.series.emplace_back(Series{name, Series::Style::Bars});
    for (const StudyOutcome& outcome : group) {
        const Metric* metric = outcome.result.metric(name);
        if (metric == nullptr || !std::holds_alternative<double>(metric->value)) {
            return std::nullopt;
        }
        chart.y.unit = metric->unit;
        bars.x.push_back(static_cast<double>(bars.x.size()));
        bars.y.push_back(numberOf(metric->value));
        chart.x.categories.emplace_back(outcome.combination);
    }
    const bool allZero = std::ranges::all_of(bars.y, [](double number) { return number == 0; });
    return allZero ? std::nullopt : std::optional(std::move(chart));
}

Chapter chapterOf(const Pack& pack, std::span<const StudyOutcome> group, const Invocation& invocation) {
    const StudyOutcome& shown = *std::ranges::max_element(group, {}, &StudyOutcome::mark);
    Chapter chapter{.title = shown.study.label(), .mark = shown.mark(), .notes = shown.study.notes};
    if (shown.failure) {
        chapter.remarks.push_back(headlineOf(shown));
    }
    if (group.size() > 1) {
        const auto failed = std::ranges::count(group, Mark::Failed, &StudyOutcome::mark);
        chapter.remarks.push_back({failed > 0
                                       ? Core::tr("%1 of %2 combinations fail.").arg(failed, group.size())
                                       : Core::tr("%1 combinations were tried, and none fails.").arg(group.size())});
        const auto& studies = pack.content().studies;
        if (auto chart = combinationsChart(studies[studies.find(shown.study.id)], group)) {
            chapter.charts.push_back(std::move(*chart));
            const Remark headline = headlineOf(shown);
            chapter.remarks.push_back({Core::tr("For %1: %2").arg(shown.combination, headline.text), headline.mark});
        }
        if (chapter.charts.empty() || shown.mark() > Mark::Passed) {
            chapter.tables.push_back(combinationsTable(group));
        }
    }
    if (chapter.charts.empty()) {
        if (group.size() > 1) {
            chapter.remarks.push_back({Core::tr("Shown here: %1.").arg(shown.combination)});
        }
        for (const Message& finding : shown.result.findings) {
            chapter.remarks.push_back({finding});
        }
        std::vector<Verdict> verdicts = shown.verdicts;
        std::erase_if(verdicts, [](const Verdict& verdict) { return verdict.mark == Mark::None; });
        std::ranges::stable_sort(verdicts, std::greater{}, &Verdict::mark);
        for (const Verdict& verdict : std::span(verdicts).first(std::min(verdicts.size(), mostVerdicts))) {
            chapter.remarks.push_back({verdict.text, verdict.mark});
        }
        if (!shown.result.charts.empty()) {
            chapter.charts.push_back(shown.result.charts.front());
        } else if (!shown.result.tables.empty() && shown.result.tables.front().rows.size() <= mostRows) {
            chapter.tables.push_back(shown.result.tables.front());
        }
    }
    chapter.command = reproducingCommand(shown, invocation);
    return chapter;
}

} // namespace

Article reportArticle(const Pack& pack, const std::vector<StudyOutcome>& outcomes, const Invocation& invocation,
                      const Message& revision) {
    const PackHeader& header = pack.content().header;
    Article article{.title = header.name.empty() ? Core::tr("Balance report")
                                                 : Core::tr("%1: balance report").arg(header.name),
                    .summary = {.notes = header.notes},
                    .listsChapters = true};
    std::vector<std::string> seeds;
    for (auto first = outcomes.begin(); first != outcomes.end();) {
        const auto last = std::find_if(first, outcomes.end(), [&](auto& o) { return o.study.id != first->study.id; });
        article.chapters.push_back(chapterOf(pack, {first, last}, invocation));
        for (; first != last; ++first) {
            const std::string seed = first->query.options.has("seed") ? first->query.options.text("seed") : "1";
            if (std::ranges::count(seeds, seed) == 0) {
                seeds.push_back(seed);
            }
        }
    }
    std::ranges::stable_partition(article.chapters,
                                  [](const Chapter& chapter) { return chapter.mark == Mark::Failed; });
    article.subtitle = Core::tr("Revision: %1. Seed: %2.").arg(revision, listOf(seeds));

    const auto count = [&](Mark mark) { return std::ranges::count(article.chapters, mark, &Chapter::mark); };
    const auto judged = std::ssize(article.chapters) - count(Mark::None);
    std::vector<Remark>& remarks = article.summary.remarks;
    if (count(Mark::Failed) > 0) {
        remarks.push_back(
            {Core::tr("Studies that miss their targets: %1 of %2. They come first.").arg(count(Mark::Failed), judged),
             Mark::Failed});
    } else if (judged > 0) {
        remarks.push_back({Core::tr("Every study that has a target meets it (%1 of %1).").arg(judged), Mark::Passed});
    }
    if (count(Mark::Warning) > 0) {
        remarks.push_back({Core::tr("Too close to a bound to be sure: %1.").arg(count(Mark::Warning)), Mark::Warning});
    }
    if (count(Mark::None) > 0) {
        remarks.push_back({Core::tr("Studies that only show figures: %1.").arg(count(Mark::None))});
    }
    if (!invocation.whatIfWords.empty()) {
        remarks.push_back({Core::tr("These figures are for a what-if:%1").arg(invocation.whatIfWords), Mark::Warning});
    }
    return article;
}

} // namespace steelyard
