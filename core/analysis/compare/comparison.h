#pragma once

// "What did my changes do?"

#include "core/analysis/article.h"
#include "core/analysis/compare/value_changes.h"
#include "core/analysis/query.h"

namespace steelyard {

struct MetricMove {
    enum class Kind {
        Change,
        /// Sampled, and with no interval to tell by.
        Unsure,
        /// No more than the intervals explain.
        Noise
    };

    /// A metric that one side lacks is null there.
    Metric before;
    Metric after;
    Kind kind = Kind::Change;
    /// The difference over the larger of the two; 1 unless both are numbers.
    double size = 0;
    /// The study has an expectation of it.
    bool expected = false;
};

/// What the changes do to one study, or to one question about a changed record.
struct Effect {
    std::string title;
    Query query;
    /// Largest first, and noise last.
    std::vector<MetricMove> moves;
    /// The first of its charts that differs, over its earlier self.
    std::optional<Chart> chart;
    /// Set when only one of the packs has an answer.
    Message trouble;
    /// The ID of its study, if it has one.
    std::string study;
    // In a study of very many combinations the smallest moves are only counted.
    std::size_t unlistedChanges = 0;
    std::size_t unlistedNoise = 0;
};

struct Comparison {
    std::vector<ValueChange> values;
    /// Those in which something moved, the largest first.
    std::vector<Effect> effects;
    /// How many questions were put to both packs, and how many more there were than it takes on.
    std::size_t asked = 0;
    std::size_t unasked = 0;
};

/// Both packs have no errors. The studies are those of `after`, and both sides get the same seeds.
Comparison comparePacks(const PackPtr& before, const Pack& after, const Run& run = {},
                        std::optional<std::int64_t> seed = {});

/// The tables `values` and `moves`, with every row that is listed, and the overlaid charts.
Result comparisonResult(const Comparison& comparison);
/// `subtitle` says what was compared with what.
Article comparisonArticle(const Comparison& comparison, Message subtitle);

} // namespace steelyard
