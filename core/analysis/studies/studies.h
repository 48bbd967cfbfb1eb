#pragma once

// Runs a pack's saved questions, for `check`, the dashboard, the report and comparisons.

#include "core/analysis/query.h"
#include "core/analysis/studies/verdicts.h"
#include "core/analysis/studies/what_if.h"

#include <functional>

namespace steelyard {

/// A study, or one combination of its `for_each`, once it has run.
struct StudyOutcome {
    /// The study's ID, name and notes.
    Named study;
    /// "base=axe, level=40", or empty.
    std::string combination;
    /// Its analysis is empty for a script.
    Query query;
    /// Those of its variant, then its own.
    Assignments whatIf;
    /// How many outcomes its study has.
    std::size_t combinations = 1;

    /// In a study of many combinations, only the first with the worst mark has a whole one.
    Result result;
    /// The same question put to StudyRequest::against, where that could answer it.
    std::optional<Result> before;
    std::vector<Verdict> verdicts;
    /// Why there is no result, or how its script failed.
    std::optional<Diagnostic> failure;
    /// What its script printed.
    std::string printed;
    double seconds = 0;

    /// The worst of its verdicts. Mark::None if nothing was judged.
    [[nodiscard]] Mark mark() const;
    /// The study's name, and the combination.
    [[nodiscard]] std::string title() const;
    /// The study's ID, and the combination.
    [[nodiscard]] std::string key() const;
};

struct StudyRequest {
    enum class Purpose {
        /// Every study, with its result.
        Show,
        /// Those with `expect` or `script`. Results are dropped once they are judged.
        Check,
        /// Those with `run`, each with `before`. Results are dropped once `onOutcome` has heard of them.
        Compare
    };

    Purpose purpose = Purpose::Show;
    /// Each is an ID, or else part of an ID or a name, with `*` for any text. Empty for all.
    std::vector<std::string> only;
    /// The earlier revision, for `change` and for comparing.
    PackPtr against;
    /// For the studies that give none.
    std::optional<std::int64_t> seed;
    /// Hears of each outcome when it is ready, with its final position: from any thread, but from one at a time.
    std::function<void(std::size_t index, const StudyOutcome&)> onOutcome;
    /// Picks outcomes that are only listed: they are not run, and nobody hears of them.
    std::function<bool(const StudyOutcome&)> skips;
};

/// In parallel, on a pack without errors; the outcomes are by ID. What goes wrong in a study is its `failure`.
/// Throws Cancelled, and UsageError if a filter matches no study.
std::vector<StudyOutcome> runStudies(const Pack& pack, const StudyRequest& request, const Run& run = {});

/// A row for each study, with the metrics `passed`, `failed`, `warnings` and `unjudged`.
Result studiesResult(const std::vector<StudyOutcome>& outcomes);

} // namespace steelyard
