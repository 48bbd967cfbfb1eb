#include "core/analysis/equipment/odds_report.h"

#include "core/analysis/equipment/no_match.h"
#include "core/analysis/equipment/series.h"
#include "core/analysis/statistics.h"
#include "core/support/numbers.h"

#include <cmath>
#include <numeric>

namespace steelyard::equipment {
namespace {

class OddsReporter {
public:
    OddsReporter(const Content& content, const ItemQuestion& question, const ItemSource& source, const FoundOdds& found)
        : content_(content), question_(question), source_(source), found_(found), odds_(found.odds),
          possible_(possibleAffixes(content, source)) {}

    Result report() && {
        result_.method = found_.trials > 0 ? Method::Sampled : Method::Exact;
        // An activity's own summary comes ahead of this report.
        if (!question_.activity) {
            addSummary();
        }
        addMatch();
        const auto addIfWanted = [&](std::string_view start, void (OddsReporter::*add)()) {
            if (question_.wanted.mayStartWith(start)) {
                (this->*add)();
            }
        };
        addIfWanted("affix.", &OddsReporter::addAffixes);
        addIfWanted("tier.", &OddsReporter::addTiers);
        addIfWanted("group.", &OddsReporter::addGroups);
        addIfWanted("count.", &OddsReporter::addCounts);
        addIfWanted("stat.", &OddsReporter::addStats);
        if (question_.wanted.areAllThatIsRead()) {
            return std::move(result_);
        }
        if (const Conditions& wanted = question_.conditions; wanted.base || wanted.rarity) {
            const ItemSource part = wantedPart(source_, wanted);
            addBlocked(part, possibleAffixes(content_, part));
        } else {
            addBlocked(source_, possible_);
        }
        return std::move(result_);
    }

private:
    void addChance(std::string name, double chance) {
        result_.metrics.push_back({std::move(name), chance, Unit::Chance, intervalOf(found_, chance)});
    }

    /// A table that ends with the columns of a chance.
    Table& addChanceTable(std::string id, Message title, std::vector<Column> columns, bool detail) {
        columns.push_back({"chance", found_.trials > 0 ? Core::tr("Observed") : Core::tr("Chance"), Unit::Chance});
        if (found_.trials > 0) {
            columns.push_back({"low", Core::tr("95% from"), Unit::Chance});
            columns.push_back({"high", Core::tr("to"), Unit::Chance});
        }
        columns.push_back({"one_in", Core::tr("1 in")});
        return result_.tables.emplace_back(Table{std::move(id), std::move(title), std::move(columns), {}, detail});
    }

    void addChanceRow(Table& table, std::vector<Datum> row, double chance) const {
        if (chance <= 0 || question_.wanted.areAllThatIsRead()) {
            return;
        }
        row.emplace_back(chance);
        if (const auto interval = intervalOf(found_, chance)) {
            row.insert(row.end(), {interval->low, interval->high});
        }
        row.emplace_back(oneIn(chance));
        table.rows.push_back(std::move(row));
    }

    void addSummary() {
        const double mean = std::accumulate(odds_.affixes.begin(), odds_.affixes.end(), 0.0);
        const auto rounded = [](double number) { return std::round(number * 100) / 100; };
        Message figure = rounded(mean);
        if (found_.trials > 0) {
            double variance = 0;
            for (double count = 0; const double chance : odds_.counts) {
                variance += chance * std::pow(count++ - mean, 2);
            }
            const auto [low, high] = meanInterval(mean, variance, found_.trials);
            figure = Core::tr("about %1 (%2 to %3)").arg(figure, rounded(std::max(low, 0.0)), rounded(high));
        }
        result_.findings.push_back(Core::tr("%1: %2 of the %3 affixes can roll, and an item has %4 on average.")
                                       .arg(describeRequest(content_, question_.request),
                                            std::ranges::count(possible_, true), content_.affixes.size(), figure));
    }

