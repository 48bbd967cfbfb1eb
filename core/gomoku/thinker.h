#pragma once

#include "core/gomoku/network.h"
#include "core/gomoku/search.h"
#include "core/gomoku/selectivity.h"
#include "core/gomoku/transpositions.h"

namespace steelyard::gomoku {

/// Runs searches, and keeps what each finds for the next under the same rules.
class Thinker {
public:
    /// `mistakes` is the chance, at each search, that it overlooks the best line of each colour; it also
    /// blurs its judgement. The network must outlive it.
    explicit Thinker(std::uint64_t seed = 1, double mistakes = 0, const Network& network = Network::builtIn(),
                     const Selectivity& selectivity = {});

    /// The board may be no legal game. `allowed` holds only empty points. Throws Error if it holds none.
    Thought think(const Rules& rules, const Board& board, Colour turn, std::span<const Point> allowed,
                  const Limits& limits, const std::stop_token& stop = {});

private:
    void adopt(const Rules& rules);

    std::uint64_t seed_;
    double mistakes_;
    const Network* network_;
    Selectivity selectivity_;
    Rules rules_;
    std::optional<ShapeTable> shapes_;
    Transpositions table_;
};

} // namespace steelyard::gomoku
