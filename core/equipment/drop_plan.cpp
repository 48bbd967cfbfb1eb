#include "core/equipment/drop_plan.h"

#include "core/support/error.h"

#include <cmath>
#include <numeric>
#include <ranges>

namespace steelyard::equipment {
namespace {

bool givesItem(const DropEntry& entry) {
    return !entry.table && !entry.nothing;
}

void addTables(const Content& content, const Activity& activity, DropPlan& plan) {
    KindWeights weights(content);
    SourceBuilder builder(content, weights, activity.level, activity.magicFind);
    std::map<std::pair<Ref<Base>, Ref<Rarity>>, int> dealPlaces;
    for (const Ref<DropTable> ref : plan.innerFirst) {
        const DropTable& table = content.dropTables[ref];
        const std::vector<double> chances = entryChances(table);
        if (table.rolls == 0 || std::ranges::none_of(chances, [](double chance) { return chance > 0; })) {
            continue;
        }
        DropPlan::Table& planned = plan.tables[ref.index];
        planned.rolls = table.rolls;
        for (auto chance = chances.begin(); const DropEntry& entry : table.entries) {
            DropPlan::Entry& pick = planned.entries.emplace_back(DropPlan::Entry{*chance++});
            if (pick.chance > 0 && givesItem(entry)) {
                const auto [place, isNew] = dealPlaces.try_emplace({entry.base, entry.rarity}, plan.deals.size());
                if (isNew) {
                    plan.deals.push_back(builder.add(entry.base, entry.rarity));
                }
                pick.deal = place->second;
            } else if (pick.chance > 0) {
                pick.table = entry.table;
            }
        }
    }
    plan.items = std::move(builder).source();
}

/// Lets the activity's openings flow down through the tables. Gives the picks an hour of each deal.
std::vector<double> spreadOpenings(const Content& content, DropPlan& plan) {
    for (const auto& [table, rate] : plan.rates) {
        plan.tables[table.index].openingsPerHour = rate;
    }
    std::vector<double> dealt(plan.deals.size());
    for (const Ref<DropTable> ref : plan.innerFirst | std::views::reverse) {
        const DropPlan::Table& table = plan.tables[ref.index];
        const double rolls = table.openingsPerHour * table.rolls;
        if (constexpr double mostRollsAnHour = 1e100; rolls > mostRollsAnHour) {
            const std::string& id = content.dropTables[ref].id;
            throw Error(Core::tr("%1 is rolled too often to count: over %2 times an hour").arg(id, mostRollsAnHour),
                        {"drop_tables", id});
        }
        for (const DropPlan::Entry& entry : table.entries) {
            if (entry.table) {
                plan.tables[entry.table.index].openingsPerHour += rolls * entry.chance;
            } else if (entry.deal >= 0) {
                dealt[entry.deal] += rolls * entry.chance;
            }
        }
    }
    return dealt;
}

void shareOutItems(std::span<const double> dealt, DropPlan& plan) {
    for (std::size_t deal = 0; deal < dealt.size(); ++deal) {
        for (const DropShare& share : plan.deals[deal]) {
            plan.items.drops[share.drop].chance += dealt[deal] * share.chance;
        }
        plan.itemsPerHour += plan.deals[deal].empty() ? 0 : dealt[deal];
    }
    // Chances can be so small that their product is 0, or that one over it is not finite.
    if (plan.itemsPerHour < 1e-290) {
        plan.itemsPerHour = 0;
        plan.items = {.level = plan.items.level};
        std::ranges::fill(plan.deals, std::vector<DropShare>{});
    }
    for (ItemSource::Drop& drop : plan.items.drops) {
        drop.chance /= plan.itemsPerHour;
    }
}

} // namespace

std::vector<double> entryChances(const DropTable& table) {
    std::vector<double> chances(table.entries.size());
    std::ranges::transform(table.entries, chances.begin(), &DropEntry::weight);
    if (const double total = std::accumulate(chances.begin(), chances.end(), 0.0); total > 0) {
        for (double& chance : chances) {
            chance /= total;
        }
    }
    return chances;
}

std::vector<Ref<DropTable>> tablesOpenedBy(const Content& content, const Activity& activity) {
    std::vector<Ref<DropTable>> order;
    std::vector<bool> seen(content.dropTables.size());
    // Each table on the way down, with the number of its entries that were followed. Chains may be any length.
    std::vector<std::pair<Ref<DropTable>, int>> trail;
    const auto enter = [&](Ref<DropTable> table, bool isPossible) {
        if (table && isPossible && !seen[table.index]) {
            seen[table.index] = true;
            trail.emplace_back(table, 0);
        }
    };
    for (const auto& [start, rate] : activity.drops) {
        for (enter(start, rate > 0); !trail.empty();) {
            auto& [ref, followed] = trail.back();
            const DropTable& table = content.dropTables[ref];
            if (followed == table.entries.size()) {
                order.push_back(ref);
                trail.pop_back();
            } else {
                const DropEntry& entry = table.entries.items[followed++];
                enter(entry.table, entry.weight > 0 && table.rolls > 0);
            }
        }
    }
    return order;
}

std::vector<PlacedEntry> itemEntriesOf(const Content& content, const Activity& activity) {
    std::vector<PlacedEntry> found;
    for (const Ref<DropTable> ref : tablesOpenedBy(content, activity)) {
        const DropTable& table = content.dropTables[ref];
        for (const DropEntry& entry : table.entries) {
            if (table.rolls > 0 && entry.weight > 0 && givesItem(entry)) {
                found.push_back({&table, &entry});
            }
        }
    }
    return found;
}

Activity openingEveryTable(const Content& content, int level, double magicFind) {
    Activity activity{.level = level, .magicFind = magicFind};
    for (const DropTable& table : content.dropTables) {
        activity.drops[content.dropTables.refOf(table)] = 1;
    }
    return activity;
}

DropPlan planDrops(const Content& content, const Activity& activity) {
    DropPlan plan{.tables = std::vector<DropPlan::Table>(content.dropTables.size())};
    for (const auto& [table, rate] : activity.drops) {
        if (rate > 0) {
            plan.rates.emplace_back(table, rate);
        }
    }
    plan.innerFirst = tablesOpenedBy(content, activity);
    addTables(content, activity, plan);
    shareOutItems(spreadOpenings(content, plan), plan);
    return plan;
}

DropYields::DropYields(const DropPlan& plan, std::span<const double> matches) : tables(plan.tables.size()) {
    for (const std::vector<DropShare>& deal : plan.deals) {
        double chance = 0;
        for (const DropShare& share : deal) {
            chance += share.chance * matches[share.drop];
        }
        deals.push_back({chance, chance});
    }
    for (const Ref<DropTable> ref : plan.innerFirst) {
        const DropPlan::Table& table = plan.tables[ref.index];
        Yield roll;
        for (const DropPlan::Entry& entry : table.entries) {
            roll.matches += entry.chance * of(entry).matches;
            roll.some += entry.chance * of(entry).some;
        }
        // 1 - (1 - p) ^ rolls, in a form that keeps the digits of a tiny p.
        tables[ref.index] = {roll.matches * table.rolls,
                             roll.some >= 1 ? 1 : -std::expm1(table.rolls * std::log1p(-roll.some))};
    }
    for (const auto& [table, rate] : plan.rates) {
        hour.matches += rate * tables[table.index].matches;
        hour.some += rate * tables[table.index].some;
    }
}

Yield DropYields::of(const DropPlan::Entry& entry) const {
    if (entry.table) {
        return tables[entry.table.index];
    }
    return entry.deal >= 0 ? deals[entry.deal] : Yield{};
}

double hoursToFind(double luckyOpeningsPerHour, double share) {
    return -std::log1p(-share) / luckyOpeningsPerHour;
}

double chanceToFind(double luckyOpeningsPerHour, double hours) {
    return -std::expm1(-luckyOpeningsPerHour * hours);
}

} // namespace steelyard::equipment
