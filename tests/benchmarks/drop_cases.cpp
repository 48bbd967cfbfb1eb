#include "core/pack/pack.h"
#include "tests/benchmarks/bench.h"

#include <fstream>

namespace steelyard::bench {
namespace {

/// A copy of the pack with two activities that drop every base: `drawn` by weight, and `named` by an entry each.
std::filesystem::path withActivities(const Bench& bench, const std::filesystem::path& pack) {
    std::filesystem::path copy = bench.scratch("with-activities");
    std::filesystem::create_directories(copy);
    for (const auto& file : std::filesystem::directory_iterator(pack)) {
        std::filesystem::copy(file.path(), copy);
    }
    std::ofstream yaml(copy / "added-activities.yaml");
    yaml << "activities:\n"
            "  drawn: {level: 100, drops: {monster: 3000}}\n"
            "  named: {level: 100, drops: {monster: 3000, every_base: 40}}\n"
            "drop_tables:\n"
            "  monster: {entries: {none: {weight: 9, nothing: true}, any: {}}}\n"
            "  every_base:\n    rolls: 3\n    entries:\n";
    const PackPtr read = Pack::open(pack);
    for (const equipment::Base& base : read->content().equipment.bases) {
        yaml << "      " << base.id << ": {base: " << base.id << "}\n";
    }
    return copy;
}

} // namespace

void runDropCases(Bench& bench) {
    const auto pack = bench.pack("poe-2018");
    if (!pack) {
        return;
    }
    const QString location = QString::fromStdString(withActivities(bench, *pack).string());
    for (const std::string call :
         {"--activity drawn", "--activity named",
          "--activity named --rarity rare --has increased_life --at-least base_maximum_life=80",
          "--activity named --has fire_resistance --at-least base_maximum_life=60 --at-least base_maximum_mana=60 "
          "--at-least base_maximum_energy_shield=40"}) {
        const QStringList words = QStringList{"odds", location} + QString::fromStdString(call).split(' ');
        bench.time("process: odds poe-2018 with every base dropping, " + call, 1000,
                   [&] { outputOf(STEELYARD_PROGRAM, words); });
    }
}

} // namespace steelyard::bench
