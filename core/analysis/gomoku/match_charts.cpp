#include "core/analysis/gomoku/match_charts.h"

#include "core/gomoku/notation.h"

#include <limits>

namespace steelyard::gomoku {

Chart ladderChart(std::vector<Standing> standings) {
    std::ranges::reverse(standings);
    Chart chart{.id = "ladder", .title = Core::tr("The ladder"), .x = {Core::tr("Player")}, .y = {Core::tr("Elo")}};
    Series series{.name = Core::tr("Elo"), .style = Series::Style::Bars};
    for (const Standing& standing : standings) {
        chart.x.categories.push_back(standing.label);
        series.x.push_back(static_cast<double>(series.x.size()));
        series.y.push_back(standing.rating.elo);
        series.low.push_back(standing.rating.interval.low);
        series.high.push_back(standing.rating.interval.high);
    }
    chart.series.push_back(std::move(series));
    return chart;
}

Chart lengthsChart(const std::vector<PlayedGame>& games) {
    constexpr std::size_t mostBars = 24;
    const auto [shortest, longest] =
        std::ranges::minmax(games, {}, [](const PlayedGame& game) { return game.moves.size(); });
    const std::size_t from = shortest.moves.size();
    const std::size_t span = longest.moves.size() - from;
    // Black wins on odd moves and white on even ones, so bars of odd width would alternate in height.
    const std::size_t width = 2 * (span / (2 * mostBars) + 1);
    Series series{.name = Core::tr("Games"), .style = Series::Style::Bars};
    for (std::size_t bar = 0; bar <= span / width; ++bar) {
        series.x.push_back(static_cast<double>(from + bar * width) + static_cast<double>(width - 1) / 2);
    }
    series.y.resize(series.x.size());
    for (const PlayedGame& game : games) {
        ++series.y[(game.moves.size() - from) / width];
    }
    return {.id = "lengths",
            .title = Core::tr("Game lengths"),
            .x = {Core::tr("Moves")},
            .y = {Core::tr("Games")},
            .series = {std::move(series)}};
}

Chart firstMoveChart(const std::vector<PlayedGame>& games, BoardSize size) {
    std::map<Point, HeadToHead> byPoint;
    for (const PlayedGame& game : games) {
        HeadToHead& results = byPoint[game.moves.front()];
        results.points += game.blackScore();
        ++results.games;
    }
    Chart chart{.id = "first_move",
                .title = Core::tr("Black's score by first move"),
                .x = {Core::tr("Column")},
                .y = {Core::tr("Row")},
                .cellAxis = {Core::tr("Black's score"), Unit::Chance}};
    for (int column = 0; column < size.width; ++column) {
        chart.x.categories.push_back(columnText(column));
    }
    for (int row = 0; row < size.height; ++row) {
        chart.y.categories.push_back(std::to_string(row + 1));
        chart.cells.emplace_back(size.width, std::numeric_limits<double>::quiet_NaN());
    }
    for (const auto& [point, results] : byPoint) {
        chart.cells[point.row][point.column] = results.points / results.games;
    }
    return chart;
}

} // namespace steelyard::gomoku
