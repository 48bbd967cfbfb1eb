#include "core/analysis/equipment/activity_answers.h"

#include "core/analysis/equipment/activity_report.h"
#include "core/analysis/equipment/item_file.h"
#include "core/analysis/equipment/no_drop.h"
#include "core/support/numbers.h"

namespace steelyard::equipment {
namespace {

HourlyFinds exactFinds(const Content& content, const DropPlan& plan, const Yield& hour) {
    HourlyFinds finds{.items = {plan.itemsPerHour},
                      .matches = {hour.matches},
                      .luckyOpenings = {hour.some},
                      .bases = std::vector<Rate>(content.bases.size()),
                      .rarities = std::vector<Rate>(content.rarities.size())};
    for (const ItemSource::Drop& drop : plan.items.drops) {
        finds.bases[drop.base.index].perHour += plan.itemsPerHour * drop.chance;
        if (drop.rarity) {
            finds.rarities[drop.rarity.index].perHour += plan.itemsPerHour * drop.chance;
        }
    }
    return finds;
}

Result reportPlay(const Content& content, const ItemQuestion& question, const Stints& stints, Message preface,
                  const Run& run) {
    const PlayedActivity played = playActivity(content, stints, question.conditions, run);
    Result result = reportActivity(content, question, stints.dropper().plan(), played.perItem, played.perHour);
    result.findings.insert(result.findings.begin(),
                           std::move(preface).arg(roundedText(played.perHour.hoursPlayed),
                                                  roundedText(static_cast<double>(played.perItem.trials))));
    return result;
}

} // namespace

Result activityOdds(const Content& content, const ItemQuestion& question, const Options& options, const Run& run) {
    if (options.has("by-level")) {
        throw UsageError(Core::tr("--by-level does not go with --activity; use sweep over activities.%1.level")
                             .arg(question.activity->id));
    }
    DropPlan plan = planDrops(content, *question.activity);
    if (auto odds = exactOdds(content, plan.items, question.conditions, Budget(oddsBudget, [&] { run.checkStop(); }))) {
        const DropYields yields(plan, odds->dropMatches);
        Result result =
            reportActivity(content, question, plan, {std::move(*odds)}, exactFinds(content, plan, yields.hour));
        addDropTables(content, question, plan, yields, result);
        return result;
    }
    const Dropper dropper(content, std::move(plan));
    const PlayLimit limit{.hours = std::min(4e6 / dropper.plan().itemsPerHour, 1e8 / dropper.rollsPerHour())};
    return reportPlay(content, question, Stints(dropper, limit, options.whole("seed")),
                      Core::tr("An exact answer would take too long, so this is sampled from %1 hours and %2 items."),
                      run);
}

Result rollActivity(const Content& content, const ItemQuestion& question, const Options& options, const Run& run) {
    const Activity& activity = *question.activity;
    const Dropper dropper(content, activity);
    if (dropper.roller() == nullptr) {
        throw Error(Core::tr("%1 drops no items: %2").arg(activity.id, whyNoItems(content, dropper.plan())),
                    {"activities", activity.id});
    }
    if (options.has("hours") && options.has("count")) {
        throw UsageError(Core::tr("--hours and --count both say how long to play; choose one"));
    }
    const PlayLimit limit =
        options.has("hours") ? PlayLimit{.hours = options.number("hours")} : PlayLimit{.items = itemsToRoll(options)};
    const Stints stints(dropper, limit, options.whole("seed"));
    if (options.has("items")) {
        writeItems(options.text("items"), content, stints, run);
    }
    return reportPlay(content, question, stints,
                      Core::tr("Hours played: %2, from seed %1. Items found: %3.").arg(options.whole("seed")), run);
}

} // namespace steelyard::equipment
