#pragma once

#include "core/support/message.h"

#include <optional>
#include <string>
#include <vector>

namespace steelyard {

/// How a number is shown to people. Files always get it at full precision.
enum class Unit { Number, Chance, Seconds };

struct Axis {
    Message label;
    Unit unit = Unit::Number;
    bool logarithmic = false;
    /// Names for the positions 0, 1, 2..., which make this an axis of categories.
    std::vector<Message> categories;
    /// Ends to show, in place of those of the data.
    std::optional<double> min;
    std::optional<double> max;
};

struct Series {
    enum class Style { Line, LineAndPoints, Steps, Bars };

    Message name;
    Style style = Style::Line;
    std::vector<double> x;
    /// NaN leaves a gap.
    std::vector<double> y;
    /// A band around a line, or error bars on bars; both empty for none.
    std::vector<double> low;
    std::vector<double> high;
    /// `#rrggbb`, or empty for the next of the palette.
    std::string color;
    /// Drawn faint and behind the rest: the same series before an edit.
    bool ghost = false;
};

/// A moment (`from` equals `to`) or a stretch along the x axis.
struct Marker {
    Message label;
    double from = 0;
    double to = 0;
};

/// What to draw, with nothing of how.
struct Chart {
    /// A fixed name, for `--chart` and for panels.
    std::string id;
    Message title;
    Axis x;
    Axis y;
    /// Runs the x axis down the page, which suits many named bars.
    bool sideways = false;
    std::vector<Series> series;
    std::vector<Marker> markers;
    /// A heat map in place of series: a row for each y category, with a value for each x category.
    std::vector<std::vector<double>> cells;
    Axis cellAxis;
};

} // namespace steelyard
