#include "core/analysis/registry.h"
#include "core/equipment/loadout.h"
#include "core/pack/pack.h"
#include "tests/benchmarks/bench.h"

namespace steelyard::bench {
namespace {

void timeStatReads(Bench& bench, const equipment::Content& content) {
    equipment::Character character = characterOf(content, content.loadouts[content.loadouts.find("furnace_warden")]);
    // Both are volatile, so that the compiler can neither move a read out of the loop nor drop it.
    const volatile int stat = content.stats.find("dps").index;
    [[maybe_unused]] volatile double value = 0;
    bench.time("library: a million cached stat reads (ms = ns a read)", 5, [&] {
        for (int read = 0; read < 1'000'000; ++read) {
            value = character.stat({stat});
        }
    });
}

/// The scout's rifle calls Lua at every attack, and casts chain lightning at every third.
void timeAttacks(Bench& bench, const Content& content) {
    Options options{{"loadout", "storm_scout"}, {"enemy", "shaft_crawler"}, {"seconds", "1000"}, {"runs", "1"}};
    const double attacksInRun = analyse("fight", content, options).number("attacks");
    options.set("runs", std::to_string(static_cast<int>(std::ceil(1e6 / attacksInRun))));
    bench.time("library: a million attacks with a Lua effect", 1000,
               [&] { analyse("fight", content, options, {.threads = 1}); });
}

} // namespace

void runCharacterCases(Bench& bench) {
    const PackPtr sample = Pack::open(*bench.pack("sample"));
    timeStatReads(bench, sample->content().equipment);
    timeAttacks(bench, sample->content());
    bench.time("library: sample parity", 0, [&] { analyse("parity", sample->content(), {}, {.threads = 1}); });
}

} // namespace steelyard::bench
