#include "core/colony/ledger.h"

#include "core/colony/millionths.h"

namespace steelyard::colony {

double FacilityUse::capacity() const {
    double sum = batches;
    for (const Miss& miss : misses) {
        sum += miss.batches;
    }
    return sum;
}

double Ledger::total(Ref<Resource> resource, Direction direction) const {
    double sum = 0;
    for (const Entry& entry : std::ranges::equal_range(entries, resource, {}, &Entry::resource)) {
        sum += entry.direction == direction ? toMillionths(entry.amount) : 0;
    }
    return sum / million;
}

Ledger Ledger::since(const Ledger& earlier) const {
    Ledger rest = *this;
    for (std::size_t at = 0; at < entries.size(); ++at) {
        rest.entries[at].amount -= earlier.entries[at].amount;
    }
    for (std::size_t at = 0; at < facilities.size(); ++at) {
        FacilityUse& use = rest.facilities[at];
        const FacilityUse& before = earlier.facilities[at];
        use.batches -= before.batches;
        use.pollution -= before.pollution;
        for (std::size_t reason = 0; reason < use.misses.size(); ++reason) {
            // A batch that was waiting then may have run since.
            double& missed = use.misses[reason].batches;
            missed = std::max(missed - before.misses[reason].batches, 0.0);
        }
    }
    for (std::size_t at = 0; at < shortfalls.size(); ++at) {
        rest.shortfalls[at].amount -= earlier.shortfalls[at].amount;
        rest.shortfalls[at].ticks -= earlier.shortfalls[at].ticks;
    }
    return rest;
}

const Named* recordOf(const Content& content, Party party) {
    switch (party.kind) {
    case Party::Kind::Facility:
    case Party::Kind::Build:
        return &content.facilities[{party.index}];
    case Party::Kind::Event:
        return &content.events[{party.index}];
    case Party::Kind::Research:
        return &content.techs[{party.index}];
    case Party::Kind::Mission:
        return &content.missions[{party.index}];
    default:
        return nullptr;
    }
}

Message describe(const Content& content, Party party) {
    switch (party.kind) {
    case Party::Kind::Facility:
    case Party::Kind::Event:
        return recordOf(content, party)->label();
    case Party::Kind::Population:
        return Core::tr("the population");
    case Party::Kind::Build:
        return Core::tr("building %1").arg(recordOf(content, party)->label());
    case Party::Kind::Research:
        return Core::tr("researching %1").arg(recordOf(content, party)->label());
    case Party::Kind::Mission:
        return Core::tr("the mission %1").arg(recordOf(content, party)->label());
    case Party::Kind::Decay:
        return Core::tr("decay");
    case Party::Kind::Cap:
        return Core::tr("a full store");
    case Party::Kind::Game:
        break;
    }
    return Core::tr("the game");
}

Message describe(const Content& content, const Miss& miss) {
    switch (miss.reason) {
    case Miss::Reason::Input:
        return Core::tr("want of %1").arg(content.resources[miss.resource].label());
    case Miss::Reason::FullStore:
        return Core::tr("a full store of %1").arg(content.resources[miss.resource].label());
    case Miss::Reason::Event:
        return content.events[miss.event].label();
    case Miss::Reason::Workers:
        break;
    }
    return Core::tr("want of workers");
}

} // namespace steelyard::colony
