#pragma once

#include "core/analysis/chart.h"

#include <QColor>

class QCustomPlot;
class QPalette;

namespace steelyard::widgets {

/// Replaces all that the plot shows.
void plotChart(QCustomPlot& plot, const Chart& chart, const QPalette& palette);

/// The colour of each series. A ghost has that of the series it is the ghost of.
std::vector<QColor> seriesColors(const Chart& chart);
/// From a palette that colour-blind people can tell apart.
QColor paletteColor(std::size_t index);

} // namespace steelyard::widgets
