#pragma once

// The editor's colours and icons. The theme can change while a widget lives, so ask for a colour when painting, or
// keep it up to date with followTheme().

#include <QColor>
#include <QIcon>

#include <functional>

class QFontMetrics;
class QWidget;

namespace steelyard::widgets {

enum class Theme { System, Light, Dark };

/// Gives the application its style, its icon, and the palette of the chosen theme.
void applyTheme();
Theme chosenTheme();
/// Remembers it and applies it.
void chooseTheme(Theme theme);
bool isDarkTheme();
/// Calls `recolor` now, and after each change of theme for as long as the widget lives.
void followTheme(QWidget& widget, std::function<void()> recolor);

// Each of these can be read as text on the window and on a table.
QColor accentColor();
QColor mutedColor();
QColor errorColor();
QColor warningColor();
QColor successColor();

/// For marks and tints, not for text.
QColor unsavedColor();
/// For text and ticks on a fill of the accent, error, warning or success colour.
QColor onAccentColor();

enum class Syntax { Comment, Key, String, Number, Keyword, Function };
QColor syntaxColor(Syntax part);

inline QColor withAlpha(QColor color, float alpha) {
    color.setAlphaF(alpha);
    return color;
}

/// One of `resources/icons`. It is drawn at the screen's resolution, in the colours of the theme at that moment.
QIcon icon(const QString& name);
QIcon swatchIcon(const QColor& color);
int rowHeight(const QFontMetrics& font);

} // namespace steelyard::widgets
