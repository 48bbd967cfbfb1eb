#include "core/gomoku/engine.h"
#include "core/gomoku/notation.h"
#include "core/gomoku/proof.h"
#include "tests/benchmarks/bench.h"

#include <fmt/format.h>

namespace steelyard::bench {
namespace {

using namespace gomoku;

struct Searched {
    std::int64_t nodes = 0;
    /// A digest of the results. It is the same on every machine, so a change in it is a change in play.
    std::uint64_t number = 0;
};

Searched searchOpenings(const Rules& rules) {
    Searched searched;
    std::string results;
    for (const char* moves : {"h8h9h6i10", "h8i9f6g8g7", "c3d5f4e3e6c6", "m12k13j10l10k11l12", "h8g9j10i9i7g7g8f8"}) {
        Game game(rules);
        game.playMoves(parsePoints(moves));
        const Thought thought = Engine({.nodes = 300'000}).think(game);
        searched.nodes += thought.nodes;
        results += fmt::format("{} {} {} ", thought.depth, thought.score, pointsText(thought.line));
    }
    searched.number = stableHash(results) % 1'000'000;
    return searched;
}

} // namespace

void runEngineCases(Bench& bench) {
    for (const Rules& rules : std::vector<Rules>{{{"freestyle"}}, {{"renju"}, {}, 5, false, true}}) {
        if (const std::string name = "rate: gomoku nodes, " + rules.id; bench.wants(name)) {
            Searched searched;
            const double seconds = medianSeconds([&] { searched = searchOpenings(rules); });
            bench.reportRate(fmt::format("{} (bench number {})", name, searched.number),
                             static_cast<double>(searched.nodes) / seconds, std::nullopt, 0);
        }
    }
    for (const BoardSize size : {BoardSize{5, 5}, BoardSize{6, 5}}) {
        if (const std::string name = "prove: four in a row on " + sizeText(size); bench.wants(name)) {
            bench.time(name, 0, [&] { prove(Game({.size = size, .winLength = 4}), {}); });
        }
    }
}

} // namespace steelyard::bench
