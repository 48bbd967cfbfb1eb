#include "core/analysis/gomoku/judge.h"

#include "core/analysis/gomoku/option_reading.h"
#include "core/gomoku/notation.h"
#include "core/gomoku/record.h"
#include "core/pack/content.h"

namespace steelyard::gomoku {
namespace {

std::vector<Point> pointsOption(const Options& options, const std::string& name) {
    return blaming("--" + name, [&] { return parsePoints(options.has(name) ? options.text(name) : ""); });
}

Setup setupFromOptions(const Options& options) {
    Setup setup{pointsOption(options, "black"), pointsOption(options, "white")};
    const std::string usual = setup.black.size() > setup.white.size() ? "white" : "black";
    const std::string turn = options.has("turn") ? lowered(options.text("turn")) : usual;
    if (turn != "black" && turn != "white") {
        throw UsageError(Core::tr("--turn takes black or white, not '%1'").arg(options.text("turn")));
    }
    setup.turn = turn == "black" ? Colour::Black : Colour::White;
    return setup;
}

Game gameFromRecord(const Rules& rules, const Options& options) {
    for (const char* other : {"black", "white", "turn", "moves"}) {
        if (options.has(other)) {
            throw UsageError(Core::tr("--record holds the whole game, so it cannot go with --%1").arg(other));
        }
    }
    const std::string& file = options.text("record");
    const std::string bytes = fileOption(options, "record");
    const RecordFile games = blaming(file, [&] { return RecordFile(bytes, rules.size); });
    const auto number = static_cast<std::size_t>(options.has("game") ? options.whole("game") : 1);
    if (number > games.size()) {
        throw UsageError(Core::tr("--game: the last game of %1 is number %2").arg(file, games.size()));
    }
    return blaming(file, [&] { return replay(games.at(number - 1), rules); });
}

std::string markAt(const Game& game, Point point) {
    if (const auto colour = game.stoneAt(point)) {
        return colour == Colour::Black ? "X" : "O";
    }
    return game.foulAt(point) ? "!" : ".";
}

} // namespace

Table boardTable(const Game& game) {
    Table table{.id = "board",
                .title = game.rules().renju ? Core::tr("Position (X black, O white, ! forbidden to black)")
                                            : Core::tr("Position (X black, O white)"),
                .columns = {{"row", Core::tr("Row")}}};
    const BoardSize size = game.rules().size;
    for (int column = 0; column < size.width; ++column) {
        table.columns.push_back({columnText(column), columnText(column)});
    }
    for (int row = size.height - 1; row >= 0; --row) {
        std::vector<Datum>& cells = table.rows.emplace_back(1, row + 1.0);
        for (int column = 0; column < size.width; ++column) {
            cells.emplace_back(markAt(game, {column, row}));
        }
    }
    return table;
}

Game gameFromOptions(const Content& content, const Options& options) {
    const Rules& rules = content.rules[options.record("rules", content.rules)];
    if (options.has("record")) {
        return gameFromRecord(rules, options);
    }
    if (options.has("game")) {
        throw UsageError(Core::tr("--game picks a game of --record, which is not given"));
    }
    const Setup setup = setupFromOptions(options);
    const std::vector<Point> moves = pointsOption(options, "moves");
    Game game = blaming(Core::tr("--black and --white"), [&] { return Game(rules, setup); });
    blaming("--moves", [&] { game.playMoves(moves); });
    return game;
}

Result answerJudge(const steelyard::Content& content, const Options& options, const Run& /*run*/) {
    const Game game = gameFromOptions(content.gomoku, options);
    const std::vector<Point> forbidden = game.forbiddenPoints();
    Result result{.findings = {statusOf(game)},
                  .metrics = {{"moves", pointsText(game.moves())},
                              {"outcome", keywordOf(game.outcome())},
                              {"foul", game.foul() ? Datum(keywordOf(*game.foul())) : Datum()},
                              {"forbidden", pointsText(forbidden, ",")},
                              {"line", pointsText(game.winningLine(), ",")}},
                  .tables = {boardTable(game)}};
    if (!game.moves().empty()) {
        result.findings.push_back(
            Core::tr("Move %1, the last, was %2 at %3.")
                .arg(game.moves().size(), nameOf(opponentOf(game.turn())), pointText(game.moves().back())));
    }
    if (!game.isOver()) {
        for (const Point point : forbidden) {
            result.findings.push_back(
                Core::tr("Black may not play %1: %2.").arg(pointText(point), nameOf(*game.foulAt(point))));
        }
    }
    return result;
}

} // namespace steelyard::gomoku
