#pragma once

// What the answers are made from: one run played through, or the summary of many.

#include "core/analysis/run.h"
#include "core/colony/engine.h"

namespace steelyard::colony {

/// What is asked of a colony.
struct Question {
    const Model& model;
    std::uint64_t seed = 1;
    Tick ticks = 0;
    const Run& run;
    /// Whether only metrics are wanted, and so no timeline, ledger or causes.
    bool onlyMetrics = false;

    /// Plays up to tick `last`, stopping soon if asked to.
    void play(Engine& engine, Tick last) const;
    /// The ticks at which a chart of at most `most` steps has its points, from 0 to the last.
    [[nodiscard]] std::vector<Tick> samplePoints(Tick most) const;
};

/// A stock or the population over time.
struct Track {
    std::vector<double> value;
    /// Of one run: the extremes since the point before, or empty if every tick has a point. Of many: percentiles.
    std::vector<double> low;
    std::vector<double> high;
};

struct Timeline {
    std::vector<Tick> ticks;
    /// One for each of the model's resources, then the population.
    std::vector<Track> tracks;
};

/// A track's number as people see it, from its row.
double shownValue(Row row, double millionths);
/// The rows that a timeline's tracks follow.
std::vector<Row> trackedRows(const Model& model);

struct Recording {
    /// Counted from 0.
    std::int64_t run = 0;
    /// The rows at the end, with `Low` and `High` over the whole run.
    std::vector<double> column;
    Timeline timeline;
    Journal journal;
    Agenda agenda;
};

Recording record(const Question& question, std::int64_t run, bool reportsProgress);

} // namespace steelyard::colony
