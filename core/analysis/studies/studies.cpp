#include "core/analysis/studies/studies.h"

#include "core/analysis/wanted_metrics.h"
#include "core/document/file_names.h"
#include "core/script/script.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <mutex>
#include <span>
#include <utility>

namespace steelyard {
namespace {

using Purpose = StudyRequest::Purpose;

/// A report charts a metric over so many combinations. Of more, it shows a line for each and one in full.
constexpr std::size_t mostKeptWhole = 60;

bool isFor(const Study& study, Purpose purpose) {
    if (purpose == Purpose::Compare) {
        return study.script.empty();
    }
    return purpose == Purpose::Show || !study.expect.empty() || !study.script.empty();
}

std::vector<const Study*> chosenStudies(const Records<Study>& studies, const StudyRequest& request) {
    std::vector<bool> wanted(studies.size(), request.only.empty());
    for (const std::string& filter : request.only) {
        const Ref<Study> exact = studies.find(filter);
        bool found = false;
        for (const Study& study : studies) {
            const std::string pattern = '*' + filter + '*';
            if (exact ? studies.refOf(study) == exact
                      : matchesWildcard(pattern, study.id) || matchesWildcard(pattern, study.name)) {
                wanted[studies.refOf(study).index] = found = true;
            }
        }
        if (!found) {
            throw UsageError(withNearest(Core::tr("--only: no study matches '%1'").arg(filter), filter, studies.ids()));
        }
    }
    std::vector<const Study*> chosen;
    for (const Study& study : studies) {
        if (wanted[studies.refOf(study).index] && isFor(study, request.purpose)) {
            chosen.push_back(&study);
        }
    }
    return chosen;
}

/// The study's what-ifs for `side`, whose own variant of that ID comes first if it has one.
Assignments whatIfOf(const Study& study, const Pack& pack, const Pack& side) {
    Assignments all;
    if (study.variant) {
        const Variant& variant = pack.content().variants[study.variant];
        const auto& theirs = side.content().variants;
        const WhatIf& set = theirs.find(variant.id) ? theirs[theirs.find(variant.id)].set : variant.set;
        all.assign(set.begin(), set.end());
    }
    all.insert(all.end(), study.set.begin(), study.set.end());
    return all;
}

std::vector<std::string> valuesOf(const Pack& pack, const OptionSpec& spec, const std::vector<std::string>& given) {
    std::vector<std::string> values;
    for (const std::string& value : given) {
        const Value* section = sameId(value, "all") ? pack.root().child(sectionOf(spec)) : nullptr;
        std::ranges::move(section != nullptr ? section->childSteps() : std::vector{value}, std::back_inserter(values));
    }
    if (values.empty()) {
        throw Error(Core::tr("for_each has no value of '%1' to repeat the study for").arg(spec.name));
    }
    return values;
}

/// `made` counts those of all the studies.
std::vector<StudyOutcome> combinationsOf(const Study& study, const Pack& pack, StudyOutcome plain,
                                         std::atomic<std::size_t>& made) {
    std::vector<StudyOutcome> all{std::move(plain)};
    for (const auto& [name, given] : study.forEach) {
        const OptionSpec& spec = findOption(findAnalysis(study.run).options, name);
        const std::vector<std::string> values = valuesOf(pack, spec, given);
        const std::size_t added = all.size() * (values.size() - 1);
        if (made.fetch_add(added) + added >= limits::studyCombinations) {
            made -= added;
            throw Error(Core::tr("for_each makes more than %1 combinations, counting those of all studies")
                            .arg(roundedText(limits::studyCombinations)));
        }
        for (const StudyOutcome& sofar : std::exchange(all, {})) {
            for (const std::string& value : values) {
                StudyOutcome& next = all.emplace_back(sofar);
                spec.repeats ? next.query.options.add(name, value) : next.query.options.set(name, value);
                next.combination += fmt::format("{}{}={}", sofar.combination.empty() ? "" : ", ", name, value);
            }
        }
    }
    for (StudyOutcome& outcome : all) {
        outcome.combinations = all.size();
    }
    return all;
}

/// Leaves the first finding, which stands for the outcome in a list.
void dropResults(StudyOutcome& outcome) {
    std::vector<Message> findings = std::move(outcome.result.findings);
    findings.resize(std::min<std::size_t>(findings.size(), 1));
    outcome.result = {.method = outcome.result.method, .findings = std::move(findings)};
    outcome.before.reset();
}

/// A study with its what-ifs applied, which all its combinations share.
struct Setting {
    const Study* study = nullptr;
    /// Null in a study that has no `for_each`, until its turn comes: a pack for every study would fill the memory.
    PackPtr now;
    /// Null if there is nothing to compare with.
    PackPtr before;
    std::vector<StudyOutcome> outcomes;
};

class StudyRunner {
public:
    StudyRunner(const Pack& pack, const StudyRequest& request) : pack_(pack), request_(request) {}

