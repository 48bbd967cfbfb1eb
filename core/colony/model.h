#pragma once

// A colony compiled for ticking. The state of a run is a column of numbers, and the model says what each row holds.
// Runs that tick together lie side by side, so that one row of them fills a vector.

#include "core/colony/ledger.h"
#include "core/colony/millionths.h"
#include "core/colony/scope.h"
#include "core/support/error.h"

#include <span>

namespace steelyard::colony {

using Row = std::ptrdiff_t;

/// The rows that every run starts with. `Least` and `Most` bound the population; `Idle` is the heads not yet at work.
struct ColonyRow {
    enum : Row { Population, Low, High, Least, Most, Idle, Pollution, StarvedTicks, FirstStarved, PlanDone, Count };
};

/// The rows of each resource, which follow those. `Low` and `High` bound the stock since they were last reset.
/// `Awaited` counts the ticks in which the plan waited for it.
struct StockRow {
    enum : Row { Amount, Cap, Low, High, Spilled, Decayed, FirstEmpty, FirstFull, Max, Given, Taken, Awaited, Count };
};

constexpr Row rowOf(Ref<Resource> resource) {
    return ColonyRow::Count + resource.index * StockRow::Count;
}

/// A tech or an event, by its place in Model::switches.
using SwitchIndex = int;

/// A factor that applies while its switch is on.
struct Factor {
    SwitchIndex source = 0;
    double value = 1;
};

/// A substitute, as one input or need may use it.
struct Swap {
    enum : Row { Allowed, Total, Count };

    Row stock = 0;
    Row row = 0;
    double ratio = 1;
    Ref<Resource> resource;
    std::optional<SwitchIndex> requirement;
};

/// An input, an output or a need.
struct Flow {
    /// `Each` is the amount for one batch, or for one head and tick. `Gain` is what a batch adds on balance.
    /// `Missed` is the work lost to this input or full store, or the amount of a need that stayed short.
    enum : Row { Each, Total, Missed, Gain, ShortTicks = Gain, Count };

    Row stock = 0;
    Row row = 0;
    std::vector<Swap> swaps;
    Ref<Resource> resource;
    double base = 0;
    std::vector<Factor> factors;
};

/// An amount that is paid or given outside the arithmetic of a tick, and the row that books it.
struct Transfer {
    Ref<Resource> resource;
    double amount = 0;
    Row total = 0;
};

/// An event that slows a facility, and the row that books the work lost to it.
struct Hindrance {
    Factor factor;
    Row lost = 0;
};

/// All the copies of one facility.
struct Station {
    /// `Rate` is the work of a tick with every copy staffed, and `Pace` that of one copy. `Ordered` counts the copies
    /// being built too. The ledger is up to date as of tick `SettledTick`, when there were `SettledBatches`.
    enum : Row {
        Rate,
        Work,
        Batches,
        Pace,
        Copies,
        Unstaffed,
        PollutionEach,
        PollutionTotal,
        Ordered,
        SettledTick,
        SettledBatches,
        Count
    };

    Row row = 0;
    double cycle = 0;
    double workers = 0;
    bool waits = false;
    bool pollutes = false;
    /// How many inputs there are, or -1 if any has a substitute.
    int plainInputs = 0;
    std::vector<Flow> inputs;
    std::vector<Flow> outputs;

    Ref<Facility> facility;
    std::vector<Factor> speed;
    std::vector<Hindrance> hindrances;
    std::vector<Transfer> cost;

    [[nodiscard]] bool hasRecipe() const { return !inputs.empty() || !outputs.empty(); }
};

/// What decides the cap and the decay of one resource, and who makes it.
struct Depot {
    struct Room {
        Row copies = 0;
        double each = 0;
    };

    double start = 0;
    /// The share that is left after a tick.
    double keep = 1;
    std::vector<Room> storage;
    std::vector<Factor> factors;
    /// Places in Model::stations.
    std::vector<int> makers;
};

/// A tech or an event that can be on in this colony, with what has to be worked out anew when it turns.
struct Switch {
    Ref<Tech> tech;
    Ref<Event> event;
    std::vector<int> stations;
    std::vector<Ref<Resource>> caps;
    bool touchesNeeds = false;
    /// The cost of a tech, or the grant of an event.
    std::vector<Transfer> transfers;
};

struct Expedition {
    std::vector<Transfer> cost;
    std::vector<Transfer> reward;
};

/// The row that holds an entry of the ledger.
struct Account {
    Entry entry;
    Row row = 0;
};

struct Model {
    /// Keeps a reference to `pack`, which has no errors.
    Model(const Content& pack, Ref<Colony> which, Scope scope = Scope::Colony);

    const Content& content;
    const Colony& colony;
    Row rows = 0;
    /// Microseconds.
    double tickLength = 0;
    /// Millionths of a head in a tick.
    double growth = 0;
    double loss = 0;

    /// The colony's events by ID, then its techs.
    std::vector<Switch> switches;
    int eventCount = 0;
    /// What the colony has or may build, in the order that they run.
    std::vector<Station> stations;
    std::vector<Flow> needs;
    /// One for each resource of the pack.
    std::vector<Depot> depots;
    /// The resources whose stock can be other than 0, by ID.
    std::vector<Ref<Resource>> resources;
    std::map<Ref<Mission>, Expedition> expeditions;
    /// By resource.
    std::vector<Account> accounts;
    std::map<Ref<Facility>, int> stationOf;
    std::map<Ref<Tech>, SwitchIndex> switchOf;

    /// Whether runs can differ.
    [[nodiscard]] bool isRandom() const;
    /// How many ticks it takes for this long to pass.
    [[nodiscard]] Tick ticksIn(double seconds) const;
    [[nodiscard]] Tick tickCovering(double microseconds) const;
    /// The time at which this tick ends.
    [[nodiscard]] double secondsAt(Tick tick) const { return static_cast<double>(tick) * tickLength / million; }

    [[nodiscard]] std::span<const Account> accountsOf(Ref<Resource> resource) const;
    /// Reads a column whose books are settled, or the mean of several.
    [[nodiscard]] Ledger ledgerOf(std::span<const double> column) const;
    /// The error for an amount past the limit, given the row of the stock.
    [[nodiscard]] Error pastLimit(Row stock) const;
};

int importanceOf(const Content& content, Ref<Resource> resource);
bool appliesTo(const Rule& rule, const Content& content, Ref<Facility> facility);
const std::vector<Ref<Tech>>& requirementsOf(const Content& content, const PlanStep& step);
const Amounts& costOf(const Content& content, const PlanStep& step);
Party partyOf(const PlanStep& step);

} // namespace steelyard::colony
