#include "widgets/gomoku/board_colors.h"

#include "widgets/theme.h"

namespace steelyard::widgets {

BoardColors BoardColors::now() {
    // Wood is the theme's amber. In the dark it stays light enough for a black stone to stand out.
    const float amber = warningColor().hslHueF();
    return isDarkTheme() ? BoardColors{QColor::fromHslF(amber, 0.22F, 0.33F), QColor::fromHslF(amber, 0.35F, 0.76F)}
                         : BoardColors{QColor::fromHslF(amber, 0.62F, 0.73F), QColor::fromHslF(amber, 0.45F, 0.24F)};
}

QColor stoneColor(gomoku::Colour colour, float light) {
    const float lightness = colour == gomoku::Colour::Black ? 0.06F + 0.32F * light : 0.82F + 0.18F * light;
    return QColor::fromHslF(accentColor().hslHueF(), 0.08F, std::min(lightness, 1.0F));
}

} // namespace steelyard::widgets
