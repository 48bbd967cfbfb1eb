#include "core/analysis/compare/comparison.h"

#include "core/analysis/compare/probes.h"
#include "core/analysis/ghosts.h"
#include "core/analysis/studies/studies.h"

#include <cmath>
#include <set>
#include <span>

namespace steelyard {
namespace {

constexpr std::size_t mostProbes = 40;
constexpr std::size_t mostMovesOfAStudy = 500'000;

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
    // Most stand in the same place in both.
    const auto [oldRest, newRest] =
        std::ranges::mismatch(before.metrics, after.metrics, {}, &Metric::name, &Metric::name);
    for (const Metric& metric : std::span(oldRest, before.metrics.end())) {
        olds[metric.name] = &metric;
    }
    std::vector<MetricMove> moves;
    const auto add = [&](const Metric* old, const Metric* now) {
        const Metric& either = now != nullptr ? *now : *old;
        const bool inBoth = old != nullptr && now != nullptr;
        const Metric none{inBoth ? "" : either.name, {}, either.unit};
        auto move = moveOf(old != nullptr ? *old : none, now != nullptr ? *now : none, sampled);
        if (move && (inBoth || numberOf(either.value) != 0)) {
            moves.push_back(std::move(*move));
        }
    };
    for (auto old = before.metrics.begin(); const Metric& metric : std::span(after.metrics.begin(), newRest)) {
        add(&*old++, &metric);
    }
    for (const Metric& metric : std::span(newRest, after.metrics.end())) {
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

/// Keeps the largest, and as many again of those that have an expectation.
void keepMoves(Effect& effect, std::size_t most) {
    std::vector<MetricMove> kept;
    for (MetricMove& move : effect.moves) {
        if (kept.size() < (move.expected ? 2 : 1) * most) {
            kept.push_back(std::move(move));
        } else {
            ++(move.kind == MetricMove::Kind::Noise ? effect.unlistedNoise : effect.unlistedChanges);
        }
    }
    effect.moves = std::move(kept);
}

Effect effectOf(const StudyOutcome& outcome, const Study& study) {
    Effect effect =
        effectOf(outcome.title(), outcome.query, outcome.before ? &*outcome.before : nullptr,
                 outcome.failure ? nullptr : &outcome.result, outcome.failure ? outcome.failure->message : Message());
    effect.study = study.id;
    for (MetricMove& move : effect.moves) {
        move.expected = std::ranges::any_of(
            study.expect, [&](const auto& entry) { return matchesWildcard(entry.first, move.after.name); });
    }
    keepMoves(effect, std::max<std::size_t>(mostMovesOfAStudy / outcome.combinations, 16));
    return effect;
}

/// The games whose answers the changes can reach.
std::set<Area> areasReachedBy(const std::vector<ValueChange>& changes) {
    std::set<Area> areas{Area::General};
    for (const ValueChange& change : changes) {
        areas.insert(packSchema().field(change.path[0])->area);
        // Upgrades are paid for in resources, which their metrics and charts name.
        if (change.path[0] == "resources" && (change.path.size() <= 2 || change.path[2] == "name")) {
            areas.insert(Area::Equipment);
        }
    }
    return areas;
}

/// Whether the study asks the same, if in more detail.
bool covers(const StudyOutcome& outcome, const Query& query) {
    return outcome.whatIf.empty() && sameId(outcome.query.analysis, query.analysis) &&
           std::ranges::all_of(query.options.values(), [&](const auto& option) {
               return outcome.query.options.all(option.first) == option.second;
           });
}

void dropCoveredProbes(std::vector<Probe>& probes, const std::vector<StudyOutcome>& outcomes) {
    std::multimap<std::vector<std::string>, const StudyOutcome*> byValue;
    for (const StudyOutcome& outcome : outcomes) {
        for (const auto& [name, values] : outcome.query.options.values()) {
            byValue.emplace(values, &outcome);
        }
    }
    std::erase_if(probes, [&](const Probe& probe) {
        if (probe.query.options.values().empty()) {
            return false;
        }
        const auto [first, last] = byValue.equal_range(probe.query.options.values().begin()->second);
        return std::any_of(first, last, [&](const auto& entry) { return covers(*entry.second, probe.query); });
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
    StudyRequest request{.purpose = StudyRequest::Purpose::Compare, .against = before, .seed = seed};
    request.onOutcome = [&](std::size_t index, const StudyOutcome& outcome) {
        effects.resize(std::max(effects.size(), index + 1));
        effects[index] = effectOf(outcome, after.content().studies[after.content().studies.find(outcome.study.id)]);
    };
    request.skips = [reached = areasReachedBy(comparison.values)](const StudyOutcome& outcome) {
        return outcome.whatIf.empty() && !reached.contains(areaOf(findAnalysis(outcome.query.analysis)));
    };
    const std::vector<StudyOutcome> outcomes = runStudies(after, request, half(0));
    dropCoveredProbes(probes, outcomes);
    const std::size_t studies = outcomes.size();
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
