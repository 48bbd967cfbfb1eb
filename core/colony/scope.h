#pragma once

namespace steelyard::colony {

/// What a run can come to have. A run in which nobody steps in goes the same way under either.
enum class Scope {
    /// What the colony lists, and what its plan and governor may bring.
    Colony,
    /// Every facility, tech and event too, for a game or a script to build, research or fire.
    WholePack
};

} // namespace steelyard::colony
