#include "core/analysis/colony/recording.h"

namespace steelyard::colony {
namespace {

constexpr Tick ticksBetweenChecks = 1024;
constexpr Tick mostChartSteps = 600;

Row lowRowOf(Row row) {
    return row == ColonyRow::Population ? ColonyRow::Low : row + StockRow::Low;
}

Row highRowOf(Row row) {
    return row == ColonyRow::Population ? ColonyRow::High : row + StockRow::High;
}

} // namespace

void Question::play(Engine& engine, Tick last) const {
    while (engine.done() < last) {
        run.checkStop();
        engine.advanceTo(std::min(last, engine.done() + ticksBetweenChecks));
    }
}

std::vector<Tick> Question::samplePoints(Tick most) const {
    const Tick stride = (ticks + most - 1) / most;
    std::vector<Tick> points{0};
    while (points.back() < ticks) {
        points.push_back(std::min(ticks, points.back() + stride));
    }
    return points;
}

double shownValue(Row row, double millionths) {
    return row == ColonyRow::Population ? std::floor(millionths / million) : millionths / million;
}

std::vector<Row> trackedRows(const Model& model) {
    std::vector<Row> rows(model.resources.size());
    std::ranges::transform(model.resources, rows.begin(), rowOf);
    rows.push_back(ColonyRow::Population);
    return rows;
}

Recording record(const Question& question, std::int64_t run, bool reportsProgress) {
    Engine engine(question.model, question.seed, run);
    const std::vector<Row> rows = trackedRows(question.model);
    Timeline timeline{question.samplePoints(mostChartSteps), std::vector<Track>(rows.size())};
    const bool summarises = question.ticks > mostChartSteps;
    for (Track& track : timeline.tracks) {
        track.value.resize(timeline.ticks.size());
        track.low = track.high = summarises ? track.value : std::vector<double>{};
    }
    std::vector<double> lowest(rows.size(), unlimited);
    std::vector<double> highest(rows.size());
    for (std::size_t point = 0; point < timeline.ticks.size(); ++point) {
        const Tick tick = timeline.ticks[point];
        question.play(engine, tick);
        const Lane lane = engine.lane();
        for (std::size_t at = 0; at < rows.size(); ++at) {
            const Row row = rows[at];
            double& low = lane[lowRowOf(row)];
            double& high = lane[highRowOf(row)];
            Track& track = timeline.tracks[at];
            track.value[point] = shownValue(row, lane[row]);
            if (summarises) {
                track.low[point] = shownValue(row, low);
                track.high[point] = shownValue(row, high);
            }
            lowest[at] = std::min(lowest[at], low);
            highest[at] = std::max(highest[at], high);
            low = high = lane[row];
        }
        if (reportsProgress && tick > 0) {
            question.run.report(static_cast<double>(tick) / static_cast<double>(question.ticks));
        }
    }
    std::vector<double> column = engine.column();
    for (std::size_t at = 0; at < rows.size(); ++at) {
        column[lowRowOf(rows[at])] = lowest[at];
        column[highRowOf(rows[at])] = highest[at];
    }
    return {run, std::move(column), std::move(timeline), engine.state().journal, engine.state().agendas.front()};
}

} // namespace steelyard::colony
