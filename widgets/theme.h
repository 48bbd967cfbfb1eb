#pragma once

#include <QColor>
#include <QIcon>

class QFontMetrics;

namespace steelyard::widgets {

/// Gives the application its style, palette and icon.
void applyTheme();

QColor accentColor();
QColor mutedColor();
QColor errorColor();
QColor unsavedColor();

inline QColor withAlpha(QColor color, float alpha) {
    color.setAlphaF(alpha);
    return color;
}

/// One of `resources/icons`.
QIcon icon(const QString& name);
QIcon swatchIcon(const QColor& color);
int rowHeight(const QFontMetrics& font);

} // namespace steelyard::widgets
