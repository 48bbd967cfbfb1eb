#pragma once

// One run of a colony, a tick at a time: for games, scripts and live views.

#include "core/colony/ledger.h"
#include "core/colony/scope.h"
#include "core/colony/store.h"

#include <cstdint>

namespace steelyard::colony {

class Simulation {
public:
    /// The state at one tick, without the store's producers, consumers and subscriptions.
    struct Checkpoint;

    /// Keeps a copy of `content`, which has no errors. Runs count from 1, as in the analysis's `--run`.
    /// Throws Error for an amount past the limit.
    Simulation(const Content& content, Ref<Colony> colony, std::uint64_t seed = 1, std::int64_t run = 1,
               Scope scope = Scope::Colony);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Plays ticks, also past the colony's duration. Throws Error for an amount past the limit or a `when` with no
    /// value; the run is then over, and throws the same again.
    void step(std::int64_t ticks = 1);
    /// Whether the colony's duration is over. One with no duration never finishes.
    [[nodiscard]] bool finished() const;
    /// The ticks played, and the seconds that they cover.
    [[nodiscard]] std::int64_t tick() const;
    [[nodiscard]] double time() const;
    /// The ticks in the colony's duration.
    [[nodiscard]] std::optional<std::int64_t> length() const;

    [[nodiscard]] const Content& content() const;
    /// The resources that the colony uses or starts with, by ID.
    [[nodiscard]] std::span<const Ref<Resource>> resources() const;
    [[nodiscard]] double amount(Ref<Resource> resource) const { return store().amount(resource); }
    [[nodiscard]] std::optional<double> cap(Ref<Resource> resource) const { return store().cap(resource); }
    /// Whole heads, without those on missions.
    [[nodiscard]] std::int64_t population() const;
    [[nodiscard]] double pollution() const;
    /// Finished copies.
    [[nodiscard]] std::int64_t copies(Ref<Facility> facility) const;
    [[nodiscard]] bool owns(Ref<Tech> tech) const;
    /// Whether the last tick was starved.
    [[nodiscard]] bool starved() const;
    [[nodiscard]] std::int64_t starvedTicks() const;
    /// Those of the last tick, by ID.
    [[nodiscard]] std::vector<Ref<Event>> activeEvents() const;
    [[nodiscard]] Ledger ledger() const;
    /// As the ledger's, without the work of drawing up all of it.
    [[nodiscard]] double total(Ref<Resource> resource, Direction direction) const;
    [[nodiscard]] const Journal& journal() const;

    // These act as the plan or the clock would in the next tick, and throw Error without Scope::WholePack.
    /// Pays for a copy and starts on it, unless part of its cost or a tech that it requires is lacking.
    [[nodiscard]] bool build(Ref<Facility> facility);
    /// Likewise. A tech that is owned already costs nothing.
    [[nodiscard]] bool research(Ref<Tech> tech);
    /// Starts the event, or starts it anew, whether or not the colony lists it.
    void fire(Ref<Event> event);

    [[nodiscard]] Store& store();
    [[nodiscard]] const Store& store() const;

    [[nodiscard]] std::shared_ptr<const Checkpoint> checkpoint() const;
    /// Goes to a checkpoint of this simulation, and publishes the changes. Throws Error for one of another.
    void restore(const Checkpoint& checkpoint);

private:
    struct Parts;
    std::shared_ptr<Parts> parts_;
};

/// Shows any tick of a run by replaying from the nearest of a bounded number of checkpoints.
class Scrubber {
public:
    static constexpr std::size_t mostCheckpoints = 64;

    explicit Scrubber(Simulation simulation);

    /// Goes forward or back, but not to before the tick that it began at.
    const Simulation& seek(std::int64_t tick);
    [[nodiscard]] const Simulation& simulation() const { return simulation_; }

private:
    Simulation simulation_;
    std::int64_t origin_;
    std::int64_t spacing_ = 256;
    /// One every `spacing_` ticks from `origin_`.
    std::vector<std::shared_ptr<const Simulation::Checkpoint>> checkpoints_;
};

} // namespace steelyard::colony
