#pragma once

#include "core/analysis/chart.h"

#include <QColor>
#include <QMap>
#include <QPalette>

namespace steelyard::widgets {

inline constexpr std::size_t paletteSize = 8;

/// From a palette that colour-blind people can tell apart, and that stands out on the paper's Base colour.
QColor paletteColor(std::size_t index, const QPalette& paper = {});
/// Each series' place in the palette. A ghost has that of the series it is the ghost of.
std::vector<std::size_t> seriesPlaces(const Chart& chart);
/// A colour of the pack's own is made lighter or darker only if it would vanish on the paper.
std::vector<QColor> seriesColors(const Chart& chart, const QPalette& paper);
/// From low to high. Lightness alone tells them apart, and the lowest is nearest to the paper.
QMap<double, QColor> heatColors(const QPalette& paper);

} // namespace steelyard::widgets