    void addMatch() {
        addChance("match", odds_.match);
        const std::optional<Interval> bounds = intervalOf(found_, odds_.match);
        std::vector<Message> needed;
        for (const int percent : {50, 90, 99}) {
            Metric& metric = result_.metrics.emplace_back(Metric{"items_needed.p" + std::to_string(percent)});
            const double confidence = percent / 100.0;
            if (const auto items = itemsNeeded(odds_.match, confidence)) {
                metric.value = *items;
                needed.emplace_back(roundedText(*items));
                if (bounds) {
                    metric.interval = {*itemsNeeded(bounds->high, confidence), *itemsNeeded(bounds->low, confidence)};
                    needed.back() =
                        Core::tr("%1 (95% interval: %2 to %3)")
                            .arg(needed.back(), roundedText(metric.interval->low), roundedText(metric.interval->high));
                }
            }
        }
        if (question_.conditions.empty() || source_.drops.empty() || question_.wanted.areAllThatIsRead()) {
            return;
        }
        if (odds_.match == 0) {
            explainNoMatch(bounds);
            return;
        }
        const std::string chance = percentText(odds_.match);
        const std::string items = roundedText(oneIn(odds_.match));
        result_.findings.push_back(bounds
                                       ? Core::tr("%1 of the sampled items match (95% interval: %2 to %3), or 1 in %4.")
                                             .arg(chance, percentText(bounds->low), percentText(bounds->high), items)
                                       : Core::tr("%1 of items match, or 1 in %2.").arg(chance, items));
        // In an activity items come several at a time, and the hours tell the wait.
        if (question_.activity) {
            return;
        }
        result_.findings.push_back(
            Core::tr("Items needed to find one: %1 for half of all players, %2 for 90%, and %3 for 99%.")
                .arg(needed[0], needed[1], needed[2]));
    }

    void explainNoMatch(const std::optional<Interval>& bounds) {
        if (!question_.activity) {
            result_.findings.push_back(bounds
                                           ? Core::tr("No sampled item matches, so the chance is most likely below %1.")
                                                 .arg(percentText(bounds->high))
                                           : Core::tr("No item can meet all the conditions."));
        }
        std::ranges::move(blameAffixes(content_, source_, question_.conditions, !bounds),
                          std::back_inserter(result_.findings));
    }

    void addAffixes() {
        std::vector<int> order(odds_.affixes.size());
        std::iota(order.begin(), order.end(), 0);
        for (const int index : order) {
            addChance("affix." + content_.affixes.items[index].id, odds_.affixes[index]);
        }
        if (question_.wanted.areAllThatIsRead()) {
            return;
        }
        // Equal chances can differ in their last digits, and should still go by ID.
        std::ranges::sort(order, {},
                          [&](int index) { return std::pair(-static_cast<float>(odds_.affixes[index]), index); });
        Table& table = addChanceTable("affixes", Core::tr("Affixes"),
                                      {{"affix", Core::tr("Affix")}, {"type", Core::tr("Type")}}, false);
        Chart chart{"affixes",
                    Core::tr("The likeliest affixes"),
                    {Core::tr("Affix")},
                    {Core::tr("Chance per item"), Unit::Chance},
                    true};
        Series& bars = chart.series.emplace_back(Series{chart.y.label, Series::Style::Bars});
        constexpr std::size_t mostBars = 30;
        for (const int index : order) {
            const Affix& affix = content_.affixes.items[index];
            const double chance = odds_.affixes[index];
            addChanceRow(table, {affix.id, content_.affixTypes[affix.type].id}, chance);
            if (chance > 0 && bars.x.size() < mostBars) {
                chart.x.categories.emplace_back(affix.id);
                addPoint(bars, static_cast<double>(bars.x.size()), chance, intervalOf(found_, chance));
            }
        }
        result_.charts.push_back(std::move(chart));
    }