    [[nodiscard]] Setting prepare(const Study& study) const {
        Setting setting{&study};
        StudyOutcome plain{.study = study, .query = {study.run}, .whatIf = whatIfOf(study, pack_, pack_)};
        if (request_.seed) {
            plain.query.options.set("seed", std::to_string(*request_.seed));
        }
        for (const auto& [name, values] : study.with) {
            for (const std::string& value : values) {
                sameId(name, "seed") ? plain.query.options.set(name, value) : plain.query.options.add(name, value);
            }
        }
        if (!study.forEach.empty()) {
            applyWhatIf(setting, plain);
        }
        if (setting.now) {
            plain.failure = failureOf(study, [&] {
                if (!study.script.empty()) {
                    throw Error(Core::tr("for_each needs 'run'; a script has loops of its own"));
                }
                setting.outcomes = combinationsOf(study, *setting.now, plain, combinations_);
            });
        }
        return setting.outcomes.empty() ? Setting{.study = &study, .outcomes = {std::move(plain)}} : std::move(setting);
    }

    void applyWhatIf(Setting& setting, StudyOutcome& outcome) const {
        const Study& study = *setting.study;
        outcome.failure = failureOf(study, [&] { setting.now = changed(pack_, outcome.whatIf); });
        if (!outcome.failure && compares(study)) {
            const Pack& against = *request_.against;
            failureOf(study, [&] { setting.before = changed(against, whatIfOf(study, pack_, against)); });
        }
    }

    /// Whether the verdicts are all that is read of the outcome.
    [[nodiscard]] bool isOnlyJudged(const StudyOutcome& outcome) const {
        return request_.purpose == Purpose::Check ||
               (request_.purpose == Purpose::Show && outcome.combinations > mostKeptWhole);
    }

    void complete(const Setting& setting, StudyOutcome& outcome, bool onlyJudged, const Run& run) const {
        const Study& study = *setting.study;
        const auto start = std::chrono::steady_clock::now();
        const auto answer = [&, wanted =
                                    onlyJudged ? judgedMetrics(study) : std::vector<std::string>{}](const Pack& pack) {
            return analyseFor(wanted, study.run, pack.content(), outcome.query.options, run);
        };
        if (setting.before) {
            failureOf(study, [&] { outcome.before = answer(*setting.before); });
        }
        if (!outcome.failure && !study.script.empty()) {
            runTest(setting, outcome, run);
        } else if (!outcome.failure) {
            outcome.failure = failureOf(study, [&] { outcome.result = answer(*setting.now); });
        }
        if (!outcome.failure) {
            // To a revision that cannot answer, every metric is new.
            const Result nothing;
            const Result* before = outcome.before ? &*outcome.before : &nothing;
            std::ranges::move(judgeStudy(pack_, study, outcome.result, request_.against ? before : nullptr),
                              std::back_inserter(outcome.verdicts));
        }
        outcome.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }

    void countFigures(const StudyOutcome& outcome) const {
        std::size_t figures = outcome.result.metrics.size();
        for (const Table& table : outcome.result.tables) {
            figures += table.rows.size() * table.columns.size();
        }
        figures_ += figures * (outcome.before ? 2 : 1) + outcome.verdicts.size();
        if (figures_ > limits::studyFigures) {
            throw Error(Core::tr("the studies' results pass the limit of %1 figures in memory; run fewer at once")
                            .arg(roundedText(limits::studyFigures)),
                        {"studies", outcome.study.id});
        }
    }

private:
    static PackPtr changed(const Pack& pack, const Assignments& whatIf) {
        return whatIf.empty() ? PackPtr(PackPtr(), &pack) : withAssignments(pack, whatIf);
    }

    /// None if the study may get no verdict, and so be listed by its first finding.
    [[nodiscard]] std::vector<std::string> judgedMetrics(const Study& study) const {
        const auto isBound = [](const Expectation& bounds) { return bounds.min || bounds.max || bounds.equals; };
        if (request_.purpose != Purpose::Check && std::ranges::none_of(study.expect | std::views::values, isBound)) {
            return {};
        }
        const auto names = study.expect | std::views::keys;
        return {names.begin(), names.end()};
    }

    [[nodiscard]] bool compares(const Study& study) const {
        return request_.against && study.script.empty() &&
               (request_.purpose != Purpose::Check ||
                std::ranges::any_of(study.expect, [](const auto& entry) { return entry.second.change.has_value(); }));
    }

    std::optional<Diagnostic> failureOf(const Study& study, const std::function<void()>& work) const {
        try {
            work();
            return std::nullopt;
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            return pack_.locate({error.path().empty() ? Path{"studies", study.id} : error.path(), error.message()});
        }
    }

