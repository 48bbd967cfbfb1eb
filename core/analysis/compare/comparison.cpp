#include "core/analysis/compare/comparison.h"

#include "core/analysis/compare/probes.h"
#include "core/analysis/ghosts.h"
#include "core/analysis/studies/studies.h"

#include <cmath>
#include <span>

namespace steelyard {
namespace {

constexpr std::size_t mostProbes = 40;

std::optional<MetricMove> moveOf(const Metric& before, const Metric& after, bool sampled) {
    const double old = numberOf(before.value);
    const double now = numberOf(after.value);
    if (before.value == after.value || nearlyEqual(old, now)) {
        return std::nullopt;
    }
    MetricMove move{before, after, MetricMove::Kind::Change,
                    std::abs(now - old) / std::max(std::abs(old), std::abs(now))};
    if (!before.interval && !after.interval && sampled) {
        move.kind = MetricMove::Kind::Unsure;
    } else if (isWithinNoise(before, after)) {
        move.kind = MetricMove::Kind::Noise;
    }
    move.size = std::isnan(move.size) ? 1 : move.size;
    return move;
}

auto weightOf(const MetricMove& move) {
    // Rounded, so that metrics which move in proportion keep their order.
    return std::pair(move.kind == MetricMove::Kind::Noise, -static_cast<float>(move.size));
}

std::vector<MetricMove> movesOf(const Result& before, const Result& after) {
    const bool sampled = before.method == Method::Sampled || after.method == Method::Sampled;
    IdMap<const Metric*> olds;
    for (const Metric& metric : before.metrics) {
        olds[metric.name] = &metric;
    }
    std::vector<MetricMove> moves;
    const auto add = [&](const Metric* old, const Metric* now) {
        const Metric& either = now != nullptr ? *now : *old;
        const Metric none{either.name, {}, either.unit};
        const auto move = moveOf(old != nullptr ? *old : none, now != nullptr ? *now : none, sampled);
        if (move && ((old != nullptr && now != nullptr) || numberOf(either.value) != 0)) {
            moves.push_back(*move);
        }
    };
    for (const Metric& metric : after.metrics) {
        const auto old = olds.extract(metric.name);
        add(old ? old.mapped() : nullptr, &metric);
    }
    for (const auto& [name, metric] : olds) {
        add(metric, nullptr);
    }
    std::ranges::stable_sort(moves, {}, weightOf);
    return moves;
}

std::optional<Chart> overlaidChart(const Result& before, const Result& after) {
    for (Chart chart : after.charts) {
        const Chart* old = before.chart(chart.id);
        if (old == nullptr || !addGhosts(chart, *old)) {
            continue;
        }
        chart.title = Core::tr("%1 (dashed: before)").arg(std::move(chart.title));
        return chart;
    }
    return std::nullopt;
}

/// `now` is null where the later pack has no answer, for the reason `failure`.
Effect effectOf(std::string title, Query query, const Result* old, const Result* now, const Message& failure) {
    Effect effect{std::move(title), std::move(query)};
    if (old != nullptr && now != nullptr) {
        effect.moves = movesOf(*old, *now);
        effect.chart = overlaidChart(*old, *now);
    } else if (old != nullptr) {
        effect.trouble = Core::tr("It no longer has an answer: %1.").arg(failure);
    } else if (now != nullptr) {
        effect.trouble = Core::tr("It had no answer before.");
    }
    return effect;
}

Effect effectOf(Probe probe, const Pack& before, const Pack& after, const Run& run) {
    Message failure;
    bool wrongCall = false;
    const auto ask = [&](const Pack& pack) -> std::optional<Result> {
        try {
            return analyse(probe.query.analysis, pack.content(), probe.query.options, run);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            failure = error.message();
            wrongCall = dynamic_cast<const UsageError*>(&error) != nullptr;
            return std::nullopt;
        }
    };
    std::optional<Result> old = ask(before);
    for (auto spare = probe.spares.begin(); !old && wrongCall && spare != probe.spares.end(); ++spare) {
        probe.query.options.add(spare->first, spare->second);
        old = ask(before);
    }
    const std::optional<Result> now = ask(after);
    return effectOf(probe.query.text(), probe.query, old ? &*old : nullptr, now ? &*now : nullptr, failure);
}

void noteStudy(const Study& study, Effect& effect) {
    effect.study = study.id;
    for (MetricMove& move : effect.moves) {
        move.expected = std::ranges::any_of(
            study.expect, [&](const auto& entry) { return matchesWildcard(entry.first, move.after.name); });
    }
}

/// Whether the study asks the same, if in more detail.
bool covers(const StudyOutcome& outcome, const Query& query) {
    return outcome.whatIf.empty() && sameId(outcome.query.analysis, query.analysis) &&
           !query.options.values().empty() && std::ranges::all_of(query.options.values(), [&](const auto& option) {
               return outcome.query.options.all(option.first) == option.second;
           });
}

} // namespace

Comparison comparePacks(const PackPtr& before, const Pack& after, const Run& run, std::optional<std::int64_t> seed) {
    Comparison comparison{changedValues(*before, after)};
    if (comparison.values.empty()) {
        return comparison;
    }
    const auto half = [&run](double start) {
        return Run{run.threads, run.stop, [&run, start](double share) { run.report(start + share / 2); }};
    };
    std::vector<Effect>& effects = comparison.effects;
    std::vector<Probe> probes = probesFor(*before, after, comparison.values);
    for (Probe& probe : std::span(probes).first(seed ? probes.size() : 0)) {
        probe.query.options.set("seed", std::to_string(*seed));
    }
    const StudyRequest request{.purpose = StudyRequest::Purpose::Compare, .against = before, .seed = seed};
    for (const StudyOutcome& outcome : runStudies(after, request, half(0))) {
        effects.push_back(effectOf(outcome.title(), outcome.query, outcome.before ? &*outcome.before : nullptr,
                                   outcome.failure ? nullptr : &outcome.result,
                                   outcome.failure ? outcome.failure->message : Message()));
        noteStudy(after.content().studies[after.content().studies.find(outcome.study.id)], effects.back());
        std::erase_if(probes, [&](const Probe& probe) { return covers(outcome, probe.query); });
    }
    const std::size_t studies = effects.size();
    comparison.unasked = probes.size() - std::min(probes.size(), mostProbes);
    comparison.asked = studies + probes.size() - comparison.unasked;
    effects.resize(comparison.asked);
    half(0.5).forEach(comparison.asked - studies, [&](std::size_t index, const Run& part) {
        effects[studies + index] = effectOf(probes[index], *before, after, part);
    });
    std::erase_if(effects, [](const Effect& effect) { return effect.moves.empty() && effect.trouble.empty(); });
    std::ranges::stable_sort(effects, {}, [](const Effect& effect) {
        return effect.moves.empty() ? std::pair(false, -3.0F) : weightOf(effect.moves.front());
    });
    return comparison;
}

} // namespace steelyard
