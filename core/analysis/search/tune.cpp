#include "core/analysis/search/tune.h"

#include "core/analysis/search/dials.h"
#include "core/analysis/search/goal_search.h"
#include "core/analysis/search/sweep.h"
#include "core/analysis/wanted_metrics.h"
#include "core/support/numbers.h"

#include <cmath>
#include <span>

namespace steelyard {
namespace {

constexpr double exactTolerance = 1e-6;

/// How a metric stands to its goal.
struct Standing {
    double miss = 0;
    bool reached = false;
    bool close = false;
};

Standing standingOf(const Goal& goal, const Metric& metric) {
    const double scale = goal.value != 0 ? std::abs(goal.value) : 1;
    const double above = numberOf(metric.value) - goal.value;
    if (goal.relation != Goal::Relation::Equal) {
        const bool holds = goal.relation == Goal::Relation::AtMost ? above <= 0 : above >= 0;
        // Aiming a little inside the bound makes a search cross it, and not only near it.
        return {holds ? 0 : above / scale + std::copysign(exactTolerance, above), holds, holds};
    }
    const double tolerance = exactTolerance * scale;
    const Interval interval = metric.interval.value_or(Interval{numberOf(metric.value), numberOf(metric.value)});
    const bool reached = interval.low - tolerance <= goal.value && goal.value <= interval.high + tolerance;
    return {above / scale, reached,
            reached && std::abs(above) <= std::max(tolerance, (interval.high - interval.low) / 20)};
}

const Metric& metricFor(const Goal& goal, const Result& result) {
    const std::vector<const Metric*> named = metricsMatching(result, goal.metric);
    if (named.size() > 1) {
        throw UsageError(Core::tr("a goal names one metric, but '%1' matches %2").arg(goal.metric, named.size()));
    }
    if (std::isnan(numberOf(named.front()->value))) {
        throw Error(Core::tr("%1 is not a number here").arg(goal.metric));
    }
    return *named.front();
}

Message goalText(const Goal& goal, Unit unit) {
    const std::string value = unit == Unit::Chance ? roundedText(goal.value * 100) + '%' : shownText(goal.value, unit);
    if (goal.relation == Goal::Relation::Equal) {
        return value;
    }
    return goal.relation == Goal::Relation::AtMost ? Core::tr("at most %1").arg(value)
                                                   : Core::tr("at least %1").arg(value);
}

class Tuner {
public:
    Tuner(const Pack& pack, const TuneRequest& request) : pack_(pack), request_(request) {
        for (const auto& [path, low, high] : request.ranges) {
            const Dial& dial = dials_.emplace_back(Dial::at(pack, path));
            const SearchRange range{dial.isWhole() ? std::ceil(low) : low, dial.isWhole() ? std::floor(high) : high,
                                    dial.isWhole()};
            if (range.low > range.high) {
                throw UsageError(Core::tr("%1 has no value from %2 up to %3").arg(path.str(), low, high));
            }
            dial.check(range.low);
            dial.check(range.high);
            ranges_.push_back(range);
            const double middle = (range.low + range.high) / 2;
            start_.push_back(
                std::clamp(dial.current.value_or(range.whole ? std::round(middle) : middle), range.low, range.high));
        }
        turner_.emplace(pack, dials_);
    }

    [[nodiscard]] Tuning tune(const Run& run) const {
        const auto attempt = [this](std::vector<double> numbers, const Run& part) {
            return attemptAt(std::move(numbers), part);
        };
        const Attempt best = searchGoals(ranges_, start_, attempt, run);
        // If nothing had an answer, this throws the reason.
        const Result answer = answerAt(best.numbers, run.partOf(1));
        Tuning tuning{.reached = true, .result = {.method = answer.method}};
        describeGoals(answer, tuning);
        describeValues(best.numbers, tuning);
        return tuning;
    }

private:
    [[nodiscard]] Result answerAt(std::span<const double> numbers, const Run& run) const {
        std::vector<std::string> wanted(request_.goals.size());
        std::ranges::transform(request_.goals, wanted.begin(), &Goal::metric);
        return analyseFor(wanted, request_.query.analysis, *turner_->contentAt(numbers), request_.query.options, run);
    }

    [[nodiscard]] Attempt attemptAt(std::vector<double> numbers, const Run& run) const {
        Attempt attempt{.numbers = std::move(numbers), .close = true};
        try {
            const Result result = answerAt(attempt.numbers, run);
            for (const Goal& goal : request_.goals) {
                const Metric& metric = metricFor(goal, result);
                const Standing standing = standingOf(goal, metric);
                attempt.misses.push_back(standing.miss);
                attempt.close = attempt.close && standing.close;
                attempt.rough = attempt.rough || metric.interval.has_value();
            }
        } catch (const Cancelled&) {
            throw;
        } catch (const Error&) {
            return {std::move(attempt.numbers)};
        }
        return attempt;
    }

