#include "core/pack/schema_builder.h"

namespace steelyard::schema {
namespace {

using namespace gomoku;

Type boardSize() {
    return {.kind = Kind::BoardSize, .min = BoardSize::smallest, .max = BoardSize::largest};
}

Type ruleSet() {
    return RecordOf<Rules>()
        .field("size", &Rules::size, boardSize(), Core::tr("Points along a side, or [width, height]"))
        .field("win_length", &Rules::winLength, whole(2, BoardSize::largest), Core::tr("Stones in a winning line"))
        .field("exact", &Rules::exact, flag(), Core::tr("Whether a longer line does not win"))
        .field("renju", &Rules::renju, flag(),
               Core::tr("Whether black needs exactly five, and loses by a double three, double four or overline"))
        .field("caro", &Rules::caro, flag(), Core::tr("Whether a line with enemy stones at both ends does not win"))
        .field("opening", &Rules::opening, choice({"free", "pro", "swap", "swap2"}), Core::tr("How a game begins"))
        .field("openings", &Rules::openings, listOf(text()), Core::tr("Move strings that matches start from"));
}

Type player() {
    return RecordOf<PlayerProfile>()
        .field("nodes", &PlayerProfile::nodes, whole(1, 1e12), Core::tr("Positions searched for a move"))
        .field("time_ms", &PlayerProfile::timeMs, whole(1), Core::tr("Milliseconds for a move, in place of `nodes`"))
        .field("depth", &PlayerProfile::depth, whole(1, 1000), Core::tr("The most moves that it looks ahead"))
        .field("mistakes", &PlayerProfile::mistakes, chance(), Core::tr("How often it overlooks something"))
        .field("script", &PlayerProfile::script, ofKind(Kind::Script),
               Core::tr("A Lua file inside the pack that plays in place of the engine"));
}

} // namespace

std::vector<Field> gomokuSections() {
    using Game = gomoku::Content;
    constexpr auto game = &steelyard::Content::gomoku;
    return {
        section("gomoku_rules", game, &Game::rules, ruleSet(), Core::tr("Boards, and what wins on them")),
        section("gomoku_players", game, &Game::players, player(), Core::tr("Levels of the computer player")),
    };
}

} // namespace steelyard::schema
