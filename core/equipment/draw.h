#pragma once

// The exact odds of drawing from a pool, in terms of its choices.

#include "core/equipment/budget.h"
#include "core/equipment/pool.h"

#include <memory>
#include <span>

namespace steelyard::equipment {

/// Some choices of a pool, with the limits among them.
struct PoolPart {
    std::vector<int> choices;
    std::vector<Limit> limits;
    int most = 0;
    /// Whether a type is picked first.
    bool layered = false;
};

/// What to keep track of when a choice is drawn.
struct Watch {
    /// Bits that it sets.
    std::uint64_t marks = 0;
    /// The share of such items that stay in the reckoning.
    double kept = 1;

    auto operator<=>(const Watch&) const = default;
};

/// How far a draw has come.
struct DrawStage {
    int count = 0;
    std::uint64_t marks = 0;

    auto operator<=>(const DrawStage&) const = default;
};

struct StageChance {
    /// That a draw which goes on while it can passes through the stage.
    double reached = 0;
    /// That it can go no further than this.
    double ended = 0;
};

class Draw {
public:
    virtual ~Draw() = default;

    /// `watches` has an entry for each choice of the pool.
    [[nodiscard]] virtual std::map<DrawStage, StageChance> stages(std::span<const Watch> watches) const = 0;
    /// Adds each choice's chance to be drawn. `goesOn[n]` is the chance that another is wanted after n.
    virtual void addChances(std::span<const double> goesOn, std::vector<double>& chances) const = 0;
};

/// The pool and the budget must outlive the draw. It and its functions throw OverBudget.
std::unique_ptr<Draw> exactDraw(const Pool& pool, Budget& budget);

} // namespace steelyard::equipment
