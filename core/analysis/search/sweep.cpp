#include "core/analysis/search/sweep.h"

#include "core/analysis/search/dials.h"
#include "core/analysis/search/sweep_report.h"
#include "core/analysis/wanted_metrics.h"
#include "core/pack/draft.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <unordered_map>

namespace steelyard {
namespace {

std::vector<double> stopsOf(const SweepAxis& axis, const Dial& dial) {
    const double steps = floorForgiving(std::abs((axis.to - axis.from) / axis.step));
    if (!(steps < limits::sweepPoints)) {
        throw UsageError(Core::tr("the step of %1 is too small: a sweep has at most %2 points")
                             .arg(axis.path.str(), roundedText(limits::sweepPoints)));
    }
    std::vector<double> stops;
    const double step = std::copysign(axis.step, axis.to - axis.from);
    for (int index = 0; index <= static_cast<int>(steps); ++index) {
        // So that 0.1 + 2 * 0.1 is the 0.3 that a person would type.
        const double stop = axis.from + index * step;
        stops.push_back(std::abs(stop) < 1e-9 * std::abs(step) ? 0 : parseNumber(fmt::format("{:.14g}", stop)).value());
        dial.check(stops.back());
    }
    std::ranges::sort(stops);
    return stops;
}

struct PointAnswer {
    Result result;
    std::optional<Error> failure;
};

// A point travels in a tally, so that a sweep can be sharded. Its rows are its method and a count of metrics, then
// for each the index of its kind of value, its number, unit and interval. Its texts are its failure, then each name
// and text. Only the metrics that differ from those of the first point are written.

void writeMetric(const Metric& metric, Tally& tally) {
    const Interval interval = metric.interval.value_or(Interval{std::nan(""), std::nan("")});
    tally.rows.insert(tally.rows.end(), {static_cast<double>(metric.value.index()), numberOf(metric.value),
                                         static_cast<double>(metric.unit), interval.low, interval.high});
    tally.texts.push_back(metric.name);
    if (const auto* text = std::get_if<std::string>(&metric.value)) {
        tally.texts.push_back(*text);
    }
}

bool isSameValue(const Metric& left, const Metric& right) {
    return left.value == right.value || nearlyEqual(numberOf(left.value), numberOf(right.value));
}

class Sweeper {
public:
    Sweeper(const Pack& pack, const SweepRequest& request) : request_(request) {
        std::vector<Dial> dials;
        for (const SweepAxis& axis : request.axes) {
            dials.push_back(Dial::at(pack, axis.path));
            grid_.axes.push_back({axis.path.str(), stopsOf(axis, dials.back())});
            // At each axis, since the product of several can wrap.
            if (static_cast<double>(grid_.size()) > limits::sweepPoints) {
                throw UsageError(Core::tr("a sweep has at most %1 points").arg(roundedText(limits::sweepPoints)));
            }
        }
        dials_.emplace(pack, std::move(dials));
    }

    SweepGrid sweep(const Run& run) && {
        first_ = answerAt(0, run.partOf(1));
        for (const Metric& metric : first_.result.metrics) {
            firsts_.emplace(metric.name, &metric);
        }
        for (const std::string& pattern : first_.failure ? std::vector<std::string>{} : request_.metrics) {
            metricsMatching(first_.result, pattern);
        }
        const Run part = run.partOf(grid_.size());
        read(run.trials(static_cast<std::int64_t>(grid_.size()), 1, [&](TrialBlock block) {
            return block.first == 0 ? write(first_) : write(answerAt(block.first, part));
        }));
        if (grid_.failures.size() == grid_.size()) {
            throw Error(first_.failure->message(), first_.failure->path());
        }
        if (!request_.metrics.empty() && grid_.columns.empty()) {
            throw UsageError(Core::tr("no metric matches '%1'").arg(listOf(request_.metrics)));
        }
        return std::move(grid_);
    }

private:
    [[nodiscard]] PointAnswer answerAt(std::size_t point, const Run& run) const {
        try {
            const auto content = dials_->contentAt(grid_.numbersAt(point));
            const std::vector<std::string> wanted =
                request_.metrics.empty() ? std::vector<std::string>{"*"} : request_.metrics;
            return {analyseFor(wanted, request_.query.analysis, *content, request_.query.options, run)};
        } catch (const Cancelled&) {
            throw;
        } catch (const UsageError& error) {
            // An option may be out of range at some points only, as `--to` is while `max_level` is varied.
            if (point == 0 && grid_.size() > 1 && !answerAt(grid_.size() - 1, run).failure) {
                return {{}, error};
            }
            return point == 0 ? throw : PointAnswer{{}, error};
        } catch (const Error& error) {
            return {{}, error};
        }
    }

    /// At the first point; null if it has none of that name.
    [[nodiscard]] const Metric* firstOf(const std::string& name) const {
        const auto found = firsts_.find(name);
        return found != firsts_.end() ? found->second : nullptr;
    }

    [[nodiscard]] bool isChosen(const Metric& metric) const {
        return std::ranges::any_of(request_.metrics,
                                   [&](auto& pattern) { return matchesWildcard(pattern, metric.name); });
    }

