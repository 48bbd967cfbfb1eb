#pragma once

#include "core/gomoku/board.h"

#include <QColor>

namespace steelyard::widgets {

/// The board's colours in the theme of the moment.
struct BoardColors {
    static BoardColors now();

    QColor wood;
    /// Lines and coordinates.
    QColor ink;
};

/// The same in both themes. `light` runs from 0 in the shade to 1 at the highlight.
QColor stoneColor(gomoku::Colour colour, float light);

} // namespace steelyard::widgets
