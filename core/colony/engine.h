#pragma once

// Plays one run of a colony, or `manyLanes` of them side by side. Games use Simulation instead.

#include "core/colony/decisions.h"
#include "core/colony/tick.h"

#include <new>

namespace steelyard::colony {

template <class Item>
struct VectorAligned {
    using value_type = Item;
    static constexpr std::align_val_t alignment{64};

    VectorAligned() = default;
    template <class Other>
    explicit VectorAligned(const VectorAligned<Other>& /*other*/) {}

    Item* allocate(std::size_t count) { return static_cast<Item*>(::operator new(count * sizeof(Item), alignment)); }
    void deallocate(Item* items, std::size_t /*count*/) { ::operator delete(items, alignment); }
    bool operator==(const VectorAligned&) const = default;
};

/// All that changes in a run. A copy is a checkpoint.
struct EngineState {
    Tick done = 0;
    std::vector<double, VectorAligned<double>> rows;
    std::vector<Agenda> agendas;
    /// For each run, the next tick that may have a decision.
    std::vector<Tick> wakes;
    /// Whether any run may have a watch.
    bool watching = false;
    std::vector<const Station*> stations;
    std::vector<Shelf> shelves;
    /// Kept only for a lone run.
    Journal journal;
};

class Engine {
public:
    /// Runs `firstRun` to `firstRun + runs - 1`, counted from 0; at most `manyLanes`. Keeps a reference to `model`.
    Engine(const Model& model, std::uint64_t seed, std::int64_t firstRun, int runs = 1,
           const Ticker& ticker = tickers().front());

    /// Plays up to the end of tick `last`. After an Error the state is that of the middle of a tick.
    void advanceTo(Tick last);

    [[nodiscard]] Tick done() const { return state_.done; }
    [[nodiscard]] double at(Row row, int run = 0) const { return state_.rows[row * lanes_ + run]; }
    [[nodiscard]] Lane lane(int run = 0) {
        return {model_, &state_.rows[run], lanes_, state_.agendas[run], state_.done};
    }
    /// One run's rows, with its books settled.
    [[nodiscard]] std::vector<double> column(int run = 0) const;
    /// Lets a resource that the colony does not use decay and be capped too.
    void shelve(Ref<Resource> resource);

    /// Has a lone run take decisions in its next tick, after a change from outside.
    void wake() { state_.wakes.front() = 0; }

    [[nodiscard]] const EngineState& state() const { return state_; }
    void restore(const EngineState& state) { state_ = state; }

private:
    void listStations();
    /// Gives the next tick that may have a decision.
    Tick decide();

    const Model& model_;
    int lanes_;
    TickFunction play_;
    Decider decider_;
    EngineState state_;
};

} // namespace steelyard::colony
