#include "core/colony/simulation.h"

#include "core/colony/engine.h"

namespace steelyard::colony {

struct Simulation::Parts {
    Parts(Content pack, Ref<Colony> colony, std::uint64_t seed, std::int64_t run, Scope reach)
        : content(std::move(pack)), model(content, colony, reach), engine(model, seed, run - 1), store(content, engine),
          scope(reach) {}

    /// The run, for a change from outside that concerns one of these records.
    template <class Record>
    Lane intervene(const Records<Record>& records, Ref<Record> record) {
        if (scope != Scope::WholePack) {
            throw Error(Core::tr("only a simulation of the whole pack can be told to build, research or fire"));
        }
        if (!record || record.index >= records.size()) {
            throw Error(Core::tr("the pack has no such record"));
        }
        engine.wake();
        return engine.lane();
    }

    Content content;
    Model model;
    Engine engine;
    Store store;
    Scope scope;
    bool starved = false;
    std::optional<Error> failure;
};

struct Simulation::Checkpoint {
    std::weak_ptr<const Parts> owner;
    EngineState state;
    bool starved = false;
};

Simulation::Simulation(const Content& content, Ref<Colony> colony, std::uint64_t seed, std::int64_t run, Scope scope) {
    if (!colony || colony.index >= content.colonies.size()) {
        throw Error(Core::tr("the pack has no such colony"));
    }
    parts_ = std::make_shared<Parts>(content, colony, seed, run, scope);
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::step(std::int64_t ticks) {
    Parts& parts = *parts_;
    if (parts.failure) {
        throw Error(*parts.failure);
    }
    const Tick last = tick() + std::min(ticks, never / 2 - tick());
    while (tick() < last) {
        parts.store.trade();
        try {
            if (parts.store.isIdle()) {
                parts.engine.advanceTo(last - 1);
            }
            const std::int64_t before = starvedTicks();
            parts.engine.advanceTo(tick() + 1);
            parts.starved = starvedTicks() > before;
        } catch (const Error& error) {
            parts.failure = error;
            throw;
        }
        parts.store.publish();
    }
}

bool Simulation::finished() const {
    return tick() >= length().value_or(never);
}

std::int64_t Simulation::tick() const {
    return parts_->engine.done();
}

double Simulation::time() const {
    return parts_->model.secondsAt(tick());
}

std::optional<std::int64_t> Simulation::length() const {
    const std::optional<double>& duration = parts_->model.colony.duration;
    return duration ? std::optional(parts_->model.ticksIn(*duration)) : std::nullopt;
}

const Content& Simulation::content() const {
    return parts_->content;
}

std::span<const Ref<Resource>> Simulation::resources() const {
    return parts_->model.resources;
}

std::int64_t Simulation::population() const {
    return static_cast<std::int64_t>(parts_->engine.lane().heads());
}

double Simulation::pollution() const {
    return parts_->engine.at(ColonyRow::Pollution) / million;
}

std::int64_t Simulation::copies(Ref<Facility> facility) const {
    const Model& model = parts_->model;
    const auto found = model.stationOf.find(facility);
    if (found == model.stationOf.end()) {
        return 0;
    }
    return static_cast<std::int64_t>(parts_->engine.at(model.stations[found->second].row + Station::Copies));
}

bool Simulation::owns(Ref<Tech> tech) const {
    return parts_->engine.lane().owns({tech});
}

bool Simulation::starved() const {
    return parts_->starved;
}

std::int64_t Simulation::starvedTicks() const {
    return static_cast<std::int64_t>(parts_->engine.at(ColonyRow::StarvedTicks));
}

std::vector<Ref<Event>> Simulation::activeEvents() const {
    std::vector<Ref<Event>> events;
    for (SwitchIndex index = 0; index < parts_->model.eventCount; ++index) {
        if (parts_->engine.state().agendas.front().on[index] != 0) {
            events.push_back(parts_->model.switches[index].event);
        }
    }
    return events;
}

Ledger Simulation::ledger() const {
    return parts_->model.ledgerOf(parts_->engine.column());
}

double Simulation::total(Ref<Resource> resource, Direction direction) const {
    double sum = 0;
    for (const Account& account : parts_->model.accountsOf(resource)) {
        sum += account.entry.direction == direction ? parts_->engine.lane().balanceOf(account) : 0;
    }
    return sum / million;
}

const Journal& Simulation::journal() const {
    return parts_->engine.state().journal;
}

bool Simulation::build(Ref<Facility> facility) {
    const Lane lane = parts_->intervene(content().facilities, facility);
    return lane.owns(content().facilities[facility].requirements) &&
           lane.build(lane.model().stations[lane.model().stationOf.at(facility)]);
}

bool Simulation::research(Ref<Tech> tech) {
    const Lane lane = parts_->intervene(content().techs, tech);
    return owns(tech) || (lane.owns(content().techs[tech].requirements) && payForTech(lane, tech));
}

void Simulation::fire(Ref<Event> event) {
    const Lane lane = parts_->intervene(content().events, event);
    // The whole pack's events are the first switches, by ID.
    lane.agenda().clocks[event.index].nextStart = lane.now();
}

Store& Simulation::store() {
    return parts_->store;
}

const Store& Simulation::store() const {
    return parts_->store;
}

std::shared_ptr<const Simulation::Checkpoint> Simulation::checkpoint() const {
    if (parts_->failure) {
        throw Error(*parts_->failure);
    }
    return std::make_shared<Checkpoint>(Checkpoint{parts_, parts_->engine.state(), parts_->starved});
}

void Simulation::restore(const Checkpoint& checkpoint) {
    if (checkpoint.owner.lock() != parts_) {
        throw Error(Core::tr("the checkpoint is of another simulation"));
    }
    parts_->engine.restore(checkpoint.state);
    parts_->starved = checkpoint.starved;
    parts_->failure.reset();
    parts_->store.publish();
}

Scrubber::Scrubber(Simulation simulation)
    : simulation_(std::move(simulation)), origin_(simulation_.tick()), checkpoints_{simulation_.checkpoint()} {}

const Simulation& Scrubber::seek(std::int64_t tick) {
    tick = std::max(tick, origin_);
    const std::int64_t closest = std::min<std::int64_t>((tick - origin_) / spacing_, std::ssize(checkpoints_) - 1);
    if (tick <= simulation_.tick() || origin_ + closest * spacing_ > simulation_.tick()) {
        simulation_.restore(*checkpoints_[closest]);
    }
    while (origin_ + std::ssize(checkpoints_) * spacing_ <= tick) {
        simulation_.step(origin_ + std::ssize(checkpoints_) * spacing_ - simulation_.tick());
        checkpoints_.push_back(simulation_.checkpoint());
        if (checkpoints_.size() == mostCheckpoints) {
            for (std::size_t kept = 1; kept < mostCheckpoints / 2; ++kept) {
                checkpoints_[kept] = checkpoints_[2 * kept];
            }
            checkpoints_.resize(mostCheckpoints / 2);
            spacing_ *= 2;
        }
    }
    simulation_.step(tick - simulation_.tick());
    return simulation_;
}

} // namespace steelyard::colony
