// The command line, Lua and the library on the real packs and on ten times as much, side by side.

#include "core/colony/simulation.h"
#include "core/document/files.h"
#include "core/equipment/character.h"
#include "core/equipment/dropper.h"
#include "core/equipment/item_codec.h"
#include "core/pack/loading.h"
#include "core/script/script.h"
#include "tests/benchmarks/tenfold.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <fmt/format.h>

#include <array>

namespace steelyard::bench {
namespace {

/// What the real packs lack, for the commands that need it.
constexpr const char* addedLoot = R"(
classes: {exile: {bit: 0}}
drop_tables: {monster: {entries: {none: {weight: 9, nothing: true}, any: {}}}}
activities: {maps: {level: 86, drops: {monster: 3000}}}
studies:
  spread: {run: odds, with: {base: vaal_regalia, level: 86, rarity: rare}, expect: {affix.*: {max: 99%}}}
)";
constexpr const char* addedStorm =
    "events: {storm: {every: 100, duration: 20, rules: {facility: iron_plate, speed: 0}}}\n";

/// The least of three runs, or one run that is too long to repeat.
double quickestMs(const std::function<void()>& work) {
    std::vector<double> times;
    while (times.empty() || (times.size() < 3 && times.front() < 400)) {
        QElapsedTimer clock;
        clock.start();
        work();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    return std::ranges::min(times);
}

/// A pack at both sizes. Each target is for the larger.
class BothSizes {
public:
    BothSizes(Bench& bench, std::string name, const char* added)
        : bench_(bench), name_(std::move(name)), added_(added) {}

    /// `words` follow the command and the pack, for which they may say PACK. FILE.EXT is a file to write, and TURN
    /// differs at each run.
    void command(const std::string& name, const std::string& words, double targetMs) {
        compare("process", name, targetMs, [&](Size& size) {
            QStringList call = QString::fromStdString(words).split(' ');
            call.insert(1, "PACK");
            call.replaceInStrings("PACK", QString::fromStdString(size.folder.string()));
            call.replaceInStrings("FILE", QString::fromStdString(bench_.scratch("written").string()));
            const QString gauge =
                QStandardPaths::findExecutable("steelyard-peak-memory", {QCoreApplication::applicationDirPath()});
            call = (gauge.isEmpty() ? QStringList{} : QStringList{gauge}) << STEELYARD_PROGRAM << call;
            QByteArray output;
            const double time = quickestMs([&, turn = 0]() mutable {
                output = outputOf(call.front(), call.sliced(1).replaceInStrings("TURN", QString::number(++turn)));
            });
            return Figure{time, gauge.isEmpty() ? "" : fmt::format(" {:3.0f} MB", output.toDouble() / 1024)};
        });
    }

    void lua(const std::string& name, const std::string& text, double targetMs) {
        prepared("Lua", name, targetMs, [&](const Pack& pack) {
            return [&] {
                if (const ScriptOutcome ran = runScript(pack, {.file = "bench.lua", .text = text}, {}); !ran.passed) {
                    throw Error(ran.message);
                }
            };
        });
    }

    /// Times what `prepare` gives.
    using Preparation = std::function<std::function<void()>(const Pack&)>;
    void library(const std::string& name, double targetMs, const Preparation& prepare) {
        prepared("library", name, targetMs, prepare);
    }

private:
    struct Size {
        int times = 1;
        std::filesystem::path folder;
        PackPtr pack;
    };

    struct Figure {
        double milliseconds = 0;
        std::string memory;
    };

    void prepared(const char* way, const std::string& name, double targetMs, const Preparation& prepare) {
        compare(way, name, targetMs, [&](Size& size) {
            size.pack = size.pack ? size.pack : loadPack(size.folder);
            return Figure{quickestMs(prepare(*size.pack))};
        });
    }

    void compare(const char* way, const std::string& name, double targetMs,
                 const std::function<Figure(Size&)>& measure) {
        const std::string title = fmt::format("tenfold {}: {}, {}", way, name_, name);
        if (!bench_.pack(name_) || !bench_.wants(title)) {
            return;
        }
        std::vector<Figure> figures;
        for (Size& size : sizes_) {
            if (size.folder.empty()) {
                size.folder = *multiplied(bench_, name_, size.times);
                writeFile(size.folder / "added.yaml", added_);
            }
            figures.push_back(measure(size));
        }
        const auto text = [](const Figure& figure) {
            return fmt::format("{:7.1f} ms{:7}", figure.milliseconds, figure.memory);
        };
        bench_.report(title, text(figures[0]) + "  x10:" + text(figures[1]), fmt::format("under {} ms", targetMs),
                      figures[1].milliseconds < targetMs);
    }

    Bench& bench_;
    std::string name_;
    const char* added_;
    std::array<Size, 2> sizes_{{{1}, {10}}};
};

void timeLootCommands(BothSizes& loot) {
    const std::string regalia = " --base vaal_regalia --level 86 --rarity rare";
    const std::string weight = "affixes.increased_life.tiers.t1.weight.any";
    loot.command("validate", "validate", 500);
    loot.command("set", "set bases.paua_amulet.notes=TURN", 500);
    loot.command("odds as JSON", "odds --json" + regalia, 500);
    loot.command("odds by level", "odds --by-level 86 --has increased_life" + regalia, 500);
    loot.command("odds by level of any base", "odds --level 86 --by-level 86 --has increased_life", 2000);
    loot.command("odds of an activity", "odds --activity maps --at-least base_maximum_life=80", 1000);
    loot.command("100,000 items to a file", "roll --level 86 --items FILE.jsonl", 1000);
    loot.command("parity", "parity --activity maps --stat base_maximum_life --players 16", 1000);
    loot.command("check", "check", 500);
    loot.command("report", "report --out FILE.html", 1000);
    loot.command("diff", "diff PACK --set " + weight + "=5", 1500);
    loot.command("sweep of 100 points", "sweep --vary " + weight + "=1:100:1 -- odds" + regalia, 1000);
    loot.command("tune", "tune --vary " + weight + "=1:1e7 --goal affix.increased_life=0.8 -- odds" + regalia, 1000);
    loot.command("sensitivity to every number", "sensitivity --metric affix.increased_life -- odds" + regalia, 5000);
}

void timeLootScripts(BothSizes& loot) {
    const std::string regalia = "{base = 'vaal_regalia', level = 86, rarity = 'rare'}";
    const std::string ask = "assert(odds" + regalia + ".metrics.match)";
    loot.lua("20 odds", "for i = 1, 20 do " + ask + " end", 200);
    loot.lua("10 edits, each with odds",
             "for i = 1, 10 do pack.set('affixes.increased_life.tiers.t1.weight.any', i) " + ask + " end", 500);
    loot.lua("a field of every base",
             "for _, id in ipairs(pack.ids('bases')) do pack.get('bases.' .. id .. '.level') end", 300);
    loot.lua("50,000 items, coded and decoded",
             "local roller = new_roller" + regalia + " for i = 1, 50000 do decode_item(roller:roll().code) end", 500);
    loot.lua("100 hours of drops", "local maps = new_dropper{activity = 'maps'} for i = 1, 100 do maps:play(1) end",
             200);
}

void timeLootCalls(BothSizes& loot) {
    using namespace equipment;
    const auto rollerOf = [](const Pack& pack, bool anyBase) {
        const equipment::Content& content = pack.content().equipment;
        const Ref<Base> base = anyBase ? Ref<Base>{} : refTo(content.bases, "vaal_regalia");
        return std::make_shared<Roller>(content, sourceOf(content, {base, refTo(content.rarities, "rare"), 86}));
    };
    loot.library("load", 300, [](const Pack& pack) { return [&] { loadPack(pack.sources().folder); }; });
    loot.library("build a roller of one base", 2, [&](const Pack& pack) { return [&] { rollerOf(pack, false); }; });
    loot.library("build a roller of any base", 50, [&](const Pack& pack) { return [&] { rollerOf(pack, true); }; });
    loot.library("100,000 items, one by one", 150, [&](const Pack& pack) {
        return [roller = rollerOf(pack, true), random = Random(1, 1)]() mutable {
            for (int turn = 0; turn < 100'000; ++turn) {
                static_cast<void>(roller->roll(random));
            }
        };
    });
    loot.library("100,000 openings of a table", 50, [](const Pack& pack) {
        return [dropper = std::make_shared<Dropper>(pack.content().equipment, 86), random = Random(1, 1)]() mutable {
            for (int turn = 0; turn < 100'000; ++turn) {
                static_cast<void>(dropper->open({0}, random));
            }
        };
    });
    loot.library("10,000 items encoded, decoded and worn", 50, [&](const Pack& pack) {
        const equipment::Content& content = pack.content().equipment;
        return [&content, roller = rollerOf(pack, false), codec = ItemCodec(content), random = Random(1, 1)]() mutable {
            Character character(content, {{0}, 100});
            for (int turn = 0; turn < 10'000; ++turn) {
                character.equip(codec.decode(codec.encode(roller->roll(random))));
                character.stat({0});
                character.unequip(0);
            }
        };
    });
}

void timeFactory(BothSizes& factory) {
    factory.command("validate", "validate", 200);
    factory.command("colony as JSON", "colony --colony everything --json", 300);
    factory.command("100 stormy runs", "colony --colony everything --runs 100 --set colonies.everything.events=storm",
                    1500);
    factory.command("colony with a governor", "colony --colony everything --set colonies.everything.governor=true",
                    300);
    factory.command("flows", "flows --colony everything", 300);
    factory.command("flows to a target", "flows --colony everything --target rocket_part=1", 300);
    factory.command("diff", "diff PACK --set facilities.iron_plate.cycle=1", 1000);
    factory.command("sweep of 20 points",
                    "sweep --vary facilities.iron_plate.cycle=1:20:1 -- colony --colony everything", 1000);
    factory.lua("600 ticks, hearing and reading every stock", R"(
        local colony, ids = new_colony{colony = 'everything'}, pack.ids('resources')
        for _, id in ipairs(ids) do colony:subscribe(id, function() end) end
        for tick = 1, 600 do
            colony:step()
            for place = tick % 10 + 1, #ids, 10 do colony:produced(ids[place]) end
        end)",
                300);
    factory.library("600 ticks, with a subscriber to each stock", 100, [](const Pack& pack) {
        return [&content = pack.content().colony] {
            colony::Simulation run(content, refTo(content.colonies, "everything"));
            for (const Ref<colony::Resource> resource : run.resources()) {
                run.store().subscribe(resource, [](const colony::Change& /*change*/) {});
            }
            run.step(600);
        };
    });
}

} // namespace

void runTenfoldCases(Bench& bench) {
    BothSizes loot(bench, "poe-2018", addedLoot);
    timeLootCommands(loot);
    timeLootScripts(loot);
    timeLootCalls(loot);
    BothSizes factory(bench, "factorio", addedStorm);
    timeFactory(factory);
}

} // namespace steelyard::bench
