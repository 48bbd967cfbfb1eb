#include "core/analysis/equipment/activity_answers.h"
#include "core/analysis/equipment/analyses.h"
#include "core/analysis/equipment/odds_report.h"
#include "core/analysis/equipment/series.h"
#include "core/pack/content.h"
#include "core/support/numbers.h"

#include <cmath>
#include <limits>
#include <numeric>
#include <set>

namespace steelyard::equipment {
namespace {

/// The levels up to `top` at which the odds can differ from those of the level below, and `top` itself.
std::vector<int> turningLevels(const Content& content, const ItemRequest& request, int top) {
    std::set<int> levels{1, top};
    const auto addSpan = [&](int first, std::optional<int> last) {
        levels.insert({std::clamp(first, 1, top), std::min(last.value_or(top), top - 1) + 1});
    };
    const auto kind = request.base ? std::optional(BaseKind(content, content.bases[request.base])) : std::nullopt;
    for (const Affix& affix : content.affixes) {
        for (const Tier& tier : affix.tiers) {
            if (!kind ||
                (obstacleOn(content, affix, *kind) == Obstacle::None && tierWeight(content, affix, tier, *kind) > 0)) {
                addSpan(tier.level, tier.maxLevel);
            }
        }
    }
    for (int index = 0; !request.base && index < content.bases.size(); ++index) {
        const Base& base = content.bases.items[index];
        addSpan(base.dropLevel.value_or(base.level), base.maxDropLevel);
    }
    const auto followsLevel = [](const Rarity& rarity) { return rarity.weight.reads("level"); };
    for (int level = 1; !request.rarity && level < top && std::ranges::any_of(content.rarities, followsLevel);
         ++level) {
        levels.insert(level);
    }
    return {levels.begin(), levels.end()};
}

/// The odds at each level, or none where nothing drops. From the first that is too much work on, they are sampled.
/// After the first, they hold only what the chart by level shows.
std::vector<std::optional<FoundOdds>> oddsAtLevels(const Content& content, ItemQuestion question, KindWeights& weights,
                                                   const std::vector<int>& levels, std::uint64_t seed, const Run& run) {
    std::vector<std::optional<FoundOdds>> all(levels.size());
    std::vector<Roller> rollers;
    std::vector<std::size_t> sampled;
    using enum OddsFinder::Part;
    OddsFinder finder(content, question.conditions);
    const OddsFinder::Part charted = question.conditions.empty() ? Affixes : Match;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        run.report(rollers.empty() ? static_cast<double>(index) / static_cast<double>(levels.size()) : 0);
        question.request.level = levels[index];
        ItemSource source = sourceOf(content, question.request, weights);
        if (source.drops.empty()) {
            continue;
        }
        const Budget budget(oddsBudget, [&] { run.checkStop(); });
        if (auto exact = rollers.empty() ? finder.find(source, budget, index == 0 ? All : charted) : std::nullopt) {
            all[index] = {std::move(*exact)};
        } else {
            rollers.emplace_back(content, std::move(source));
            sampled.push_back(index);
        }
    }
    if (!rollers.empty()) {
        const SamplingPlan plan{std::max<std::int64_t>(4'000'000 / std::ssize(rollers), itemsPerBlock), seed};
        for (auto index = sampled.begin();
             FoundOdds & found : sampleOdds(content, rollers, question.conditions, plan, run)) {
            all[*index++] = std::move(found);
        }
    }
    return all;
}

/// The affixes whose chance moves most with the level.
std::vector<int> liveliestAffixes(const Content& content, std::span<const std::optional<FoundOdds>> odds) {
    std::vector<Interval> spans(content.affixes.size(), {1, 0});
    for (const std::optional<FoundOdds>& found : odds) {
        for (std::size_t affix = 0; found && affix < spans.size(); ++affix) {
            const double chance = found->odds.affixes[affix];
            spans[affix] = {std::min(spans[affix].low, chance), std::max(spans[affix].high, chance)};
        }
    }
    std::vector<int> affixes(spans.size());
    std::iota(affixes.begin(), affixes.end(), 0);
    std::erase_if(affixes, [&](int affix) { return spans[affix].high == 0; });
    std::ranges::sort(affixes, {}, [&](int affix) {
        return std::pair(static_cast<float>(spans[affix].low - spans[affix].high), affix);
    });
    affixes.resize(std::min<std::size_t>(affixes.size(), 8));
    return affixes;
}

/// Adds nothing for a series without a band.
void addBandColumns(const std::string& key, const Series& series, Table& table) {
    if (series.low.empty()) {
        return;
    }
    table.columns.push_back({key + ".low", Core::tr("95% from"), Unit::Chance});
    table.columns.push_back({key + ".high", Core::tr("to"), Unit::Chance});
    for (std::size_t index = 0; std::vector<Datum> & row : table.rows) {
        for (const double end : {series.low[index], series.high[index]}) {
            row.push_back(std::isnan(end) ? Datum() : Datum(end));
        }
        ++index;
    }
}

void addByLevel(const Content& content, const Conditions& conditions, std::span<const int> levels,
                std::span<const std::optional<FoundOdds>> odds, Result& result) {
    Chart chart{"by_level",
                Core::tr("Odds by item level"),
                {Core::tr("Item level")},
                {Core::tr("Chance per item"), Unit::Chance}};
    Table table{"by_level", chart.title, {{"level", Core::tr("From level")}}, {}, conditions.empty()};
    for (const int level : levels) {
        table.rows.push_back({static_cast<double>(level)});
    }
    const bool sampled = std::ranges::any_of(odds, [](const auto& found) { return found && found->trials > 0; });
    const auto addSeries = [&](const std::string& key, const Message& name, const auto& chanceIn) {
        table.columns.push_back({key, name, Unit::Chance});
        Series& series = chart.series.emplace_back(Series{name, Series::Style::Steps});
        for (std::size_t index = 0; index < levels.size(); ++index) {
            const double chance = odds[index] ? chanceIn(odds[index]->odds) : std::numeric_limits<double>::quiet_NaN();
            const auto band = odds[index] ? intervalOf(*odds[index], chance) : std::nullopt;
            addPoint(series, levels[index], chance, sampled ? band.value_or(Interval{chance, chance}) : band);
            table.rows[index].push_back(odds[index] ? Datum(chance) : Datum());
        }
        addBandColumns(key, series, table);
    };
    if (conditions.empty()) {
        for (const int affix : liveliestAffixes(content, odds)) {
            const std::string& id = content.affixes.items[affix].id;
            addSeries("affix." + id, id, [&](const ItemOdds& at) { return at.affixes[affix]; });
        }
    } else {
        addSeries("match", Core::tr("Match"), [](const ItemOdds& at) { return at.match; });
    }
    if (sampled) {
        result.method = Method::Sampled;
        chart.title = table.title = Core::tr("Odds by item level (sampled)");
    }
    result.charts.insert(result.charts.begin(), std::move(chart));
    result.tables.push_back(std::move(table));
}

Result answerOdds(const steelyard::Content& pack, const Options& options, const Run& run) {
    const Content& content = pack.equipment;
    const ItemQuestion question = readItemQuestion(content, options);
    if (question.activity) {
        return activityOdds(content, question, options, run);
    }
    KindWeights weights(content);
    const ItemSource source = sourceOf(content, question.request, weights);
    requireDrops(content, source);

    std::vector<int> levels;
    if (options.has("by-level") && !question.wanted.areAllThatIsRead()) {
        levels = turningLevels(content, question.request, static_cast<int>(options.whole("by-level")));
    }
    levels.insert(levels.begin(), question.request.level);
    const auto odds = oddsAtLevels(content, question, weights, levels, options.whole("seed"), run);

    Result result = reportOdds(content, question, source, *odds.front());
    if (const std::int64_t trials = odds.front()->trials; trials > 0) {
        result.findings.push_back(
            Core::tr("An exact answer would take too long, so these odds are sampled from %1 items.")
                .arg(roundedText(static_cast<double>(trials))));
    }
    if (levels.size() > 1) {
        addByLevel(content, question.conditions, std::span(levels).subspan(1), std::span(odds).subspan(1), result);
    }
    return result;
}

} // namespace

Analysis oddsAnalysis() {
    Analysis odds{"odds",
                  Core::tr("The exact chance of each affix and of the item that you want, and the hours to find it"),
                  "--base ember_blade --level 40 --rarity rare --has fire_damage:rare+",
                  itemOptions(),
                  itemMetricMentions(),
                  answerOdds};
    odds.options.push_back({.name = "by-level",
                            .kind = OptionSpec::Kind::Whole,
                            .placeholder = "N",
                            .help = Core::tr("Also give the odds at every item level from 1 to this"),
                            .min = 1,
                            .max = 10'000});
    return odds;
}

} // namespace steelyard::equipment
