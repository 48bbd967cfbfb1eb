#pragma once

// Where every amount of a run came from and went, and why each batch was missed.

#include "core/colony/content.h"

namespace steelyard::colony {

enum class Direction { Produced, Consumed, Wasted };

/// A source or a sink.
struct Party {
    enum class Kind { Facility, Population, Event, Build, Research, Mission, Decay, Cap, Game };

    Kind kind = Kind::Game;
    /// The place in its section of the facility (also for Build), event, tech or mission.
    int index = -1;

    bool operator==(const Party&) const = default;
};

struct Entry {
    Ref<Resource> resource;
    Direction direction = Direction::Produced;
    Party party;
    double amount = 0;
};

/// Work that was lost, counted in batches. It can be a fraction, so it does not depend on the length of a tick.
struct Miss {
    enum class Reason { Input, FullStore, Workers, Event };

    Reason reason = Reason::Input;
    /// For Input and FullStore.
    Ref<Resource> resource;
    Ref<Event> event;
    double batches = 0;
};

struct FacilityUse {
    Ref<Facility> facility;
    double copies = 0;
    double batches = 0;
    double pollution = 0;
    std::vector<Miss> misses;

    /// The batches that it ran or missed.
    [[nodiscard]] double capacity() const;
};

struct Shortfall {
    Ref<Resource> need;
    double amount = 0;
    double ticks = 0;
};

/// Every ledger of one colony lists the same things in the same order, those that are 0 too.
struct Ledger {
    /// By resource.
    std::vector<Entry> entries;
    /// In the order that they run.
    std::vector<FacilityUse> facilities;
    std::vector<Shortfall> shortfalls;

    [[nodiscard]] double total(Ref<Resource> resource, Direction direction) const;
    /// What was booked after `earlier`, a ledger of the same run.
    [[nodiscard]] Ledger since(const Ledger& earlier) const;
};

/// The facility, event, tech or mission; null for a party that is no record.
const Named* recordOf(const Content& content, Party party);
/// "farm", "building farm", "decay".
Message describe(const Content& content, Party party);
/// "want of energy", "a full store of water".
Message describe(const Content& content, const Miss& miss);

/// A step that the plan or the governor paid for.
struct Decision {
    /// The start of the tick that paid.
    double time = 0;
    Party what;
    /// The place in the plan, or -1 for the governor.
    int step = -1;
    /// The governor's reason: what was short, by how much a second, and how much of it was left.
    Ref<Resource> shortage;
    double deficit = 0;
    double stock = 0;
};

/// A stretch of time in which an event was active.
struct EventSpan {
    Ref<Event> event;
    double from = 0;
    double to = 0;
};

/// What happened when. Each list stops at `most`, so that memory does not grow with the length of a run.
struct Journal {
    static constexpr std::size_t most = 500;

    std::vector<Decision> decisions;
    std::vector<EventSpan> events;
};

} // namespace steelyard::colony
