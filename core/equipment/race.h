#pragma once

// A weighted draw without replacement, seen as a race: every choice has a clock that rings after an exponential time
// at the rate of its weight, and is taken then if it is still open. Parts of a pool that share no limit run
// independently, so each chance is an integral over time of a product of small polynomials in the number taken.

#include "core/equipment/draw.h"
#include "core/equipment/time_grid.h"

#include <span>

namespace steelyard::equipment {

struct StageCurves {
    /// The chance of being at the stage.
    Curve at;
    /// The rate of arriving there.
    Curve into;
};
using Course = std::map<DrawStage, StageCurves>;

/// A part of a pool as it runs through time.
class Runner {
public:
    virtual ~Runner() = default;

    [[nodiscard]] virtual Course course(std::span<const Watch> watches) const = 0;
    /// Adds each choice's chance to be drawn. `room[n]` is the chance that the rest of the item has room for
    /// another from this part when the part has n.
    virtual void addChances(std::span<const Curve> room, std::vector<double>& chances) const = 0;
};

/// What the runners of one race share. It must outlive them.
struct Track {
    const Pool& pool;
    TimeGrid grid;
    Budget& budget;
};

struct Entrant {
    std::vector<int> choices;
    std::unique_ptr<Runner> runner;
};

/// Choices of which only the first is taken.
std::unique_ptr<Runner> clockRunner(const Track& track, std::vector<int> choices);
/// Independent entrants, until they have `most` between them.
std::unique_ptr<Runner> fieldRunner(const Track& track, std::vector<Entrant> entrants, int most);
std::unique_ptr<Runner> tangleRunner(const Track& track, const PoolPart& part);
/// A type of a layered draw: its clock keeps ringing at one rate, and each ring takes the next of its own draw.
std::unique_ptr<Runner> typeRunner(const Track& track, std::unique_ptr<Draw> draw, double rate, int most);

} // namespace steelyard::equipment
