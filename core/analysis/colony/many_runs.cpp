#include "core/analysis/colony/many_runs.h"

#include "core/analysis/colony/measures.h"
#include "core/analysis/statistics.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <tuple>

namespace steelyard::colony {
namespace {

constexpr std::array reportedPercents{5, 50, 95};
constexpr std::int64_t mostChartedRuns = 256;
/// The other half is for the charted runs.
constexpr std::int64_t mostNumbersKept = limits::numbersKept / 2;

/// The charts of a very large colony get fewer steps, to keep to about 64 MB.
Tick bandSteps(std::int64_t numbersInAStep) {
    return std::clamp<Tick>(8'000'000 / std::max<std::int64_t>(numbersInAStep, 1), 20, 150);
}

std::string percentileName(const std::string& name, int percent) {
    return name + ".p" + std::to_string(percent);
}

/// Each block of runs gives its rows in this order: the points of its charted runs, the measures of every run, and
/// the sum of the runs' columns.
class Sampler {
public:
    Sampler(const Question& question, std::int64_t runs)
        : question_(question), runs_(runs), measures_(measuresOf(question.model)),
          tracked_(question.onlyMetrics ? std::vector<Row>{} : trackedRows(question.model)),
          charted_(question.onlyMetrics ? 0 : std::min(runs, mostChartedRuns)),
          points_(question.samplePoints(bandSteps(charted_ * std::ssize(tracked_)))) {
        for (const Measure& measure : measures_) {
            places_.push_back(measure.rows.empty() ? -1 : kept_++);
        }
        if (const double most = limits::ticksInAllRuns / static_cast<double>(std::max<Tick>(question.ticks, 1));
            static_cast<double>(runs) > most) {
            throw UsageError(
                Core::tr("all runs together may have at most %1 ticks; for this colony, --runs can be at most %2")
                    .arg(roundedText(limits::ticksInAllRuns), static_cast<std::int64_t>(most)));
        }
        if (const std::int64_t most = mostNumbersKept / (kept_ + question.model.rows / manyLanes); runs > most) {
            throw UsageError(
                Core::tr(
                    "the results of so many runs would not fit in memory; for this colony, --runs can be at most %1")
                    .arg(most));
        }
    }

    ManyRuns sample() {
        rows_ = question_.run.trials(runs_, manyLanes, [this](TrialBlock block) { return play(block); }).rows;
        ManyRuns many{.column = std::vector<double>(question_.model.rows),
                      .timeline = {points_, std::vector<Track>(tracked_.size())},
                      .chartedRuns = charted_};
        locateBlocks(many.column);
        std::vector<std::vector<Metric>> summaries(measures_.size());
        const int cores = tbb::info::default_concurrency();
        tbb::task_arena(question_.run.threads > 0 ? std::min(question_.run.threads, cores) : cores).execute([&] {
            tbb::parallel_for(std::size_t{0}, measures_.size() + tracked_.size(), [&](std::size_t job) {
                question_.run.checkStop();
                if (job < measures_.size()) {
                    summaries[job] = summarise(job);
                } else {
                    many.timeline.tracks[job - measures_.size()] = bandOf(job - measures_.size());
                }
            });
        });
        for (const std::vector<Metric>& summary : summaries) {
            many.metrics.insert(many.metrics.end(), summary.begin(), summary.end());
        }
        findWorst(many);
        many.metrics.push_back(observedChance("starved.chance", many.starvedRuns, runs_));
        many.metrics.push_back({"worst.run", static_cast<double>(many.worstRun + 1)});
        return many;
    }

private:
    struct Block {
        const double* points = nullptr;
        const double* measures = nullptr;
        std::int64_t count = 0;
    };

    [[nodiscard]] Tally play(TrialBlock block) const {
        const int count = static_cast<int>(block.count);
        Engine engine(question_.model, question_.seed, block.first, count);
        Tally tally;
        tally.rows.reserve(count * (kept_ + (block.first < charted_ ? points_.size() * tracked_.size() : 0)) +
                           question_.model.rows);
        if (block.first < charted_) {
            for (const Tick tick : points_) {
                question_.play(engine, tick);
                for (const Row row : tracked_) {
                    for (int run = 0; run < count; ++run) {
                        tally.rows.push_back(shownValue(row, engine.at(row, run)));
                    }
                }
            }
        }
        question_.play(engine, question_.ticks);
        std::vector<double> sum(question_.model.rows);
        for (int run = 0; run < count; ++run) {
            const std::vector<double> column = engine.column(run);
            std::ranges::transform(column, sum, sum.begin(), std::plus{});
            for (const Measure& measure : measures_) {
                if (!measure.rows.empty()) {
                    tally.rows.push_back(measure.of(column));
                }
            }
        }
        tally.rows.insert(tally.rows.end(), sum.begin(), sum.end());
        return tally;
    }

