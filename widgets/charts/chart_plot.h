#pragma once

#include "core/analysis/chart.h"

class QCustomPlot;
class QPalette;

namespace steelyard::widgets {

/// Replaces all that the plot shows.
void plotChart(QCustomPlot& plot, const Chart& chart, const QPalette& palette);

} // namespace steelyard::widgets
