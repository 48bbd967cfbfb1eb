#include "core/analysis/equipment/activity_report.h"

#include "core/analysis/equipment/no_drop.h"
#include "core/analysis/equipment/odds_report.h"
#include "core/analysis/equipment/series.h"
#include "core/analysis/equipment/spoken.h"
#include "core/equipment/drop_tree.h"
#include "core/support/numbers.h"

#include <cmath>

namespace steelyard::equipment {
namespace {

/// Below this, hours cannot be counted.
constexpr double slowestRate = 1e-300;

class ActivityReporter {
public:
    ActivityReporter(const Content& content, const ItemQuestion& question, const DropPlan& plan,
                     const HourlyFinds& finds)
        : content_(content), question_(question), activity_(*question.activity), plan_(plan), finds_(finds),
          lucky_(finds.luckyOpenings) {}

    Result report() && {
        result_.method = finds_.hoursPlayed > 0 ? Method::Sampled : Method::Exact;
        addRate("matches_per_hour", finds_.matches);
        addRate("items_per_hour", finds_.items);
        addHours();
        addSupply();
        addMatches();
        addRecords("rarity", "rarities", Core::tr("Rarities"), Core::tr("Rarity"), content_.rarities, finds_.rarities);
        addRecords("base", "bases", Core::tr("Bases"), Core::tr("Base"), content_.bases, finds_.bases);
        result_.tables.back().detail = true;
        addChart();
        return std::move(result_);
    }

private:
    [[nodiscard]] bool isEverFound() const { return lucky_.perHour > slowestRate; }

    void addRate(std::string name, const Rate& rate) {
        result_.metrics.push_back({std::move(name), rate.perHour, Unit::Number, rate.bounds});
    }

    void addHours() {
        const auto add = [&](std::string name, const auto& hoursAt) {
            Metric& metric = result_.metrics.emplace_back(Metric{std::move(name)});
            if (isEverFound()) {
                metric.value = hoursAt(lucky_.perHour);
                if (lucky_.bounds) {
                    metric.interval = {hoursAt(lucky_.bounds->high), hoursAt(lucky_.bounds->low)};
                }
            }
        };
        add("hours.mean", [](double rate) { return 1 / rate; });
        for (const int percent : {50, 90, 99}) {
            add("hours.p" + std::to_string(percent), [&](double rate) { return hoursToFind(rate, percent / 100.0); });
        }
        if (question_.within) {
            result_.metrics.push_back({"found_within", chanceToFind(lucky_.perHour, *question_.within), Unit::Chance,
                                       chanceBounds(*question_.within)});
        }
    }

    [[nodiscard]] std::optional<Interval> chanceBounds(double hours) const {
        if (!lucky_.bounds) {
            return std::nullopt;
        }
        return Interval{chanceToFind(lucky_.bounds->low, hours), chanceToFind(lucky_.bounds->high, hours)};
    }

    static Message spokenRate(const Rate& rate) {
        return rate.bounds ? Core::tr("%1 (95% interval: %2 to %3)")
                                 .arg(spokenNumber(rate.perHour), spokenNumber(rate.bounds->low),
                                      spokenNumber(rate.bounds->high))
                           : spokenNumber(rate.perHour);
    }

    void addSupply() {
        if (plan_.items.drops.empty()) {
            result_.findings.push_back(
                Core::tr("%1 drops no items: %2.").arg(activity_.label(), whyNoItems(content_, plan_)));
            return;
        }
        result_.findings.push_back(
            Core::tr("%1, at item level %2 with %3 magic find, drops %4 items an hour.")
                .arg(activity_.label(), activity_.level, activity_.magicFind, spokenRate(finds_.items)));
        if (Message barren = barrenEntry(content_, plan_); !barren.empty()) {
            result_.findings.push_back(Core::tr("It could drop more: %1.").arg(std::move(barren)));
        }
    }

    void addMatches() {
        if ((question_.conditions.empty() && !question_.within) || plan_.items.drops.empty()) {
            return;
        }
        if (!isEverFound()) {
            result_.findings.push_back(lucky_.bounds
                                           ? Core::tr("No match dropped, so one most likely takes over %1 on average.")
                                                 .arg(spokenHours(1 / lucky_.bounds->high))
                                           : Core::tr("No item that drops here can match."));
            std::ranges::move(whyNotDropped(content_, activity_, plan_, question_.conditions),
                              std::back_inserter(result_.findings));
            return;
        }
        const auto hours = [&](const char* name) { return spokenHours(result_.number(name)); };
        result_.findings.push_back(Core::tr("Matches an hour: %1. The first takes %2 on average.")
                                       .arg(spokenRate(finds_.matches), hours("hours.mean")));
        result_.findings.push_back(
            Core::tr("Half of all players have one within %1, but one in ten needs more than %2, and one in a hundred "
                     "more than %3.")
                .arg(hours("hours.p50"), hours("hours.p90"), hours("hours.p99")));
        if (question_.within) {
            result_.findings.push_back(
                Core::tr("%1 of players have one within %2.")
                    .arg(percentText(result_.number("found_within")), spokenHours(*question_.within)));
        }
    }

