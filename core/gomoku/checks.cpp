#include "core/gomoku/checks.h"

#include "core/gomoku/notation.h"
#include "core/gomoku/opening_file.h"

#include <set>

namespace steelyard::gomoku {
namespace {

constexpr int renjuLength = 5;
/// The pro opening needs a point that is three from the centre.
constexpr int shortestProSide = 6;
constexpr int deepestQuickSearch = 12;

Path fieldOf(const Rules& rules, std::string_view key) {
    return Path{"gomoku_rules", rules.id} / key;
}

Path fieldOf(const PlayerProfile& player, std::string_view key) {
    return Path{"gomoku_players", player.id} / key;
}

void checkOpenings(const Rules& rules, std::vector<Problem>& problems) {
    for (std::size_t index = 0; index < rules.openings.size(); ++index) {
        const Path path = fieldOf(rules, "openings") / index;
        try {
            openedGame(rules, parsePoints(rules.openings[index]));
        } catch (const Error& error) {
            problems.push_back({path, error.message()});
        }
    }
}

void checkRules(const Rules& rules, std::vector<Problem>& problems) {
    const std::size_t before = problems.size();
    const int longestSide = std::max(rules.size.width, rules.size.height);
    if (rules.winLength > longestSide) {
        problems.push_back({fieldOf(rules, rules.winLength == Rules{}.winLength ? "size" : "win_length"),
                            Core::tr("a line of %1 (win_length) does not fit on a %2 board, so nobody can win")
                                .arg(rules.winLength, sizeText(rules.size))});
    }
    if (rules.renju && rules.caro) {
        problems.push_back({fieldOf(rules, "caro"), Core::tr("renju and caro cannot be combined; keep one of them")});
    }
    if (rules.renju && rules.winLength != renjuLength) {
        problems.push_back(
            {fieldOf(rules, "win_length"), Core::tr("renju needs a win_length of 5, not %1").arg(rules.winLength)});
    }
    if (rules.opening == Opening::Pro && longestSide < shortestProSide) {
        problems.push_back({fieldOf(rules, "opening"),
                            Core::tr("the pro opening needs a point three from the centre, and a %1 board has none")
                                .arg(sizeText(rules.size))});
    }
    if (problems.size() == before) {
        checkOpenings(rules, problems);
    }
}

} // namespace

std::vector<Problem> findErrors(const Content& content) {
    std::vector<Problem> problems;
    for (const Rules& rules : content.rules) {
        checkRules(rules, problems);
    }
    for (const PlayerProfile& player : content.players) {
        if (player.nodes && player.timeMs) {
            problems.push_back({fieldOf(player, "time_ms"), Core::tr("a player has nodes or time_ms, not both")});
        }
        if (!player.script.empty() && (player.nodes || player.timeMs || player.depth || player.mistakes > 0)) {
            problems.push_back({fieldOf(player, "script"),
                                Core::tr("a player with a script cannot also have nodes, time_ms, depth or mistakes")});
        }
    }
    return problems;
}

std::vector<Problem> findWarnings(const Content& content) {
    std::vector<Problem> problems;
    const auto warn = [&](Path path, Message message) {
        problems.push_back({std::move(path), std::move(message), Severity::Warning});
    };
    for (const Rules& rules : content.rules) {
        if (rules.winLength > std::min(rules.size.width, rules.size.height)) {
            warn(fieldOf(rules, "size"), Core::tr("on a %1 board a line of %2 fits in one direction only")
                                             .arg(sizeText(rules.size), rules.winLength));
        }
        std::set<std::vector<Point>> seen;
        for (std::size_t index = 0; index < rules.openings.size(); ++index) {
            if (!seen.insert(parsePoints(rules.openings[index])).second) {
                warn(fieldOf(rules, "openings") / index,
                     Core::tr("the opening '%1' is listed twice").arg(rules.openings[index]));
            }
        }
    }
    for (const PlayerProfile& player : content.players) {
        if (player.depth > deepestQuickSearch && !player.nodes && !player.timeMs) {
            warn(fieldOf(player, "depth"),
                 Core::tr("at depth %1 a move can take very long; add nodes or time_ms").arg(*player.depth));
        }
    }
    return problems;
}

} // namespace steelyard::gomoku
