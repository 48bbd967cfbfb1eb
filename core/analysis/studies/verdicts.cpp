#include "core/analysis/studies/verdicts.h"

#include "core/analysis/query.h"
#include "core/support/numbers.h"

#include <cmath>

namespace steelyard {
namespace {

/// The numbers that a bound allows.
struct Allowed {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    [[nodiscard]] bool holds(double number) const {
        return (number >= low || nearlyEqual(number, low)) && (number <= high || nearlyEqual(number, high));
    }
};

/// Judges metrics by one entry of a study's `expect`.
class Judge {
public:
    Judge(const Expectation& bounds, const Value& written) : bounds_(bounds), written_(written) {}

    [[nodiscard]] Verdict byValue(const Metric& metric) const {
        const Message wanted = wording(metric.unit);
        const double number = numberOf(metric.value);
        const auto* word = std::get_if<std::string>(&metric.value);
        // An ID may look like a number.
        const auto target = bounds_.equals && word == nullptr ? parseShare(*bounds_.equals) : std::nullopt;
        Allowed allowed;
        allowed = {bounds_.min.value_or(allowed.low), bounds_.max.value_or(allowed.high)};
        if (target) {
            const double slack = bounds_.within.value_or(0) * (isRelative(metric.unit) ? std::abs(*target) : 1);
            allowed = {std::max(allowed.low, *target - slack), std::min(allowed.high, *target + slack)};
        }
        const bool wordHolds = !bounds_.equals || target ||
                               (std::isnan(number) && sameId(word != nullptr ? *word : "null", *bounds_.equals));
        const bool numberHolds = (!bounds_.min && !bounds_.max && !target) || allowed.holds(number);
        const bool holds = wordHolds && numberHolds;

        std::string shown = shownValue(metric);
        const auto looksLike = [&](double bound) {
            return std::isfinite(bound) && shown == shownText(bound, metric.unit);
        };
        if (!holds && (looksLike(allowed.low) || looksLike(allowed.high))) {
            shown = exactText(number);
        }
        Message text = holds ? Core::tr("%1 is %2 (expected: %3).").arg(metric.name, shown, wanted)
                             : Core::tr("%1 is %2, but should be %3.").arg(metric.name, shown, wanted);
        const auto isInside = [&](double bound) {
            return metric.interval->low < bound && bound < metric.interval->high;
        };
        if (metric.interval && (isInside(allowed.low) || isInside(allowed.high))) {
            text = Core::tr("%1 Its interval, %2 to %3, straddles the bound.")
                       .arg(std::move(text), shownText(metric.interval->low, metric.unit),
                            shownText(metric.interval->high, metric.unit));
            return {holds ? Mark::Warning : Mark::Failed, std::move(text), written_.path()};
        }
        return {holds ? Mark::Passed : Mark::Failed, std::move(text), written_.path()};
    }

    [[nodiscard]] Verdict byChange(const Metric& metric, const Metric* before) const {
        if (before == nullptr) {
            return {Mark::Warning, Core::tr("%1 is new, so its change cannot be judged.").arg(metric.name),
                    written_.path(), true};
        }
        const double old = numberOf(before->value);
        const double slack = std::abs(old * *bounds_.change);
        const bool holds =
            metric.value == before->value || Allowed{old - slack, old + slack}.holds(numberOf(metric.value));
        Message text =
            Core::tr("%1 went from %2 to %3, and may move by %4% of that.")
                .arg(metric.name, shownValue(*before), shownValue(metric), roundedText(*bounds_.change * 100));
        if (!holds && isWithinNoise(*before, metric)) {
            text = Core::tr("%1 The move is within sampling noise; sample more.").arg(std::move(text));
        }
        return {holds ? Mark::Passed : Mark::Failed, std::move(text), written_.path(), true};
    }

