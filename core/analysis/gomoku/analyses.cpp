#include "core/analysis/gomoku/analyses.h"

#include "core/analysis/gomoku/judge.h"
#include "core/analysis/gomoku/match.h"
#include "core/analysis/gomoku/match_options.h"
#include "core/analysis/gomoku/option_reading.h"
#include "core/analysis/gomoku/prove.h"

namespace steelyard::gomoku {
namespace {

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
        {.name = "game",
         .kind = OptionSpec::Kind::Whole,
         .placeholder = "N",
         .help = Core::tr("Which game of a record that holds several; left out, the first"),
         .min = 1},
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
        {.name = "prove",
         .summary = Core::tr("Who wins a gomoku position with best play, if that can be proved"),
         .example = "--rules crate_lid",
         .options = proveOptions(positionOptions()),
         .answer = answerProve},
        {.name = "match",
         .summary = Core::tr("Whether gomoku rules are fair to both colours, and how strong the players are"),
         .example = "--rules freestyle --player recruit --player cook --games 20",
         .options = matchOptions(),
         .metricMentions = {"player.{gomoku_players}"},
         .answer = answerMatch},
    };
}

} // namespace steelyard::gomoku
