#include "widgets/theme.h"

#include <QApplication>
#include <QFontMetrics>
#include <QPainter>
#include <QPalette>

namespace steelyard::widgets {

void applyTheme() {
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0xf3f4f6), QColor(0xf3f4f6));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, QColor(0x1c2430));
        palette.setColor(QPalette::Disabled, role, QColor(0x9aa1ab));
    }
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::AlternateBase, QColor(0xf8f9fb));
    palette.setColor(QPalette::Highlight, QColor(0xc5def3));
    palette.setColor(QPalette::PlaceholderText, QColor(0x6b7480));
    palette.setColor(QPalette::Mid, QColor(0xc9ced6));
    palette.setColor(QPalette::Link, QColor(0x0072b2));
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(icon("steelyard"));
}

QColor accentColor() {
    return QApplication::palette().color(QPalette::Link);
}

QColor mutedColor() {
    return QApplication::palette().color(QPalette::PlaceholderText);
}

QColor errorColor() {
    return {0xd0342c};
}

QColor unsavedColor() {
    return {0xe69f00};
}

QIcon icon(const QString& name) {
    return QIcon(":/icons/" + name + ".svg");
}

QIcon swatchIcon(const QColor& color) {
    QPixmap pixmap(28, 28);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(pixmap.rect(), 7, 7);
    painter.end();
    QIcon swatch(pixmap);
    swatch.addPixmap(pixmap, QIcon::Selected);
    return swatch;
}

int rowHeight(const QFontMetrics& font) {
    return font.height() + 8;
}

} // namespace steelyard::widgets
