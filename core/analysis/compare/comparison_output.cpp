#include "core/analysis/compare/comparison.h"

#include "core/support/numbers.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <set>
#include <span>

namespace steelyard {
namespace {

constexpr std::size_t mostValuesShown = 200;
constexpr std::size_t mostMovesShown = 8;
constexpr std::size_t mostEffectsShown = 30;

bool isNoise(const MetricMove& move) {
    return move.kind == MetricMove::Kind::Noise;
}

Phrase kindText(MetricMove::Kind kind) {
    const std::array words{Core::tr("change"), Core::tr("one sample"), Core::tr("noise")};
    return Phrase(words.at(static_cast<int>(kind)));
}

Table valuesTable(std::span<const ValueChange> changes) {
    Table table{
        "values",
        Core::tr("Changed values"),
        {{"path", Core::tr("Path")}, {"before", Core::tr("Before")}, {"after", Core::tr("After")}, {"breaking"}}};
    for (const auto& [path, before, after, breaking] : changes) {
        table.rows.push_back({path.str(), before ? Datum(Phrase(*before)) : Datum(),
                              after ? Datum(Phrase(*after)) : Datum(),
                              Phrase(breaking.empty() ? Message() : Core::tr("breaking"))});
    }
    return table;
}

/// The rows mix units, so each number is written out.
Table movesTable(const Effect& effect, Message title) {
    Table table{"moved",
                std::move(title),
                {{"metric", Core::tr("Metric")},
                 {"before", Core::tr("Before")},
                 {"after", Core::tr("After")},
                 {"by", Core::tr("By")},
                 {"kind"}}};
    for (const auto& [before, after, kind, size, expected] : effect.moves) {
        if (table.rows.size() >= (expected ? 2 : 1) * mostMovesShown) {
            continue;
        }
        const double percent =
            100 * (numberOf(after.value) - numberOf(before.value)) / std::abs(numberOf(before.value));
        const std::string by =
            std::abs(percent) < 10 ? fmt::format("{:+.2g}%", percent) : fmt::format("{:+.0f}%", percent);
        table.rows.push_back({after.name, shownText(before.value, before.unit), shownText(after.value, after.unit),
                              std::isfinite(percent) ? by : "",
                              kind == MetricMove::Kind::Change ? Phrase("") : kindText(kind)});
    }
    return table;
}

std::size_t noiseIn(const Effect& effect) {
    return effect.unlistedNoise + std::ranges::count_if(effect.moves, isNoise);
}

std::size_t changesIn(const Effect& effect) {
    return effect.unlistedChanges + effect.moves.size() - std::ranges::count_if(effect.moves, isNoise);
}

Message countText(const Effect& effect) {
    const std::size_t noise = noiseIn(effect);
    Message text = Core::tr("Metrics that moved: %1").arg(changesIn(effect));
    return noise > 0 ? Core::tr("%1; within noise: %2").arg(std::move(text), noise) : text;
}

bool isOnlyNoise(const Effect& effect) {
    return !effect.moves.empty() && isNoise(effect.moves.front());
}

/// The effects that are worth a table each: of a study's combinations, only the one that moved most.
std::vector<std::reference_wrapper<const Effect>> shownEffects(const Comparison& comparison) {
    std::vector<std::reference_wrapper<const Effect>> shown;
    std::set<std::string> studies;
    for (const Effect& effect : comparison.effects) {
        if (!isOnlyNoise(effect) && shown.size() < mostEffectsShown &&
            (effect.study.empty() || studies.insert(effect.study).second)) {
            shown.emplace_back(effect);
        }
    }
    return shown;
}

std::vector<Remark> summaryOf(const Comparison& comparison) {
    if (comparison.values.empty()) {
        return {{Core::tr("No value changed.")}};
    }
    const auto noisy = std::ranges::count_if(comparison.effects, isOnlyNoise);
    const auto real = std::ssize(comparison.effects) - noisy;
    std::vector<Remark> remarks{{Core::tr("Values changed: %1. Answers that changed: %2 of %3.")
                                     .arg(comparison.values.size(), real, comparison.asked)}};
    if (noisy > 0) {
        remarks.push_back({Core::tr("Answers that differ only within noise: %1.").arg(noisy)});
    }
    if (const auto shown = std::ssize(shownEffects(comparison)); shown < real) {
        remarks.push_back({Core::tr("%1 are shown: the largest, and one for each study.").arg(shown)});
    }
    if (comparison.unasked > 0) {
        remarks.push_back({Core::tr("So much changed that %1 more questions were not asked.").arg(comparison.unasked),
                           Mark::Warning});
    }
    for (const ValueChange& change : comparison.values) {
        if (!change.breaking.empty()) {
            remarks.push_back({Core::tr("Breaking: %1.").arg(change.breaking), Mark::Failed});
        }
    }
    return remarks;
}

} // namespace

Result comparisonResult(const Comparison& comparison) {
    Result result{.tables = {valuesTable(comparison.values)}};
    std::ranges::transform(summaryOf(comparison), std::back_inserter(result.findings), &Remark::text);
    for (const Effect& effect : shownEffects(comparison)) {
        const std::string id = fmt::format("effect_{}", result.tables.size());
        if (!effect.trouble.empty()) {
            result.findings.push_back(Core::tr("%1: %2").arg(effect.title, effect.trouble));
            continue;
        }
        result.tables.emplace_back(movesTable(effect, Core::tr("%1. %2").arg(effect.title, countText(effect)))).id = id;
        if (effect.chart) {
            Chart& chart = result.charts.emplace_back(*effect.chart);
            chart.id = id;
            chart.title = Core::tr("%1: %2").arg(effect.title, effect.chart->title);
        }
    }
    Table all{.id = "moves",
              .title = Core::tr("Every metric that moved"),
              .columns = {{"question", Core::tr("Question")},
                          {"metric", Core::tr("Metric")},
                          {"before", Core::tr("Before")},
                          {"after", Core::tr("After")},
                          {"kind", Core::tr("Kind")}},
              .detail = true};
    std::size_t changes = 0;
    std::size_t noise = 0;
    for (const Effect& effect : comparison.effects) {
        changes += changesIn(effect);
        noise += noiseIn(effect);
        for (const MetricMove& move : effect.moves) {
            all.rows.push_back(
                {effect.title, move.after.name, move.before.value, move.after.value, kindText(move.kind)});
            result.method = move.kind == MetricMove::Kind::Change ? result.method : Method::Sampled;
        }
    }
    const auto breaking =
        std::ranges::count_if(comparison.values, [](const auto& change) { return !change.breaking.empty(); });
    result.metrics = {{"values.changed", static_cast<double>(comparison.values.size())},
                      {"values.breaking", static_cast<double>(breaking)},
                      {"metrics.moved", static_cast<double>(changes)},
                      {"metrics.noise", static_cast<double>(noise)}};
    if (all.rows.size() < changes + noise) {
        result.findings.push_back(
            Core::tr("So many metrics moved that each combination lists only its largest moves."));
    }
    result.tables.push_back(std::move(all));
    return result;
}

Article comparisonArticle(const Comparison& comparison, Message subtitle) {
    const auto values = std::span(comparison.values).first(std::min(comparison.values.size(), mostValuesShown));
    Article article{Core::tr("Balance changes"),
                    std::move(subtitle),
                    {.remarks = summaryOf(comparison), .tables = {valuesTable(values)}}};
    if (values.size() < comparison.values.size()) {
        article.summary.tables.front().title = Core::tr("The first %1 changed values").arg(values.size());
    }
    for (const Effect& effect : shownEffects(comparison)) {
        Chapter& chapter = article.chapters.emplace_back(
            Chapter{.title = effect.title, .tables = {movesTable(effect, countText(effect))}});
        if (!effect.trouble.empty()) {
            chapter.remarks.push_back({effect.trouble, Mark::Warning});
        }
        if (effect.chart) {
            chapter.charts.push_back(*effect.chart);
        }
    }
    return article;
}

} // namespace steelyard
