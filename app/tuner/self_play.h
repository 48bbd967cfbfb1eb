#pragma once

// Freestyle games on 15 x 15 points between versions of the engine, from random openings that are about even.

#include "core/gomoku/thinker.h"

#include <iosfwd>

namespace steelyard::gomoku::tuner {

struct Contender {
    const Network* network = &Network::builtIn();
    Selectivity selectivity;
    Limits limits;
};

/// The members of Selectivity, by name.
std::span<const std::pair<std::string_view, int Selectivity::*>> selectivityFields();

/// Writes a line for each game. A move of the opening is `h8`. A later one is the best point and its score, `h8=35`,
/// followed by `=i9` if that was played instead, for variety.
void writeSelfPlay(const Contender& player, int games, std::uint64_t seed, std::ostream& out);

/// The first's score, from 0 to 1, in each of so many pairs of games with the colours changed. The games are
/// written as above.
std::vector<double> duel(const Contender& first, const Contender& second, int pairs, std::uint64_t seed,
                         std::ostream& out);

/// Improves the selectivity by simultaneous perturbation: in each pair of games two opposite nudges meet, and the
/// values move towards the winner. The games are written as above.
Selectivity improveSelectivity(const Contender& start, int pairs, std::uint64_t seed, std::ostream& out);

} // namespace steelyard::gomoku::tuner