    void describeGoals(const Result& answer, Tuning& tuning) const {
        Table table{.id = "goals",
                    .title = Core::tr("Goals"),
                    .columns = {{"metric", Core::tr("Metric")},
                                {"goal", Core::tr("Goal")},
                                {"value", Core::tr("Result")},
                                {"reached", Core::tr("Reached")}},
                    .detail = true};
        for (const Goal& goal : request_.goals) {
            const Metric& metric = metricFor(goal, answer);
            const bool reached = standingOf(goal, metric).reached;
            tuning.reached = tuning.reached && reached;
            Message value = shownText(metric.value, metric.unit);
            if (metric.interval) {
                value = Core::tr("%1 (%2 to %3)")
                            .arg(value, shownText(metric.interval->low, metric.unit),
                                 shownText(metric.interval->high, metric.unit));
            }
            Message sentence = reached ? Core::tr("Reached: %1 is %2, for a goal of %3.")
                                       : Core::tr("Out of reach: the nearest %1 is %2, for a goal of %3.");
            tuning.result.findings.push_back(std::move(sentence).arg(metric.name, value, goalText(goal, metric.unit)));
            table.rows.push_back({metric.name, goal.value, metric.value, reached ? 1.0 : 0.0});
        }
        tuning.result.tables.push_back(std::move(table));
    }

    /// A chance that was written as a percentage stays one.
    [[nodiscard]] std::string spelling(const Dial& dial, double number) const {
        const Value* old = pack_.root().find(dial.path);
        const std::string percent = exactText(parseNumber(exactText(number) + "e2").value_or(0)) + '%';
        return old != nullptr && old->text.ends_with('%') && parseShare(percent) == number ? percent
                                                                                           : exactText(number);
    }

    void describeValues(std::span<const double> numbers, Tuning& tuning) const {
        Table table{"values",
                    Core::tr("Values"),
                    {{"path", Core::tr("Path")}, {"before", Core::tr("Now")}, {"after", Core::tr("Tuned")}}};
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            const Dial& dial = dials_[index];
            const double number = numbers[index];
            tuning.result.metrics.push_back({dial.path.str(), number});
            table.rows.push_back(
                {dial.path.str(), dial.current ? spelling(dial, *dial.current) : "-", spelling(dial, number)});
            if (dial.current != number) {
                tuning.edits.emplace_back(dial.path.str(), spelling(dial, number));
            }
            if (!tuning.reached && (number == ranges_[index].low || number == ranges_[index].high)) {
                tuning.result.findings.push_back(
                    Core::tr("%1 is at the end of its range; a wider one may help.").arg(dial.path.str()));
            } else if (!tuning.reached && dial.isWhole()) {
                tuning.result.findings.push_back(Core::tr("%1 takes only whole numbers.").arg(dial.path.str()));
            }
        }
        tuning.result.tables.insert(tuning.result.tables.begin(), std::move(table));
    }

    const Pack& pack_;
    const TuneRequest& request_;
    std::vector<Dial> dials_;
    std::vector<SearchRange> ranges_;
    std::vector<double> start_;
    std::optional<Dials> turner_;
};

} // namespace

TuneRange TuneRange::parse(std::string_view text) {
    const auto [path, numbers] = parseSpan(text, 2, "PATH=LOW:HIGH");
    return {path, numbers[0], numbers[1]};
}

Goal Goal::parse(std::string_view text) {
    const std::size_t equals = text.rfind('=');
    const auto value =
        equals == std::string_view::npos || equals == 0 ? std::nullopt : parseShare(text.substr(equals + 1));
    if (!value) {
        throw UsageError(Core::tr("--goal takes METRIC=VALUE, METRIC<=VALUE or METRIC>=VALUE, not '%1'").arg(text));
    }
    const char before = text[equals - 1];
    if (before != '<' && before != '>') {
        return {std::string(trimmed(text.substr(0, equals))), Relation::Equal, *value};
    }
    return {std::string(trimmed(text.substr(0, equals - 1))), before == '<' ? Relation::AtMost : Relation::AtLeast,
            *value};
}

Tuning tune(const Pack& pack, const TuneRequest& request, const Run& run) {
    if (request.ranges.empty() || request.goals.empty()) {
        throw UsageError(Core::tr("tuning needs --vary PATH=LOW:HIGH and --goal METRIC=VALUE"));
    }
    request.query.checkRepeatable();
    return Tuner(pack, request).tune(run);
}

} // namespace steelyard