    void runTest(const Setting& setting, StudyOutcome& outcome, const Run& run) const {
        const Options& options = outcome.query.options;
        const auto seed = parseNumber(options.has("seed") ? options.text("seed") : "1");
        const Path path{"studies", setting.study->id};
        if (options.values().size() > (options.has("seed") ? 1 : 0) || !seed || *seed < 0 || *seed > 1e15) {
            outcome.failure =
                pack_.locate({path / "with", Core::tr("a script takes only a 'seed', which is a whole number")});
            return;
        }
        const ScriptCall call{.file = pack_.sources().folder / pathFromUtf8(setting.study->script),
                              .seed = static_cast<std::uint64_t>(*seed),
                              .text = pack_.sources().script(setting.study->script)};
        ScriptOutcome ran = runScript(*setting.now, call, run);
        outcome.printed = std::move(ran.output);
        if (ran.passed) {
            outcome.verdicts.push_back(
                {Mark::Passed, Core::tr("The script passed; assertions made: %1.").arg(ran.assertions), path});
        } else {
            outcome.failure = {
                {path, std::move(ran.message)}, std::nullopt, std::move(ran.file), {std::max(ran.line, 1)}};
        }
    }

    const Pack& pack_;
    const StudyRequest& request_;
    mutable std::atomic<std::size_t> combinations_ = 0;
    mutable std::atomic<std::size_t> figures_ = 0;
};

} // namespace

Mark StudyOutcome::mark() const {
    if (failure || verdicts.empty()) {
        return failure ? Mark::Failed : Mark::None;
    }
    return std::ranges::max_element(verdicts, {}, &Verdict::mark)->mark;
}

std::string StudyOutcome::title() const {
    return combination.empty() ? study.label() : fmt::format("{} ({})", study.label(), combination);
}

std::string StudyOutcome::key() const {
    return combination.empty() ? study.id : fmt::format("{} ({})", study.id, combination);
}

std::vector<StudyOutcome> runStudies(const Pack& pack, const StudyRequest& request, const Run& run) {
    const StudyRunner runner(pack, request);
    const std::vector<const Study*> studies = chosenStudies(pack.content().studies, request);
    std::vector<Setting> settings(studies.size());
    run.partOf(1).forEach(studies.size(), [&](std::size_t index, const Run& /*part*/) {
        settings[index] = runner.prepare(*studies[index]);
    });
    std::vector<StudyOutcome> outcomes;
    std::vector<const Setting*> owners;
    for (Setting& setting : settings) {
        std::ranges::move(setting.outcomes, std::back_inserter(outcomes));
        owners.resize(outcomes.size(), &setting);
    }
    std::mutex telling;
    run.forEach(outcomes.size(), [&](std::size_t index, const Run& part) {
        StudyOutcome& outcome = outcomes[index];
        if (request.skips && request.skips(outcome)) {
            return;
        }
        Setting setting{owners[index]->study, owners[index]->now, owners[index]->before};
        if (!setting.now && !outcome.failure) {
            runner.applyWhatIf(setting, outcome);
        }
        runner.complete(setting, outcome, runner.isOnlyJudged(outcome), part);
        if (request.onOutcome) {
            const std::scoped_lock lock(telling);
            request.onOutcome(index, outcome);
        }
        if (request.purpose != Purpose::Show || runner.isOnlyJudged(outcome)) {
            dropResults(outcome);
        }
        runner.countFigures(outcome);
    });
    for (std::size_t first = 0; request.purpose == Purpose::Show && first < outcomes.size();
         first += outcomes[first].combinations) {
        const auto group = std::span(outcomes).subspan(first, outcomes[first].combinations);
        if (StudyOutcome& shown = *std::ranges::max_element(group, {}, &StudyOutcome::mark);
            runner.isOnlyJudged(shown)) {
            shown.verdicts.clear();
            runner.complete(*owners[first], shown, false, run.partOf(1));
        }
    }
    return outcomes;
}

Result studiesResult(const std::vector<StudyOutcome>& outcomes) {
    const auto count = [&](Mark mark) {
        return static_cast<double>(std::ranges::count(outcomes, mark, &StudyOutcome::mark));
    };
    const double passed = count(Mark::Passed) + count(Mark::Warning);
    Message summary = Core::tr("%1 passed, %2 failed").arg(passed, count(Mark::Failed));
    if (count(Mark::Warning) > 0) {
        summary = Core::tr("%1, %2 with a warning").arg(std::move(summary), count(Mark::Warning));
    }
    if (count(Mark::None) > 0) {
        summary = Core::tr("%1, %2 not judged").arg(std::move(summary), count(Mark::None));
    }
    Table table{"studies",
                Core::tr("Studies"),
                {{"study", Core::tr("Study")}, {"mark", Core::tr("Outcome")}, {"verdict", Core::tr("Verdict")}}};
    for (const StudyOutcome& outcome : outcomes) {
        const auto worst = std::ranges::find(outcome.verdicts, outcome.mark(), &Verdict::mark);
        const Message why = worst != outcome.verdicts.end() ? worst->text : Message();
        table.rows.push_back(
            {outcome.key(), Phrase(labelOf(outcome.mark())), Phrase(outcome.failure ? outcome.failure->message : why)});
    }
    return {.findings = {Core::tr("Studies: %1.").arg(std::move(summary))},
            .metrics = {{"passed", passed},
                        {"failed", count(Mark::Failed)},
                        {"warnings", count(Mark::Warning)},
                        {"unjudged", count(Mark::None)}},
            .tables = {std::move(table)}};
}

} // namespace steelyard
