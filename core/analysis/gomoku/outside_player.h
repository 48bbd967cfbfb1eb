#pragma once

// Other programs as players. A pack never names one: they come from the command line or the user's settings.

#include "core/gomoku/player.h"

#include <chrono>

namespace steelyard::gomoku {

struct EngineTimes {
    /// What the engine is told that it has for a move.
    std::chrono::milliseconds move{1000};
    /// How far it may overstep that.
    std::chrono::milliseconds grace{1000};
    /// For each of START and ABOUT.
    std::chrono::milliseconds start{10'000};
};

/// A program that speaks the Gomocup protocol. Copies share what is known of whether it starts, and any thread may
/// use one.
class OutsideEngine {
public:
    /// Throws Error if the command names no program, or the protocol cannot tell of these rules.
    OutsideEngine(std::string_view command, const Rules& rules, EngineTimes times);

    /// The program starts when the player is first asked, and ends with the player.
    [[nodiscard]] std::unique_ptr<Player> makePlayer(std::uint64_t seed) const;

private:
    class Seated;
    struct Starts;

    std::vector<std::string> command_;
    EngineTimes times_;
    std::shared_ptr<Starts> starts_;
};

} // namespace steelyard::gomoku