    void locateBlocks(std::vector<double>& mean) {
        const double* next = rows_.data();
        for (std::int64_t first = 0; first < runs_; first += manyLanes) {
            const std::int64_t count = std::min<std::int64_t>(manyLanes, runs_ - first);
            const double* measures = next + (first < charted_ ? count * std::ssize(points_) * std::ssize(tracked_) : 0);
            blocks_.push_back({next, measures, count});
            next = measures + count * kept_;
            for (double& total : mean) {
                total += *next++;
            }
        }
        for (double& total : mean) {
            total /= static_cast<double>(runs_);
        }
    }

    [[nodiscard]] double valueOf(std::size_t measure, std::int64_t run) const {
        return blocks_[run / manyLanes].measures[run % manyLanes * kept_ + places_[measure]];
    }

    [[nodiscard]] std::vector<Metric> summarise(std::size_t measure) const {
        std::vector<double> samples;
        if (places_[measure] < 0) {
            samples.push_back(0);
        }
        for (std::int64_t run = 0; run < runs_ && places_[measure] >= 0; ++run) {
            if (const double value = valueOf(measure, run); !std::isnan(value)) {
                samples.push_back(value);
            }
        }
        if (!std::ranges::is_sorted(samples)) {
            std::ranges::sort(samples);
        }
        std::vector<Metric> summary{observedMean(measures_[measure].name, samples)};
        for (const int percent : reportedPercents) {
            summary.push_back(observedPercentile(percentileName(measures_[measure].name, percent), samples, percent));
        }
        return summary;
    }

    [[nodiscard]] Track bandOf(std::size_t track) const {
        Track band;
        std::vector<double> values;
        for (std::size_t point = 0; point < points_.size(); ++point) {
            values.clear();
            for (const Block& block : std::span(blocks_).first((charted_ + manyLanes - 1) / manyLanes)) {
                const double* first = block.points + (point * tracked_.size() + track) * block.count;
                values.insert(values.end(), first, first + block.count);
            }
            std::ranges::sort(values);
            band.low.push_back(percentileOf(values, reportedPercents[0]));
            band.value.push_back(percentileOf(values, reportedPercents[1]));
            band.high.push_back(percentileOf(values, reportedPercents[2]));
        }
        return band;
    }

    void findWorst(ManyRuns& many) const {
        const auto measureOf = [&](Row row) -> std::size_t {
            return std::ranges::find(measures_, std::vector{row}, &Measure::rows) - measures_.begin();
        };
        const std::size_t ticks = measureOf(ColonyRow::StarvedTicks);
        const std::size_t first = measureOf(ColonyRow::FirstStarved);
        const std::size_t heads = measureOf(ColonyRow::Population);
        const auto fortune = [&](std::int64_t run) {
            const double starved = valueOf(ticks, run);
            return std::tuple(-starved, starved > 0 ? valueOf(first, run) : 0, valueOf(heads, run));
        };
        for (std::int64_t run = 0; run < runs_; ++run) {
            many.starvedRuns += valueOf(ticks, run) > 0 ? 1 : 0;
            many.worstRun = fortune(run) < fortune(many.worstRun) ? run : many.worstRun;
        }
    }

    const Question& question_;
    std::int64_t runs_;
    std::vector<Measure> measures_;
    std::vector<Row> tracked_;
    std::int64_t charted_;
    std::vector<Tick> points_;
    /// Where each measure lies among the `kept_` of a run, or -1 if it is always 0.
    std::vector<std::int64_t> places_;
    std::int64_t kept_ = 0;
    std::vector<double> rows_;
    std::vector<Block> blocks_;
};

} // namespace

ManyRuns playMany(const Question& question, std::int64_t runs) {
    return Sampler(question, runs).sample();
}

std::vector<Metric> metricsOfEqualRuns(const Model& model, std::span<const double> column) {
    std::vector<Metric> metrics;
    for (const Measure& measure : measuresOf(model)) {
        const Datum value = datumOf(measure.of(column));
        metrics.push_back({measure.name, value});
        for (const int percent : reportedPercents) {
            metrics.push_back({percentileName(measure.name, percent), value});
        }
    }
    metrics.push_back({"starved.chance", column[ColonyRow::StarvedTicks] > 0 ? 1.0 : 0.0, Unit::Chance});
    metrics.push_back({"worst.run", 1.0});
    return metrics;
}

} // namespace steelyard::colony
