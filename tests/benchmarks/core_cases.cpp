#include "core/analysis/registry.h"
#include "core/pack/pack.h"
#include "tests/benchmarks/bench.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace steelyard::bench {
namespace {

struct Case {
    std::string pack;
    /// The command or analysis, then its options.
    std::string call;
    double targetMs = 0;
};

Options optionsIn(const std::vector<std::string>& words) {
    Options options;
    for (std::size_t at = 1; at + 1 < words.size(); at += 2) {
        options.add(words[at].substr(2), words[at + 1]);
    }
    return options;
}

void timeProcess(Bench& bench, const Case& timed) {
    if (const auto pack = bench.pack(timed.pack)) {
        QStringList words = QString::fromStdString(timed.call).split(' ');
        words.insert(1, QString::fromStdString(pack->string()));
        bench.time("process: " + words[0].toStdString() + ' ' + timed.pack, timed.targetMs,
                   [&] { outputOf(STEELYARD_PROGRAM, words); });
    }
}

void timeAnalysis(Bench& bench, const Case& timed) {
    if (const auto location = bench.pack(timed.pack)) {
        const PackPtr pack = Pack::open(*location);
        const std::vector<std::string> words = split(timed.call, ' ');
        bench.time("library: " + timed.pack + ' ' + timed.call, timed.targetMs,
                   [&] { analyse(words[0], pack->content(), optionsIn(words), {.threads = 1}); });
    }
}

/// The slowest of the odds for one base of each slot.
void timeWorstOdds(Bench& bench, const std::string& packName) {
    const std::string name = "library: " + packName + " odds, the slowest rare of any slot";
    const auto location = bench.pack(packName);
    if (!location || !bench.wants(name)) {
        return;
    }
    const PackPtr pack = Pack::open(*location);
    std::map<int, std::string> bases;
    for (const equipment::Base& base : pack->content().equipment.bases) {
        bases[base.slot.index] = base.id;
    }
    double worst = 0;
    for (const auto& [slot, base] : bases) {
        const Options options{{"base", base}, {"level", "99"}, {"rarity", "rare"}};
        worst = std::max(worst, medianSeconds([&] { analyse("odds", pack->content(), options, {.threads = 1}); }));
    }
    bench.reportTime(name, 16, 1000 * worst);
}

std::optional<double> baselineRate(const QString& command) {
    QStringList words = QProcess::splitCommand(command);
    if (words.isEmpty()) {
        return std::nullopt;
    }
    const QString program = words.takeFirst();
    return QJsonDocument::fromJson(outputOf(program, words))["per_second"].toDouble();
}

double rateOf(const Pack& pack, const std::string& call, double count, int threads) {
    const std::vector<std::string> words = split(call, ' ');
    return count / medianSeconds([&] { analyse(words[0], pack.content(), optionsIn(words), {.threads = threads}); });
}

void raceRoller(Bench& bench) {
    const auto location = bench.pack("poe-2018");
    if (location && bench.wants("rate: roll")) {
        const PackPtr pack = Pack::open(*location);
        const std::string call = "roll --base vaal_regalia --level 86 --rarity rare --count 20000000";
        const double one = rateOf(*pack, call, 2e7, 1);
        bench.reportRate("rate: roll items on one core, against the baseline", one,
                         baselineRate(bench.settings().rollBaseline), 3);
        bench.reportRate("rate: roll items on two cores, against one", rateOf(*pack, call, 2e7, 2), one, 1.8);
    }
}

void raceColony(Bench& bench) {
    const auto location = bench.pack("reference-colony.yaml");
    if (location && bench.wants("rate: colony")) {
        const PackPtr pack = Pack::open(*location);
        const double ticks = pack->content().colony.colonies.items.at(0).duration.value();
        const auto baseline = baselineRate(bench.settings().colonyBaseline);
        const double one = rateOf(*pack, "colony --runs 10000", 1e4 * ticks, 1);
        bench.reportRate("rate: colony ticks of 10,000 runs on one core, against the baseline", one, baseline, 2);
        bench.reportRate("rate: colony ticks of 10,000 runs on two cores, against one",
                         rateOf(*pack, "colony --runs 10000", 1e4 * ticks, 2), one, 1.8);
        bench.reportRate("rate: colony ticks of one long run, against the baseline",
                         rateOf(*pack, "colony --duration 5000000", 5e6, 1), baseline, 0.3);
    }
}

} // namespace

void runCoreCases(Bench& bench) {
    for (const Case& timed : std::vector<Case>{
             {"sample", "validate"},
             {"poe-2018", "validate", 100},
             {"poe-2018", "odds --base vaal_regalia --level 86 --rarity rare"},
             {"factorio", "colony --colony everything"},
             {"sample", "check", 2000},
             {"poe-2018",
              "sweep --vary affixes.increased_life.tiers.t1.weight.any=1:1000:1 -- odds --base vaal_regalia --level 86 "
              "--rarity rare",
              5000},
         }) {
        timeProcess(bench, timed);
    }
    for (const Case& timed : std::vector<Case>{
             {"sample", "odds --base ember_blade --level 60 --rarity rare", 16},
             {"wide.yaml", "odds", 16},
             {"sample", "upgrade --track classic"},
             {"upgrades.yaml", "upgrade --track stars25_item150 --from 10 --to 22", 100},
             {"upgrades.yaml", "upgrade --track stars30_item200", 100},
             {"sample", "colony --colony landing"},
             {"factorio", "colony --colony everything"},
             {"sample", "match --rules freestyle --player cook --player surveyor"},
         }) {
        timeAnalysis(bench, timed);
    }
    timeWorstOdds(bench, "poe-2018");
    timeWorstOdds(bench, "diablo2");
    raceRoller(bench);
    raceColony(bench);
}

} // namespace steelyard::bench
