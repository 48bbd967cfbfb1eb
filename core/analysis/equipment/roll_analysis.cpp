#include "core/analysis/equipment/activity_answers.h"
#include "core/analysis/equipment/analyses.h"
#include "core/analysis/equipment/item_file.h"
#include "core/analysis/equipment/odds_report.h"
#include "core/pack/content.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

namespace steelyard::equipment {
namespace {

Result answerRoll(const steelyard::Content& pack, const Options& options, const Run& run) {
    const Content& content = pack.equipment;
    const ItemQuestion question = readItemQuestion(content, options);
    if (question.activity) {
        return rollActivity(content, question, options, run);
    }
    if (options.has("hours")) {
        throw UsageError(Core::tr("--%1 needs --activity").arg("hours"));
    }
    const ItemSource source = sourceOf(content, question.request);
    const Roller roller(content, source);
    const SamplingPlan plan{itemsToRoll(options), static_cast<std::uint64_t>(options.whole("seed"))};

    // Writing is far slower than rolling, so the file gets the same items rolled once more, in order.
    if (options.has("items")) {
        writeItems(options.text("items"), content, source, roller, plan, run);
    }
    Result result = reportOdds(content, question, source,
                               sampleOdds(content, {&roller, 1}, question.conditions, plan, run).front());
    result.findings.insert(
        result.findings.begin(),
        Core::tr("Items rolled: %1, from seed %2.").arg(roundedText(static_cast<double>(plan.count)), plan.seed));
    return result;
}

} // namespace

Analysis rollAnalysis() {
    Analysis roll{"roll",
                  Core::tr("Roll items or play an activity, and count what the items have"),
                  "--base ember_blade --level 40 --rarity rare --count 100000",
                  itemOptions(),
                  itemMetricMentions(),
                  answerRoll};
    roll.options.push_back({.name = "count",
                            .kind = OptionSpec::Kind::Whole,
                            .placeholder = "N",
                            .help = Core::tr("How many items to roll; left out, 100,000"),
                            .min = 1,
                            .max = limits::itemsRolled});
    roll.options.push_back({.name = "hours",
                            .kind = OptionSpec::Kind::Number,
                            .placeholder = "HOURS",
                            .help = Core::tr("With --activity, play for so long, in place of --count"),
                            .min = 1e-6});
    roll.options.push_back(
        {.name = "items",
         .kind = OptionSpec::Kind::File,
         .placeholder = "FILE",
         .help = Core::tr("Write every item with its share code: as JSON lines to a .jsonl file, or else as CSV")});
    return roll;
}

} // namespace steelyard::equipment
