#include "core/analysis/gomoku/analyses.h"

#include "core/analysis/gomoku/judge.h"
#include "core/analysis/gomoku/match.h"

namespace steelyard::gomoku {
namespace {

OptionSpec rulesOption() {
    return {.name = "rules", .placeholder = "RULES", .help = Core::tr("The rule set"), .mentions = "{gomoku_rules}"};
}

std::vector<OptionSpec> positionOptions() {
    return {
        rulesOption(),
        {.name = "black", .placeholder = "POINTS", .help = Core::tr("Black stones to set up, such as h8,i9")},
        {.name = "white", .placeholder = "POINTS", .help = Core::tr("White stones to set up")},
        {.name = "turn",
         .placeholder = "COLOUR",
         .help = Core::tr("Who moves first: black or white. Left out, it is black unless black has more stones")},
        {.name = "moves", .placeholder = "MOVES", .help = Core::tr("Moves to play, such as h8i9h9")},
        {.name = "record",
         .kind = OptionSpec::Kind::File,
         .placeholder = "FILE",
         .help = Core::tr("A game in SGF, .psq or a move string, in place of stones and moves")},
    };
}

std::vector<OptionSpec> matchOptions() {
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
         .max = 1e6},
        {.name = "opening-stones",
         .kind = OptionSpec::Kind::Whole,
         .placeholder = "N",
         .help = Core::tr("Random stones that start each game, in place of the usual openings; 0 for none"),
         .max = 12},
    };
}

} // namespace

std::vector<Analysis> analyses() {
    return {
        {.name = "judge",
         .summary = Core::tr("Who has won a gomoku position, and where black may not play"),
         .example = "--rules renju --moves f8g9g8i9h9g7h10i10",
         .options = positionOptions(),
         .answer = answerJudge},
        {.name = "match",
         .summary = Core::tr("Whether gomoku rules are fair to both colours, and how strong the players are"),
         .example = "--rules freestyle --player recruit --player cook --games 20",
         .options = matchOptions(),
         .metricMentions = {"player.{gomoku_players}"},
         .answer = answerMatch},
    };
}

} // namespace steelyard::gomoku
