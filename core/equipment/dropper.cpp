#include "core/equipment/dropper.h"

#include "core/support/error.h"
#include "core/support/numbers.h"

#include <cmath>

namespace steelyard::equipment {

Dropper::Dropper(const Content& content, int level, double magicFind)
    : Dropper(content, openingEveryTable(content, level, magicFind)) {}

Dropper::Dropper(const Content& content, const Activity& activity) : Dropper(content, planDrops(content, activity)) {}

Dropper::Dropper(const Content& content, DropPlan plan)
    : content_(content), plan_(std::move(plan)),
      opened_(AliasTable::by(plan_.rates, [](const auto& rate) { return rate.second; })), entries_(plan_.tables.size()),
      mostRolls_(plan_.tables.size(), -1) {
    if (!plan_.items.drops.empty()) {
        roller_.emplace(content, plan_.items);
    }
    for (const std::vector<DropShare>& deal : plan_.deals) {
        deals_.push_back(AliasTable::by(deal, &DropShare::chance));
    }
    for (const auto& [table, rate] : plan_.rates) {
        openingsPerHour_ += rate;
    }
    rollsPerHour_ = openingsPerHour_;
    for (const Ref<DropTable> ref : plan_.innerFirst) {
        const DropPlan::Table& table = plan_.tables[ref.index];
        entries_[ref.index] = AliasTable::by(table.entries, &DropPlan::Entry::chance);
        double nested = 0;
        for (const DropPlan::Entry& entry : table.entries) {
            nested = entry.table ? std::max(nested, mostRolls_[entry.table.index]) : nested;
        }
        mostRolls_[ref.index] = table.rolls * (1 + nested);
        rollsPerHour_ += table.openingsPerHour * table.rolls;
    }
}

std::vector<Item> Dropper::open(Ref<DropTable> table, Random& random) const {
    checkOpenable(table);
    Trail trail;
    std::vector<std::uint32_t> drops;
    pickDrops(table, random, trail, drops);
    std::vector<Item> items;
    if (!drops.empty()) {
        ItemBatch batch;
        roller_->roll(random, drops, batch);
        roller_->forEachItem(batch, [&](const Item& item) { items.push_back(item); });
    }
    return items;
}

void Dropper::play(double hours, Random& random, const std::function<void(double, const Item&)>& visit) const {
    playHauls({.hours = hours}, random, [&](const Haul& haul) { forEachItem(haul, visit); });
}

double Dropper::playHauls(PlayLimit limit, Random& random, const std::function<void(const Haul&)>& visit) const {
    if (!roller_) {
        return limit.hours;
    }
    checkPlayable(std::min(limit.hours, static_cast<double>(limit.items) / plan_.itemsPerHour));
    // Few enough items to stay in the processor's first cache.
    constexpr std::int64_t itemsInHaul = 128;
    constexpr std::int64_t rollsInHaul = 1 << 16;
    Haul haul;
    Trail trail;
    double hour = 0;
    for (std::int64_t left = limit.items; left > 0 && hour < limit.hours; left -= std::ssize(haul.drops)) {
        haul.openings.clear();
        haul.drops.clear();
        for (std::int64_t rolls = 0; rolls < rollsInHaul && std::ssize(haul.drops) < std::min(left, itemsInHaul);) {
            hour -= std::log(1 - random.uniform()) / openingsPerHour_;
            if (hour >= limit.hours) {
                break;
            }
            const std::size_t before = haul.drops.size();
            rolls += 1 + pickDrops(plan_.rates[opened_.pick(random.next())].first, random, trail, haul.drops);
            if (haul.drops.size() > before) {
                haul.openings.push_back({hour, static_cast<std::uint32_t>(haul.drops.size() - before)});
            }
        }
        roller_->roll(random, haul.drops, haul.items);
        visit(haul);
    }
    return std::min(hour, limit.hours);
}

void Dropper::forEachItem(const Haul& haul, const std::function<void(double, const Item&)>& visit) const {
    auto opening = haul.openings.begin();
    std::uint32_t given = 0;
    roller_->forEachItem(haul.items, [&](const Item& item) {
        visit(opening->hour, item);
        if (++given == opening->items) {
            given = 0;
            ++opening;
        }
    });
}

void Dropper::checkPlayable(double hours) const {
    for (const auto& [table, rate] : plan_.rates) {
        checkOpenable(table);
    }
    if (const double rolls = rollsPerHour_ * hours; rolls > mostRollsInPlay) {
        throw Error(Core::tr("that would take about %1 rolls of drop tables, and at most %2 can be played")
                        .arg(roundedText(rolls), roundedText(mostRollsInPlay)));
    }
}

void Dropper::checkOpenable(Ref<DropTable> table) const {
    if (!table) {
        throw UsageError(Core::tr("there is no such drop table"));
    }
    const std::string& id = content_.dropTables[table].id;
    if (mostRolls_[table.index] < 0) {
        throw UsageError(Core::tr("the activity never opens %1").arg(id));
    }
    if (mostRolls_[table.index] > mostRollsInOpening) {
        throw Error(Core::tr("one opening of %1 can come to over %2 rolls, which is too many to play")
                        .arg(id, roundedText(mostRollsInOpening)),
                    {"drop_tables", id, "rolls"});
    }
}

std::int64_t Dropper::pickDrops(Ref<DropTable> table, Random& random, Trail& trail,
                                std::vector<std::uint32_t>& drops) const {
    std::int64_t rolls = 0;
    trail.emplace_back(table.index, plan_.tables[table.index].rolls);
    while (!trail.empty()) {
        auto& [index, left] = trail.back();
        if (left-- == 0) {
            trail.pop_back();
            continue;
        }
        ++rolls;
        const DropPlan::Entry& entry = plan_.tables[index].entries[entries_[index].pick(random.next())];
        if (entry.table) {
            trail.emplace_back(entry.table.index, plan_.tables[entry.table.index].rolls);
        } else if (entry.deal >= 0 && !plan_.deals[entry.deal].empty()) {
            drops.push_back(plan_.deals[entry.deal][deals_[entry.deal].pick(random.next())].drop);
        }
    }
    return rolls;
}

} // namespace steelyard::equipment