    template <class Record>
    void addRecords(const std::string& key, std::string id, Message title, Message heading,
                    const Records<Record>& records, const std::vector<Rate>& rates) {
        Table table{std::move(id),
                    std::move(title),
                    {{key, std::move(heading)},
                     {"per_hour", Core::tr("An hour")},
                     {"share", Core::tr("Of all items"), Unit::Chance}}};
        for (auto rate = rates.begin(); const Record& record : records) {
            addRate(key + '.' + record.id + ".per_hour", *rate);
            if (const double perHour = rate++->perHour; perHour > 0) {
                table.rows.push_back({record.id, perHour, perHour / finds_.items.perHour});
            }
        }
        std::ranges::sort(table.rows, {}, [](const std::vector<Datum>& row) {
            return std::pair(-static_cast<float>(std::get<double>(row[1])), lowered(std::get<std::string>(row[0])));
        });
        result_.tables.push_back(std::move(table));
    }

    void addChart() {
        if (!isEverFound()) {
            return;
        }
        Chart chart{"by_hours",
                    Core::tr("Chance to have one, by hours played"),
                    {Core::tr("Hours played")},
                    {.label = Core::tr("Share of players"), .unit = Unit::Chance, .min = 0, .max = 1}};
        Series& series = chart.series.emplace_back(Series{activity_.label()});
        const double top = 1.2 * result_.number("hours.p99");
        constexpr int points = 200;
        for (int point = 0; point <= points; ++point) {
            const double hours = top * point / points;
            addPoint(series, hours, chanceToFind(lucky_.perHour, hours), chanceBounds(hours));
        }
        markPercentiles(chart, result_, "hours");
        result_.charts.push_back(std::move(chart));
    }

    const Content& content_;
    const ItemQuestion& question_;
    const Activity& activity_;
    const DropPlan& plan_;
    const HourlyFinds& finds_;
    const Rate& lucky_;
    Result result_;
};

struct TreeWriter {
    const Content& content;
    const DropPlan& plan;
    const DropYields& items;
    const DropYields& matches;
    Table& table;

    void add(const DropNode& node, const Path& above) const {
        const DropTable& owner = content.dropTables[node.table];
        const Path path = above / (node.entry ? owner.entries[node.entry].id : owner.id);
        const auto perHour = [&](const DropYields& yields) {
            const std::vector<DropPlan::Entry>& planned = plan.tables[node.table.index].entries;
            if (!node.entry) {
                return node.perHour * yields.tables[node.table.index].matches;
            }
            return planned.empty() ? 0 : node.perHour * yields.of(planned[node.entry.index]).matches;
        };
        table.rows.push_back({path.str(), Phrase(describeNode(content, node)), node.entry ? node.chance : Datum(),
                              node.perHour, perHour(items), perHour(matches)});
        for (const DropNode& child : node.children) {
            add(child, path);
        }
    }
};

} // namespace

Result reportActivity(const Content& content, const ItemQuestion& question, const DropPlan& plan,
                      const FoundOdds& perItem, const HourlyFinds& perHour) {
    Result result = ActivityReporter(content, question, plan, perHour).report();
    const bool hasItems = perHour.items.perHour > 0;
    const ItemSource none;
    Result ofItem = reportOdds(content, question, hasItems ? plan.items : none, perItem);
    for (Table& table : ofItem.tables) {
        table.detail = true;
    }
    std::ranges::move(ofItem.findings, std::back_inserter(result.findings));
    std::ranges::move(ofItem.metrics, std::back_inserter(result.metrics));
    std::ranges::move(ofItem.tables, std::back_inserter(result.tables));
    std::ranges::move(ofItem.charts, std::back_inserter(result.charts));
    return result;
}

void addDropTables(const Content& content, const ItemQuestion& question, const DropPlan& plan,
                   const DropYields& matches, Result& result) {
    const DropYields items(plan, std::vector<double>(plan.items.drops.size(), 1));
    const Column itemsColumn{"items_per_hour", Core::tr("Items an hour")};
    const Column matchesColumn{"matches_per_hour", Core::tr("Matches an hour")};
    Table sources{"sources",
                  Core::tr("Where they come from"),
                  {{"table", Core::tr("Table")},
                   {"per_hour", Core::tr("Openings an hour")},
                   itemsColumn,
                   matchesColumn,
                   {"chance", Core::tr("Openings with a match"), Unit::Chance}}};
    for (const auto& [table, rate] : plan.rates) {
        const Yield& opening = matches.tables[table.index];
        sources.rows.push_back({content.dropTables[table].id, rate, rate * items.tables[table.index].matches,
                                rate * opening.matches, opening.some});
    }
    Table tree{"tree",
               Core::tr("Every entry of the drop tables"),
               {{"path", Core::tr("Entry")},
                {"gives", Core::tr("Gives")},
                {"chance", Core::tr("Chance"), Unit::Chance},
                {"per_hour", Core::tr("An hour")},
                itemsColumn,
                matchesColumn},
               {},
               true};
    for (const DropNode& root : dropTree(content, *question.activity)) {
        TreeWriter{content, plan, items, matches, tree}.add(root, {});
    }
    result.tables.insert(result.tables.begin(), {std::move(sources), std::move(tree)});
}

} // namespace steelyard::equipment
