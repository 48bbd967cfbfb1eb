#include "core/colony/model.h"

#include "core/support/numbers.h"

namespace steelyard::colony {
namespace {

Tick boundedTick(double tick) {
    return static_cast<Tick>(std::min(tick, static_cast<double>(never)));
}

FacilityUse useOf(const Model& model, const Station& station, std::span<const double> column) {
    FacilityUse use{station.facility, column[station.row + Station::Copies], column[station.row + Station::Batches],
                    column[station.row + Station::PollutionTotal] / million};
    const auto miss = [&](Miss::Reason reason, Row lost, Ref<Resource> resource, Ref<Event> event) {
        use.misses.push_back({reason, resource, event, column[lost] / station.cycle});
    };
    for (const Flow& input : station.inputs) {
        miss(Miss::Reason::Input, input.row + Flow::Missed, input.resource, {});
    }
    if (station.waits) {
        for (const Flow& output : station.outputs) {
            miss(Miss::Reason::FullStore, output.row + Flow::Missed, output.resource, {});
        }
    }
    if (station.workers > 0) {
        miss(Miss::Reason::Workers, station.row + Station::Unstaffed, {}, {});
    }
    for (const Hindrance& hindrance : station.hindrances) {
        miss(Miss::Reason::Event, hindrance.lost, {}, model.switches[hindrance.factor.source].event);
    }
    return use;
}

} // namespace

bool Model::isRandom() const {
    return std::ranges::any_of(colony.events,
                               [&](Ref<Event> event) { return content.events[event].every.has_value(); });
}

Tick Model::ticksIn(double seconds) const {
    return boundedTick(std::ceil(toMillionths(seconds) / tickLength));
}

Tick Model::tickCovering(double microseconds) const {
    return boundedTick(std::floor(microseconds / tickLength) + 1);
}

std::span<const Account> Model::accountsOf(Ref<Resource> resource) const {
    const auto found =
        std::ranges::equal_range(accounts, resource, {}, [](const Account& account) { return account.entry.resource; });
    return {found.begin(), found.end()};
}

Ledger Model::ledgerOf(std::span<const double> column) const {
    Ledger ledger;
    ledger.entries.reserve(accounts.size());
    for (const Account& account : accounts) {
        ledger.entries.emplace_back(account.entry).amount = column[account.row] / million;
    }
    for (const Station& station : stations) {
        ledger.facilities.push_back(useOf(*this, station, column));
    }
    for (const Flow& need : needs) {
        ledger.shortfalls.push_back(
            {need.resource, column[need.row + Flow::Missed] / million, column[need.row + Flow::ShortTicks]});
    }
    return ledger;
}

Error Model::pastLimit(Row stock) const {
    const std::string limit = roundedText(amountLimit);
    if (stock == ColonyRow::Pollution) {
        return Error(Core::tr("pollution passes the limit of %1").arg(limit), {"colonies", colony.id});
    }
    if (stock == ColonyRow::Population) {
        return Error(Core::tr("the population passes the limit of %1").arg(limit),
                     {"colonies", colony.id, "population"});
    }
    const std::string& id = content.resources[{static_cast<int>((stock - ColonyRow::Count) / StockRow::Count)}].id;
    return Error(Core::tr("the amount of '%1' passes the limit of %2 in the colony '%3'").arg(id, limit, colony.id),
                 {"resources", id});
}

int importanceOf(const Content& content, Ref<Resource> resource) {
    const Resource& record = content.resources[resource];
    return record.importance.value_or(record.category ? content.categories[record.category].importance
                                                      : Category{}.importance);
}

bool appliesTo(const Rule& rule, const Content& content, Ref<Facility> facility) {
    const auto isTag = [&](const std::string& tag) { return sameId(tag, rule.tag); };
    return rule.facility == facility ||
           (!rule.tag.empty() && std::ranges::any_of(content.facilities[facility].tags, isTag));
}

const std::vector<Ref<Tech>>& requirementsOf(const Content& content, const PlanStep& step) {
    if (step.build) {
        return content.facilities[step.build].requirements;
    }
    return step.research ? content.techs[step.research].requirements : content.missions[step.mission].requirements;
}

const Amounts& costOf(const Content& content, const PlanStep& step) {
    if (step.build) {
        return content.facilities[step.build].cost;
    }
    return step.research ? content.techs[step.research].cost : content.missions[step.mission].cost;
}

Party partyOf(const PlanStep& step) {
    if (step.build) {
        return {Party::Kind::Build, step.build.index};
    }
    return step.research ? Party{Party::Kind::Research, step.research.index}
                         : Party{Party::Kind::Mission, step.mission.index};
}

} // namespace steelyard::colony
