#include "core/analysis/gomoku/match_charts.h"

#include "core/analysis/gomoku/match_tables.h"
#include "core/gomoku/notation.h"

#include <limits>

namespace steelyard::gomoku {
namespace {

/// The same for all the points that a turn or a flip of the board brings onto each other, which no rule tells apart.
Point firstMirrorImage(Point point, BoardSize size) {
    const int column = std::min(point.column, size.width - 1 - point.column);
    const int row = std::min(point.row, size.height - 1 - point.row);
    return size.width == size.height && row < column ? Point{row, column} : Point{column, row};
}

} // namespace

Chart ladderChart(std::vector<Standing> standings) {
    std::ranges::reverse(standings);
    Chart chart{.id = "ladder", .title = Core::tr("The ladder"), .x = {Core::tr("Player")}, .y = {Core::tr("Elo")}};
    Series series{.name = Core::tr("Elo"), .style = Series::Style::Bars};
    for (const Standing& standing : standings) {
        chart.x.categories.emplace_back(standing.label);
        series.x.push_back(static_cast<double>(series.x.size()));
        series.y.push_back(standing.rating.elo);
        series.low.push_back(standing.rating.interval.low);
        series.high.push_back(standing.rating.interval.high);
    }
    chart.series.push_back(std::move(series));
    return chart;
}

Chart lengthsChart(const PlayedGames& games) {
    constexpr std::size_t mostBars = 24;
    Chart chart{.id = "lengths", .title = Core::tr("Game lengths"), .x = {Core::tr("Moves")}, .y = {Core::tr("Games")}};
    std::vector<std::size_t> lengths;
    for (const PlayedGame& game : games) {
        if (!game.forfeit) {
            lengths.push_back(game.moves.size());
        }
    }
    if (lengths.empty()) {
        return chart;
    }
    const std::size_t from = std::ranges::min(lengths);
    const std::size_t span = std::ranges::max(lengths) - from;
    // Black wins on odd moves and white on even ones, so bars of odd width would alternate in height.
    const std::size_t width = 2 * (span / (2 * mostBars) + 1);
    Series series{.name = Core::tr("Games"), .style = Series::Style::Bars};
    for (std::size_t bar = 0; bar <= span / width; ++bar) {
        series.x.push_back(static_cast<double>(from + bar * width) + static_cast<double>(width - 1) / 2);
    }
    series.y.resize(series.x.size());
    for (const std::size_t length : lengths) {
        ++series.y[(length - from) / width];
    }
    chart.series.push_back(std::move(series));
    return chart;
}

Chart firstMoveChart(const PlayedGames& games, BoardSize size) {
    Chart chart{.id = "first_move",
                .title = Core::tr("Black's score by first move"),
                .x = {Core::tr("Column")},
                .y = {Core::tr("Row")},
                .cellAxis = {.label = Core::tr("Black's score"), .unit = Unit::Chance, .min = 0, .max = 1}};
    for (int column = 0; column < size.width; ++column) {
        chart.x.categories.emplace_back(columnText(column));
    }
    for (int row = 0; row < size.height; ++row) {
        chart.y.categories.emplace_back(std::to_string(row + 1));
        chart.cells.emplace_back(size.width, std::numeric_limits<double>::quiet_NaN());
    }
    std::map<Point, HeadToHead> pooled;
    for (const auto& [point, scores] : scoresByFirstMove(games)) {
        HeadToHead& total = pooled[firstMirrorImage(point, size)];
        total.points += scores.sum();
        total.games += scores.games();
    }
    for (const Point point : Board(size).pointsWith(Stone::None)) {
        if (const auto total = pooled.find(firstMirrorImage(point, size)); total != pooled.end()) {
            chart.cells[point.row][point.column] = total->second.points / total->second.games;
        }
    }
    return chart;
}

} // namespace steelyard::gomoku