    void addTiers() {
        Table& table = addChanceTable("tiers", Core::tr("Tiers"),
                                      {{"affix", Core::tr("Affix")}, {"tier", Core::tr("Tier")}}, true);
        for (std::size_t index = 0; const Affix& affix : content_.affixes) {
            for (std::size_t tier = 0; tier < affix.tiers.size(); ++tier) {
                addChance("tier." + affix.id + '.' + affix.tiers[tier].id, odds_.tiers[index][tier]);
                addChanceRow(table, {affix.id, affix.tiers[tier].id}, odds_.tiers[index][tier]);
            }
            ++index;
        }
    }

    void addGroups() {
        Table& table = addChanceTable("groups", Core::tr("Conflict groups"), {{"group", Core::tr("Group")}}, true);
        for (std::size_t index = 0; const ConflictGroup& group : content_.conflictGroups) {
            addChance("group." + group.id, odds_.groups[index]);
            addChanceRow(table, {group.id}, odds_.groups[index++]);
        }
    }

    void addCounts() {
        Table& table =
            addChanceTable("counts", Core::tr("Affixes on an item"), {{"count", Core::tr("Affixes")}}, false);
        for (std::size_t count = 0; count < odds_.counts.size(); ++count) {
            addChance("count." + std::to_string(count), odds_.counts[count]);
            addChanceRow(table, {static_cast<double>(count)}, odds_.counts[count]);
        }
    }

    void addStats() {
        Table table{"stats",
                    Core::tr("What affixes add"),
                    {{"stat", Core::tr("Stat")}, {"mean", Core::tr("Mean per item")}},
                    {},
                    true};
        if (found_.trials > 0) {
            table.columns.insert(table.columns.end(), {{"low", Core::tr("95% from")}, {"high", Core::tr("to")}});
        }
        for (std::size_t index = 0; const Stat& stat : content_.stats) {
            const double mean = odds_.statMeans[index];
            Metric& metric = result_.metrics.emplace_back(Metric{"stat." + stat.id + ".mean", mean});
            if (found_.trials > 0) {
                metric.interval = meanInterval(mean, found_.statVariances[index], found_.trials);
            }
            if (mean != 0) {
                table.rows.push_back({stat.id, mean});
                if (metric.interval) {
                    table.rows.back().insert(table.rows.back().end(), {metric.interval->low, metric.interval->high});
                }
            }
            ++index;
        }
        result_.tables.push_back(std::move(table));
    }

    void addBlocked(const ItemSource& source, const std::vector<bool>& possible) {
        Table table{"blocked",
                    Core::tr("Affixes that cannot roll, and why"),
                    {{"affix", Core::tr("Affix")}, {"reason", Core::tr("Reason")}},
                    {},
                    true};
        for (const Affix& affix : content_.affixes) {
            if (const Ref<Affix> ref = content_.affixes.refOf(affix); !possible[ref.index] && !source.drops.empty()) {
                table.rows.push_back({affix.id, Phrase(whyCannotRoll(content_, source, ref, false))});
            }
        }
        result_.tables.push_back(std::move(table));
    }

    const Content& content_;
    const ItemQuestion& question_;
    const ItemSource& source_;
    const FoundOdds& found_;
    const ItemOdds& odds_;
    /// By affix.
    std::vector<bool> possible_;
    Result result_;
};

} // namespace

double oneIn(double chance) {
    const double items = 1 / chance;
    const double scale = items < 10 ? 100 : items < 100 ? 10 : 1;
    return std::round(items * scale) / scale;
}

std::optional<Interval> intervalOf(const FoundOdds& found, double chance) {
    if (found.trials == 0) {
        return std::nullopt;
    }
    return chanceInterval(std::round(chance * static_cast<double>(found.trials)), found.trials);
}

Result reportOdds(const Content& content, const ItemQuestion& question, const ItemSource& source,
                  const FoundOdds& found) {
    return OddsReporter(content, question, source, found).report();
}

} // namespace steelyard::equipment