    [[nodiscard]] Tally write(const PointAnswer& answer) const {
        Tally tally{.rows = {static_cast<double>(answer.result.method), 0},
                    .texts = {answer.failure ? answer.failure->what() : ""}};
        const auto add = [&](const Metric& metric) {
            writeMetric(metric, tally);
            ++tally.rows[1];
        };
        const std::vector<Metric>& metrics = answer.result.metrics;
        const std::vector<Metric>& firsts = first_.result.metrics;
        const bool aligned = std::ranges::equal(metrics, firsts, {}, &Metric::name, &Metric::name);
        for (std::size_t index = 0; index < metrics.size(); ++index) {
            const Metric* first = aligned ? &firsts[index] : firstOf(metrics[index].name);
            if (request_.metrics.empty() ? first == nullptr || !isSameValue(*first, metrics[index])
                                         : isChosen(metrics[index])) {
                add(metrics[index]);
            }
        }
        for (std::size_t index = 0; index < firsts.size() && !aligned && !answer.failure && request_.metrics.empty();
             ++index) {
            if (answer.result.metric(firsts[index].name) == nullptr) {
                add({firsts[index].name, {}, firsts[index].unit});
            }
        }
        checkFigures(tally.rows[1]);
        return tally;
    }

    void checkFigures(double metrics) const {
        if (metrics * static_cast<double>(grid_.size()) > limits::sweepFigures) {
            throw UsageError(
                Core::tr(
                    "a sweep keeps at most %1 figures, and this has %2 metrics at %3 points; choose some with --metric")
                    .arg(roundedText(limits::sweepFigures), metrics, grid_.size()));
        }
    }

    SweepGrid::Track& trackOf(const std::string& name, Unit unit) {
        const auto [place, isNew] = places_.try_emplace(name, grid_.columns.size());
        if (isNew) {
            checkFigures(static_cast<double>(places_.size()));
            const Metric* first = request_.metrics.empty() ? firstOf(name) : nullptr;
            const SweepGrid::Cell usual =
                first != nullptr ? SweepGrid::Cell{first->value, first->interval} : SweepGrid::Cell{};
            grid_.columns.push_back({name, unit, std::vector(grid_.size(), usual)});
        }
        return grid_.columns[place->second];
    }

    void read(const Tally& tally) {
        std::size_t row = 0;
        std::size_t text = 0;
        const auto number = [&] { return tally.rows.at(row++); };
        for (std::size_t point = 0; point < grid_.size(); ++point) {
            grid_.method = std::max(grid_.method, static_cast<Method>(static_cast<int>(number())));
            if (const std::string& failure = tally.texts.at(text++); !failure.empty()) {
                grid_.failures[point] = failure;
            }
            for (auto count = static_cast<int>(number()); count > 0; --count) {
                const std::array fields{number(), number(), number(), number(), number()};
                auto& cell =
                    trackOf(tally.texts.at(text++), static_cast<Unit>(static_cast<int>(fields[2]))).cells[point];
                cell = {fields[0] == 1 ? Datum(fields[1]) : Datum()};
                if (fields[0] == 2) {
                    cell.value = tally.texts.at(text++);
                }
                if (!std::isnan(fields[3])) {
                    cell.interval = {fields[3], fields[4]};
                }
            }
        }
        for (SweepGrid::Track& track : grid_.columns) {
            for (const auto& [point, failure] : grid_.failures) {
                track.cells[point] = {};
            }
        }
    }

    const SweepRequest& request_;
    std::optional<Dials> dials_;
    SweepGrid grid_;
    PointAnswer first_;
    std::unordered_map<std::string_view, const Metric*> firsts_;
    std::unordered_map<std::string, std::size_t> places_;
};

} // namespace

std::pair<Path, std::vector<double>> parseSpan(std::string_view text, std::size_t count, std::string_view form) {
    const std::size_t equals = text.find('=');
    const std::vector<std::string> parts = split(equals == std::string_view::npos ? "" : text.substr(equals + 1), ':');
    std::vector<double> numbers;
    for (const std::string& part : parts) {
        if (const auto number = parseShare(part)) {
            numbers.push_back(*number);
        }
    }
    if (parts.size() != count || numbers.size() != count) {
        throw UsageError(Core::tr("--vary takes %1, not '%2'").arg(form, text));
    }
    return {Path::parse(trimmed(text.substr(0, equals))), std::move(numbers)};
}

SweepAxis SweepAxis::parse(std::string_view text) {
    const auto [path, numbers] = parseSpan(text, 3, "PATH=FROM:TO:STEP");
    return {path, numbers[0], numbers[1], numbers[2]};
}

Result sweep(const Pack& pack, const SweepRequest& request, const Run& run) {
    if (request.axes.empty()) {
        throw UsageError(Core::tr("a sweep needs --vary PATH=FROM:TO:STEP"));
    }
    request.query.checkRepeatable();
    return sweepResult(Sweeper(pack, request).sweep(run), request.metrics);
}

} // namespace steelyard
