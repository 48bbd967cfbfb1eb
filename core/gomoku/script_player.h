#pragma once

#include "core/gomoku/player.h"

namespace steelyard::gomoku {

/// Each holds for loading the script, and for each of its answers.
struct ScriptLimits {
    /// As the sandbox counts them, so the same on every machine.
    std::uint64_t steps = 1'000'000;
    /// For searches by the engine, which take few steps.
    double seconds = 20;
    std::size_t memoryBytes = std::size_t{64} << 20U;
};

/// A player whose script defines `move(game)`, and perhaps `choose(game)`. Any fault in it, from loading on, is thrown
/// as a Forfeit that names `file` and the line.
std::unique_ptr<Player> makeScriptPlayer(std::string file, std::string bytes, std::uint64_t seed,
                                         ScriptLimits limits = {});

} // namespace steelyard::gomoku
