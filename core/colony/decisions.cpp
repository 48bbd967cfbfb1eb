#include "core/colony/decisions.h"

#include "core/colony/governor.h"

#include <utility>

namespace steelyard::colony {
namespace {

void note(Journal* journal, const Lane& lane, Decision decision) {
    if (journal != nullptr && journal->decisions.size() < Journal::most) {
        decision.time = lane.model().secondsAt(lane.now() - 1);
        journal->decisions.push_back(decision);
    }
}

void receiveArrivals(const Lane& lane) {
    const Model& model = lane.model();
    auto& arrivals = lane.agenda().arrivals;
    for (; !arrivals.empty() && arrivals.begin()->first <= lane.now(); arrivals.erase(arrivals.begin())) {
        const Arrival& arrival = arrivals.begin()->second;
        if (!arrival.mission) {
            lane.addCopies(model.stations[arrival.station], arrival.copies);
            continue;
        }
        lane.sendAway(-model.content.missions[arrival.mission].workers);
        for (const Transfer& reward : model.expeditions.at(arrival.mission).reward) {
            lane.grant(reward);
        }
    }
}

bool launch(const Lane& lane, Ref<Mission> mission) {
    const Model& model = lane.model();
    const Mission& record = model.content.missions[mission];
    if (lane.heads() < record.workers) {
        lane.watchHeads();
        return false;
    }
    if (const std::vector<Transfer>& cost = model.expeditions.at(mission).cost; !lane.pay(cost)) {
        lane.await(cost);
        return false;
    }
    lane.sendAway(record.workers);
    lane.agenda().arrivals.emplace(lane.now() + std::max<Tick>(model.ticksIn(record.duration), 1),
                                   Arrival{.mission = mission});
    return true;
}

bool construct(const Lane& lane, Ref<Facility> facility) {
    const Station& station = lane.model().stations[lane.model().stationOf.at(facility)];
    if (!lane.build(station)) {
        lane.await(station.cost, lane.priceScale(station));
        return false;
    }
    return true;
}

bool study(const Lane& lane, Ref<Tech> tech) {
    if (!payForTech(lane, tech)) {
        lane.await(lane.model().switches[lane.model().switchOf.at(tech)].transfers);
        return false;
    }
    return true;
}

/// Pays, or else watches for what is lacking.
bool payOnce(const Lane& lane, const PlanStep& step) {
    if (step.build) {
        return construct(lane, step.build);
    }
    return step.research ? study(lane, step.research) : launch(lane, step.mission);
}

/// If steps are left, gives the tick at which the clock lets it go on.
std::optional<Tick> followPlan(const Lane& lane, Journal* journal) {
    const Model& model = lane.model();
    Agenda& agenda = lane.agenda();
    for (; agenda.step < model.colony.plan.size(); ++agenda.step, agenda.copiesPaid = 0) {
        const PlanStep& step = model.colony.plan[agenda.step];
        if (const Tick earliest = step.at > 0 ? model.tickCovering(toMillionths(step.at)) : 0; earliest > lane.now()) {
            return earliest;
        }
        // A tech that is missing now can come only from outside, and that wakes the run.
        if (!lane.owns(requirementsOf(model.content, step))) {
            return never;
        }
        for (; agenda.copiesPaid < step.count; ++agenda.copiesPaid) {
            if (!payOnce(lane, step)) {
                return never;
            }
        }
        note(journal, lane, {.what = partyOf(step), .step = static_cast<int>(agenda.step)});
        if (agenda.step + 1 == model.colony.plan.size()) {
            lane[ColonyRow::PlanDone] = static_cast<double>(lane.now());
        }
    }
    return std::nullopt;
}

Tick consultGovernor(const Lane& lane, Journal* journal) {
    Tick& review = lane.agenda().nextReview;
    if (lane.now() >= review) {
        const std::optional<Decision> decision = govern(lane);
        if (decision) {
            note(journal, lane, *decision);
        }
        review = lane.now() + (decision ? 1 : lane.model().ticksIn(governorPause));
    }
    return review;
}

} // namespace

bool payForTech(const Lane& lane, Ref<Tech> tech) {
    const SwitchIndex index = lane.model().switchOf.at(tech);
    if (lane.agenda().on[index] != 0) {
        return true;
    }
    if (!lane.pay(lane.model().switches[index].transfers)) {
        return false;
    }
    lane.turn(index, true);
    return true;
}

Decider::Decider(const Model& model) : model_(model) {
    for (SwitchIndex index = 0; index < model.eventCount; ++index) {
        const Event& event = model.content.events[model.switches[index].event];
        const bool listed = std::ranges::count(model.colony.events, model.switches[index].event) > 0;
        triggers_.push_back({&event, event.duration ? model.ticksIn(*event.duration) : 1, listed});
        if (event.when && listed) {
            triggers_.back().condition.emplace(model, event);
        }
    }
}

void Decider::begin(const Lane& lane, std::uint64_t seed, std::int64_t run) const {
    for (const Trigger& trigger : triggers_) {
        EventClock clock{Random(seed, stableHash(trigger.event->id), run)};
        clock.nextStart = nextStart(trigger, clock, 1);
        lane.agenda().clocks.push_back(clock);
    }
}

Tick Decider::nextStart(const Trigger& trigger, EventClock& clock, Tick earliest) const {
    const Event& event = *trigger.event;
    if (!trigger.listed) {
        return never;
    }
    if (event.every) {
        // One exponential wait, cut into ticks, is the same as a draw in each tick.
        const double wait = -std::log(1 - clock.random.uniform()) * *event.every * million;
        return std::max(earliest, clock.end) + model_.tickCovering(wait) - 1;
    }
    if (!event.at) {
        return never;
    }
    const double first = toMillionths(*event.at);
    const double from = static_cast<double>(earliest - 1) * model_.tickLength;
    if (first >= from) {
        return model_.tickCovering(first);
    }
    const double repeat = toMillionths(event.repeat.value_or(0));
    return repeat > 0 ? std::max(earliest, model_.tickCovering(first + std::ceil((from - first) / repeat) * repeat))
                      : never;
}

void Decider::start(const Lane& lane, SwitchIndex index, Journal* journal) const {
    const Trigger& trigger = triggers_[index];
    EventClock& clock = lane.agenda().clocks[index];
    clock.end = lane.now() + trigger.duration;
    clock.spent = trigger.event->once;
    clock.nextStart = clock.spent ? never : nextStart(trigger, clock, lane.now() + 1);
    for (const Transfer& grant : model_.switches[index].transfers) {
        lane.grant(grant);
    }
    if (journal != nullptr && journal->events.size() < Journal::most) {
        const double from = model_.secondsAt(lane.now() - 1);
        journal->events.push_back(
            {model_.switches[index].event, from, trigger.event->duration ? model_.secondsAt(clock.end - 1) : from});
    }
}

Tick Decider::runEvents(const Lane& lane, Journal* journal) {
    Tick next = never;
    for (SwitchIndex index = 0; index < model_.eventCount; ++index) {
        Trigger& trigger = triggers_[index];
        EventClock& clock = lane.agenda().clocks[index];
        bool starts = clock.nextStart == lane.now();
        if (trigger.condition && !clock.spent) {
            starts = (!std::exchange(clock.held, trigger.condition->holds(lane)) && clock.held) || starts;
            next = std::min(next, trigger.condition->watch(lane));
        }
        if (starts) {
            start(lane, index, journal);
        }
        const bool active = lane.now() < clock.end;
        if (active != (lane.agenda().on[index] != 0)) {
            lane.turn(index, active);
        }
        next = std::min({next, clock.nextStart, active ? clock.end : never});
    }
    return next;
}

Tick Decider::decide(const Lane& lane, Journal* journal) {
    lane.agenda().watches.clear();
    lane.endWait();
    receiveArrivals(lane);
    Tick next = runEvents(lane, journal);
    if (const std::optional<Tick> retry = followPlan(lane, journal)) {
        next = std::min(next, *retry);
    } else if (model_.colony.governor) {
        next = std::min(next, consultGovernor(lane, journal));
    }
    const auto& arrivals = lane.agenda().arrivals;
    return arrivals.empty() ? next : std::min(next, arrivals.begin()->first);
}

} // namespace steelyard::colony
