#include "core/analysis/gomoku/match_options.h"

#include "core/analysis/gomoku/option_reading.h"
#include "core/analysis/gomoku/outside_player.h"
#include "core/gomoku/opening_file.h"
#include "core/pack/content.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

namespace steelyard::gomoku {
namespace {

OptionSpec millisecondsOption(std::string name, Message help, std::chrono::milliseconds usual, double least) {
    return {.name = std::move(name),
            .kind = OptionSpec::Kind::Whole,
            .placeholder = "MS",
            .help = std::move(help),
            .fallback = std::to_string(usual.count()),
            .min = least,
            .max = 86'400'000};
}

Entrant entrantOf(const PlayerProfile& profile, const ScriptReader& readScript) {
    // The script is read once, and one that does not load should not wait for its first game to say so.
    std::string script;
    makePlayer(profile, 1, [&](const std::string& name) { return script = readScript(name); });
    return {profile.id, profile.label(), [profile, script](std::uint64_t seed) {
                return makePlayer(profile, seed, [&](const std::string& /*name*/) { return script; });
            }};
}

IdMap<Entrant> outsideEntrants(const Content& content, const Rules& rules, const Options& options) {
    const auto time = [&](const char* name) { return std::chrono::milliseconds(options.whole(name)); };
    const EngineTimes times{time("time-ms"), time("grace-ms"), time("start-ms")};
    IdMap<Entrant> entrants;
    for (const std::string_view given : options.all("engine")) {
        const std::size_t mark = given.find('=');
        const std::string name(trimmed(given.substr(0, mark)));
        if (mark == std::string_view::npos || !isValidId(name)) {
            throw UsageError(
                Core::tr("--engine takes NAME=COMMAND, with no space or any of . : , / in the name, not '%1'")
                    .arg(given));
        }
        if (entrants.contains(name) || content.players.find(name)) {
            throw UsageError(Core::tr("--engine: there is another player '%1'; choose a new name").arg(name));
        }
        const OutsideEngine engine =
            blaming("--engine " + name, [&] { return OutsideEngine(given.substr(mark + 1), rules, times); });
        entrants[name] = {name, name, [engine](std::uint64_t seed) { return engine.makePlayer(seed); }};
    }
    return entrants;
}

Rules rulesFrom(const Content& content, const Options& options) {
    Rules rules = content.rules[options.record("rules", content.rules)];
    if (options.has("openings")) {
        if (options.has("opening-stones")) {
            throw UsageError(Core::tr("--openings and --opening-stones both say how games start; choose one"));
        }
        const std::string bytes = fileOption(options, "openings");
        rules.openings = blaming(options.text("openings"), [&] { return readOpenings(bytes, rules); });
    }
    return rules;
}

} // namespace

std::vector<OptionSpec> matchOptions() {
    const EngineTimes usual;
    return {
        rulesOption(),
        {.name = "player",
         .placeholder = "PLAYER",
         .help = Core::tr("Each plays every other; one that is alone or named twice meets itself"),
         .mentions = "{gomoku_players}",
         .repeats = true},
        {.name = "games",
         .kind = OptionSpec::Kind::Whole,
         .placeholder = "N",
         .help = Core::tr("Games for each pair of players"),
         .fallback = "20",
         .min = 1,
         .max = limits::games},
        {.name = "opening-stones",
         .kind = OptionSpec::Kind::Whole,
         .placeholder = "N",
         .help = Core::tr("Random stones that start each game, in place of the usual openings; 0 for none"),
         .max = 12},
        {.name = "openings",
         .kind = OptionSpec::Kind::File,
         .placeholder = "FILE",
         .help = Core::tr("Openings to play in turn, one a line: Gomocup's dx,dy from the centre, or move strings")},
        {.name = "records",
         .kind = OptionSpec::Kind::File,
         .placeholder = "FILE",
         .help = Core::tr("Write every game to this .sgf file")},
        {.name = "engine",
         .kind = OptionSpec::Kind::File,
         .placeholder = "NAME=COMMAND",
         .help = Core::tr("Adds a program that speaks the Gomocup protocol as a player"),
         .repeats = true},
        millisecondsOption("time-ms", Core::tr("An outside engine's time for a move"), usual.move, 1),
        millisecondsOption("grace-ms", Core::tr("How far an outside engine may overstep its time"), usual.grace, 0),
        millisecondsOption("start-ms", Core::tr("An outside engine's time to start"), usual.start, 1),
    };
}

Tournament tournamentFrom(const steelyard::Content& content, const Options& options) {
    const auto& profiles = content.gomoku.players;
    Tournament tournament{.rules = rulesFrom(content.gomoku, options),
                          .gamesPerPairing = options.whole("games"),
                          .seed = static_cast<std::uint64_t>(options.whole("seed"))};
    if (options.has("opening-stones")) {
        tournament.openingStones = static_cast<int>(options.whole("opening-stones"));
    }
    IdMap<Entrant> entrants = outsideEntrants(content.gomoku, tournament.rules, options);
    std::vector<std::string> named = options.all("player");
    if (named.empty() && entrants.empty()) {
        named.push_back(profiles[options.record("player", profiles)].id);
    }
    IdMap<int> mentions;
    for (const std::string& id : named) {
        ++mentions[id];
        if (!entrants.contains(id)) {
            entrants[id] = entrantOf(profiles[Options::find("player", id, profiles)], content.readScript);
        }
    }
    for (const auto& [id, entrant] : entrants) {
        const int place = static_cast<int>(tournament.players.size());
        tournament.players.push_back(entrant);
        for (int other = 0; other < place; ++other) {
            tournament.pairings.emplace_back(other, place);
        }
        if (mentions[id] > 1 || entrants.size() == 1) {
            tournament.pairings.emplace_back(place, place);
        }
        if (static_cast<double>(tournament.pairings.size()) * options.number("games") > limits::games) {
            throw UsageError(Core::tr("a match has at most %1 games in all, and --games is for each pair of players")
                                 .arg(roundedText(limits::games)));
        }
    }
    return tournament;
}

} // namespace steelyard::gomoku
