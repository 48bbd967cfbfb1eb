#include "core/analysis/equipment/analyses.h"
#include "core/analysis/equipment/spoken.h"
#include "core/analysis/equipment/upgrade_hours.h"
#include "core/analysis/wanted_metrics.h"
#include "core/pack/content.h"
#include "core/support/numbers.h"

#include <cmath>

namespace steelyard::equipment {
namespace {

TrackClimb climbAlong(const steelyard::Content& pack, const UpgradeTrack& track, int from, int to, const Run& run) {
    TrackClimb climb{AttemptRules(track), from, to};
    const Climb plan = planClimb(climb.rules, from, to, 0, [&] { run.checkStop(); });
    const auto totalsOf = [&](std::size_t measure) {
        const std::vector<Expenses::Moments> moments = plan.expenses.moments(measure);
        std::vector<Expenses::Moments> totals;
        for (const Expenses::Amount total : plan.totals) {
            if (!std::isfinite(moments[total].variance) || !(moments[total].mean < 1e150)) {
                throw Error(Core::tr("level %1 of %2 cannot be passed in practice: the cost is too large to count")
                                .arg(from + std::ssize(totals) - 1, track.id),
                            {"upgrades", track.id});
            }
            totals.push_back(moments[total]);
        }
        return totals;
    };
    climb.outlays.push_back({"attempts", Core::tr("Attempts"), Climb::attempts, totalsOf(Climb::attempts)});
    for (std::size_t measure = Climb::firstCurrency; const std::string& currency : climb.rules.currencies()) {
        const auto& resource = pack.colony.resources[pack.colony.resources.find(currency)];
        climb.outlays.push_back({"cost." + resource.id, resource.label(), measure, totalsOf(measure)});
        ++measure;
    }
    climb.destroyed = totalsOf(Climb::destroyed);
    for (int level = from; level < to; ++level) {
        climb.firstAttempts.push_back(climb.rules.attempt(level));
    }
    return climb;
}

/// The chosen track first, then those to compare it with, as far as each goes.
std::vector<TrackClimb> readClimbs(const steelyard::Content& pack, const Options& options, const Run& run) {
    const Records<UpgradeTrack>& tracks = pack.equipment.upgrades;
    const UpgradeTrack& track = tracks[options.record("track", tracks)];
    const int from = static_cast<int>(options.whole("from"));
    const int to = options.has("to") ? static_cast<int>(options.whole("to")) : track.maxLevel;
    if (std::max(from, to) > track.maxLevel) {
        throw UsageError(Core::tr("%1 goes up to level %2, not %3").arg(track.id, track.maxLevel, std::max(from, to)));
    }
    if (from > to) {
        throw UsageError(Core::tr("--from is %1, which is above the --to of %2").arg(from, to));
    }
    std::vector<TrackClimb> climbs;
    climbs.push_back(climbAlong(pack, track, from, to, run));
    for (const std::string& id : options.all("compare")) {
        const UpgradeTrack& other = tracks[Options::find("compare", id, tracks)];
        const int end = options.has("to") ? std::min(to, other.maxLevel) : other.maxLevel;
        climbs.push_back(climbAlong(pack, other, std::min(from, end), end, run));
    }
    return climbs;
}

void addMeans(const TrackClimb& climb, Result& result) {
    Table totals{"totals",
                 Core::tr("Totals"),
                 {{"measure", Core::tr("Spent")}, {"mean", Core::tr("Mean")}, {"sd", Core::tr("Standard deviation")}}};
    for (const Outlay& outlay : climb.outlays) {
        const Expenses::Moments& total = outlay.totals.back();
        result.metrics.push_back({outlay.key + ".mean", total.mean});
        result.metrics.push_back({outlay.key + ".sd", std::sqrt(total.variance)});
        totals.rows.push_back({outlay.key.substr(outlay.key.find('.') + 1), total.mean, std::sqrt(total.variance)});
    }
    result.tables.push_back(std::move(totals));
    result.findings.push_back(
        Core::tr("%1, from level %2 to %3, takes %4 attempts on average.")
            .arg(climb.rules.track().label(), climb.from, climb.to, spokenNumber(result.number("attempts.mean"))));
    const Expenses::Moments& destroyed = climb.destroyed.back();
    result.metrics.push_back({"destroyed.mean", destroyed.mean});
    result.metrics.push_back({"destroyed.never", destroyed.zero, Unit::Chance});
    if (destroyed.mean > 0) {
        result.findings.push_back(Core::tr("%1 of players lose at least one item, and the mean loss is %2.")
                                      .arg(percentText(destroyed.some), spokenNumber(destroyed.mean)));
    }
}

void addLevels(const TrackClimb& climb, Result& result) {
    Table table{"levels",
                Core::tr("Levels"),
                {{"level", Core::tr("From")}, {"to", Core::tr("To")}, {"success", Core::tr("Success"), Unit::Chance}}};
    const std::span currencies = std::span(climb.outlays).subspan(1);
    for (const Outlay& currency : currencies) {
        table.columns.push_back({currency.key, Core::tr("%1 an attempt").arg(currency.label)});
    }
    for (const Outlay& outlay : climb.outlays) {
        table.columns.push_back({"total." + outlay.key, Core::tr("%1 so far").arg(outlay.label)});
    }
    for (int level = climb.from; const Attempt& attempt : climb.firstAttempts) {
        const std::string prefix = "level." + std::to_string(level) + '.';
        result.metrics.push_back({prefix + "success", attempt.success, Unit::Chance});
        std::vector<Datum> row{static_cast<double>(level), level + 1.0, attempt.success};
        for (std::size_t index = 0; index < currencies.size(); ++index) {
            result.metrics.push_back({prefix + currencies[index].key, attempt.cost[index]});
            row.emplace_back(attempt.cost[index]);
        }
        ++level;
        for (const Outlay& outlay : climb.outlays) {
            row.emplace_back(outlay.totals[level - climb.from].mean);
        }
        table.rows.push_back(std::move(row));
    }
    result.tables.push_back(std::move(table));
}

Metric boundedMetric(std::string name, const Bounded& found, Unit unit) {
    return {std::move(name), found.value, unit,
            found.low < found.high ? std::optional(Interval{found.low, found.high}) : std::nullopt};
}

void addPercentiles(const TrackClimb& climb, const DistributionOf& distributionOf, Result& result) {
    Table& totals = result.tables.front();
    std::vector<Distribution> distributions;
    distributions.reserve(climb.outlays.size());
    for (const Outlay& outlay : climb.outlays) {
        distributions.push_back(distributionOf(outlay, climb.to - climb.from));
    }
    for (const int percent : {50, 90, 99}) {
        const std::string name = 'p' + std::to_string(percent);
        totals.columns.push_back({name, name});
        for (std::size_t index = 0; index < distributions.size(); ++index) {
            const Bounded found = distributions[index].percentile(percent / 100.0);
            result.metrics.push_back(boundedMetric(climb.outlays[index].key + '.' + name, found, Unit::Number));
            totals.rows[index].emplace_back(found.value);
        }
    }
}

void describePercentiles(const TrackClimb& climb, const DistributionOf& distributionOf, Result& result) {
    result.charts.insert(result.charts.begin(), bandChart(climb, distributionOf, result));
    for (const Outlay& outlay : climb.costs()) {
        const auto text = [&](const char* figure) { return spokenNumber(result.number(outlay.key + figure)); };
        result.findings.push_back(
            Core::tr("%1: half of all players need up to about %2, but one in ten needs more than "
                     "%3, and one in a hundred more than %4.")
                .arg(outlay.label, text(".p50"), text(".p90"), text(".p99")));
        if (auto chart = budgetChart(outlay, distributionOf(outlay, climb.to - climb.from), result)) {
            result.charts.push_back(std::move(*chart));
        }
    }
}

void addWithinBudget(const TrackClimb& climb, const DistributionOf& distributionOf, const std::string& text,
                     Result& result) {
    const std::vector<std::string> parts = split(text, '=');
    const auto limit = parts.size() == 2 ? parseNumber(parts[1]) : std::nullopt;
    if (!limit || *limit < 0 || *limit > 1e150) {
        throw UsageError(Core::tr("--budget takes CURRENCY=AMOUNT or attempts=NUMBER, not '%1'").arg(text));
    }
    std::vector<std::string> known{"attempts"};
    known.insert(known.end(), climb.rules.currencies().begin(), climb.rules.currencies().end());
    const auto found = std::ranges::find_if(known, [&](const std::string& id) { return sameId(id, parts[0]); });
    if (found == known.end()) {
        throw UsageError(
            withNearest(Core::tr("--budget: %1 costs no '%2'").arg(climb.rules.track().id, parts[0]), parts[0], known));
    }
    const Outlay& outlay = climb.outlays[found - known.begin()];
    const Bounded chance = distributionOf(outlay, climb.to - climb.from).chanceWithin(*limit);
    result.metrics.push_back(boundedMetric(outlay.key + ".within_budget", chance, Unit::Chance));
    result.findings.push_back(Core::tr("%1: %2 of players finish within %3.")
                                  .arg(outlay.label, percentText(chance.value), roundedText(*limit)));
}

bool wantsPercentiles(const Options& options) {
    const std::string& answer = options.text("percentiles");
    const bool yes = sameId(answer, "yes") || sameId(answer, "true");
    if (!yes && !sameId(answer, "no") && !sameId(answer, "false")) {
        throw UsageError(Core::tr("--percentiles takes yes or no, not '%1'").arg(answer));
    }
    const WantedMetrics wanted(options);
    return yes && (wanted.mayEndWith(".p50") || wanted.mayEndWith(".p90") || wanted.mayEndWith(".p99"));
}

void addDistributions(TrackClimb& climb, const std::optional<ClimbHours>& hours, const Options& options, const Run& run,
                      Result& result) {
    const auto poll = [&] { run.checkStop(); };
    const Climb plan = planClimb(climb.rules, climb.from, climb.to, 1e-14, poll);
    const DistributionOf distributionOf = [&](const Outlay& outlay, int levels) {
        return Distribution(plan.expenses, plan.totals[levels], outlay.measure, outlay.totals[levels], poll);
    };
    if (wantsPercentiles(options)) {
        addPercentiles(climb, distributionOf, result);
        if (!WantedMetrics(options).areAllThatIsRead()) {
            describePercentiles(climb, distributionOf, result);
        }
    }
    if (hours) {
        hours->addMeans(result);
        if (wantsPercentiles(options)) {
            hours->addPercentiles(distributionOf, result);
        }
    }
    for (const std::string& budget : options.all("budget")) {
        addWithinBudget(climb, distributionOf, budget, result);
    }
}

Result answerUpgrade(const steelyard::Content& pack, const Options& options, const Run& run) {
    std::vector<TrackClimb> climbs = readClimbs(pack, options, run);
    TrackClimb& climb = climbs.front();
    std::optional<ClimbHours> hours;
    if (const Records<Activity>& activities = pack.equipment.activities; options.has("activity")) {
        hours.emplace(climb, activities[options.record("activity", activities)]);
    }
    Result result{.charts = {totalCostChart(climb), successChart(climb), attemptCostChart(climb)}};
    addMeans(climb, result);
    addLevels(climb, result);
    if (std::optional<Chart> chart = powerChart(climb)) {
        result.charts.push_back(std::move(*chart));
    }
    if (wantsPercentiles(options) || options.has("budget")) {
        addDistributions(climb, hours, options, run, result);
    } else if (hours) {
        hours->addMeans(result);
    }
    if (climbs.size() > 1) {
        result.charts.insert(result.charts.begin(), tracksChart(climbs));
    }
    return result;
}

} // namespace

Analysis upgradeAnalysis() {
    using Kind = OptionSpec::Kind;
    return {
        "upgrade",
        Core::tr("What an upgrade costs, for the average player and for the unlucky one"),
        "--track classic --to 10",
        {
            {.name = "track", .placeholder = "TRACK", .help = Core::tr("The upgrade track"), .mentions = "{upgrades}"},
            {.name = "from",
             .kind = Kind::Whole,
             .placeholder = "N",
             .help = Core::tr("The level to start at"),
             .fallback = "0",
             .max = 1e9},
            {.name = "to",
             .kind = Kind::Whole,
             .placeholder = "N",
             .help = Core::tr("The level to reach; left out, the track's highest"),
             .max = 1e9},
            {.name = "activity",
             .placeholder = "ACTIVITY",
             .help = Core::tr("Also give the hours that its income takes to pay for it"),
             .mentions = "{activities}"},
            {.name = "budget",
             .placeholder = "CURRENCY=AMOUNT",
             .help = Core::tr("Also give the chance of finishing with this much"),
             .mentions = "{resources}=",
             .repeats = true},
            {.name = "compare",
             .placeholder = "TRACK",
             .help = Core::tr("Another track to chart beside it"),
             .mentions = "{upgrades}",
             .repeats = true},
            {.name = "percentiles",
             .placeholder = "yes|no",
             .help = Core::tr("Whether to work out percentiles, which take most of the time"),
             .fallback = "yes"},
        },
        {"cost.{resources}", "level.*.cost.{resources}"},
        answerUpgrade};
}

} // namespace steelyard::equipment