    /// "at least 20% and at most 30%"
    [[nodiscard]] Message wording(Unit unit) const {
        Message all;
        const auto add = [&](const Message& part) { all = all.empty() ? part : Core::tr("%1 and %2").arg(all, part); };
        const auto shown = [unit](double bound) {
            return unit == Unit::Chance ? roundedText(bound * 100) + '%' : shownText(bound, unit);
        };
        if (bounds_.min) {
            add(Core::tr("at least %1").arg(shown(*bounds_.min)));
        }
        if (bounds_.max) {
            add(Core::tr("at most %1").arg(shown(*bounds_.max)));
        }
        if (bounds_.equals) {
            add(bounds_.within ? Core::tr("within %1 of %2").arg(written_.child("within")->text, *bounds_.equals)
                               : Message(bounds_.equals->empty() ? "''" : *bounds_.equals));
        }
        return all;
    }

private:
    static std::string shownValue(const Metric& metric) {
        return std::holds_alternative<std::monostate>(metric.value) ? "null" : shownText(metric.value, metric.unit);
    }

    /// `within: 5%` is five points of a chance, and a twentieth of anything else.
    [[nodiscard]] bool isRelative(Unit unit) const {
        return bounds_.within && unit != Unit::Chance && !parseNumber(written_.child("within")->text) &&
               parseNumber(*bounds_.equals);
    }

    const Expectation& bounds_;
    const Value& written_;
};

/// Adds the verdicts, with `summary` in place of the passes if there are several.
void addFolded(std::vector<Verdict>& all, std::vector<Verdict> found, Message summary) {
    const auto passes = std::ranges::count(found, Mark::Passed, &Verdict::mark);
    if (passes > 1) {
        all.push_back({Mark::Passed, std::move(summary).arg(passes), found.front().path, found.front().compares});
        std::erase_if(found, [](const Verdict& verdict) { return verdict.mark == Mark::Passed; });
    }
    std::ranges::move(found, std::back_inserter(all));
}

void judgeEntry(const Value& written, const Expectation& bounds, const Result& result, const Result* before,
                std::vector<Verdict>& verdicts) {
    const std::string& pattern = written.step;
    const std::vector<const Metric*> metrics = metricsMatching(result, pattern);
    const Judge judge(bounds, written);
    std::vector<Verdict> found(metrics.size());
    if (bounds.min || bounds.max || bounds.equals) {
        std::ranges::transform(metrics, found.begin(), [&](const Metric* metric) { return judge.byValue(*metric); });
        addFolded(verdicts, found,
                  Core::tr("The %3 figures of %1 are %2.").arg(pattern, judge.wording(metrics.front()->unit)));
    }
    if (bounds.change && before == nullptr) {
        verdicts.push_back({Mark::None, Core::tr("The change of %1 is judged only against a revision.").arg(pattern),
                            written.path(), true});
    } else if (bounds.change) {
        std::ranges::transform(metrics, found.begin(), [&](const Metric* metric) {
            // It is mostly in the same place, and a search for each would take quadratic time.
            const auto place = static_cast<std::size_t>(metric - result.metrics.data());
            const bool stayed = place < before->metrics.size() && before->metrics[place].name == metric->name;
            return judge.byChange(*metric, stayed ? &before->metrics[place] : before->metric(metric->name));
        });
        addFolded(
            verdicts, found,
            Core::tr("The %3 figures of %1 moved by at most %2%.").arg(pattern, roundedText(*bounds.change * 100)));
    }
}

} // namespace

std::vector<Verdict> judgeStudy(const Pack& pack, const Study& study, const Result& result, const Result* before) {
    std::vector<Verdict> verdicts;
    for (const auto& [pattern, bounds] : study.expect) {
        const Value& written = *pack.root().find({"studies", study.id, "expect"})->child(pattern);
        try {
            judgeEntry(written, bounds, result, before, verdicts);
        } catch (const UsageError& error) {
            verdicts.push_back({Mark::Failed, Core::tr("Cannot be judged: %1").arg(error.message()), written.path()});
        }
    }
    return verdicts;
}

} // namespace steelyard
