#pragma once

// The arithmetic of a tick: facilities, the population, decay and caps. It is written once, for one run or many.

#include "core/colony/model.h"

namespace steelyard::colony {

/// How many runs tick together when there are several. A multiple of every vector width.
constexpr int manyLanes = 32;

/// A resource as the last step of a tick sees it.
struct Shelf {
    Row row = 0;
    double keep = 1;
};

/// Ticks in which no run has anything to decide.
struct Stretch {
    const Model& model;
    /// Row after row, each with a number for every lane, and aligned to 64 bytes.
    double* rows = nullptr;
    /// The stations that have a copy in any lane, and work or workers.
    std::span<const Station* const> stations;
    std::span<const Shelf> shelves;
    Tick first = 0;
    Tick last = 0;
};

/// Throws Error for an amount past the limit.
using TickFunction = void (*)(const Stretch&);

/// The tick as built for one instruction set.
struct Ticker {
    std::string name;
    TickFunction one = nullptr;
    TickFunction many = nullptr;
};

/// Those that this processor can run, the fastest first. They all give the same results.
const std::vector<Ticker>& tickers();

} // namespace steelyard::colony
