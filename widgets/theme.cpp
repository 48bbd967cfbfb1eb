#include "widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontMetrics>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleHints>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>
#include <QWidget>

namespace steelyard::widgets {
namespace {

/// One colour's two forms.
struct Shade {
    QRgb light;
    QRgb dark;

    [[nodiscard]] QColor in(bool isDark) const { return isDark ? dark : light; }
    [[nodiscard]] QColor now() const { return in(isDarkTheme()); }
};

constexpr Shade accentShade{0x0069a5, 0x62b5f0};
constexpr Shade errorShade{0xc42b24, 0xff8a80};
constexpr Shade warningShade{0x8f5f00, 0xedb84f};
constexpr Shade successShade{0x00785a, 0x4fcf9f};
constexpr Shade outlineShade{0x6b7684, 0xaab3c0};

constexpr std::array themeNames{"system", "light", "dark"};

QEvent::Type themeChange() {
    static const int type = QEvent::registerEventType();
    return static_cast<QEvent::Type>(type);
}

QPalette themePalette(bool dark) {
    const QColor window = Shade{0xf3f4f6, 0x272b33}.in(dark);
    QPalette palette(Shade{0xf3f4f6, 0x343a44}.in(dark), window);
    const auto set = [&](QPalette::ColorRole role, Shade shade) { palette.setColor(role, shade.in(dark)); };
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        set(role, {0x1c2430, 0xe4e7ec});
        palette.setColor(QPalette::Disabled, role, Shade{0x9aa1ab, 0x737b88}.in(dark));
    }
    set(QPalette::Base, {0xffffff, 0x1b1e24});
    set(QPalette::AlternateBase, {0xf8f9fb, 0x20242b});
    set(QPalette::ToolTipBase, {0xffffff, 0x343a44});
    set(QPalette::Highlight, {0xc5def3, 0x2b4d6e});
    set(QPalette::PlaceholderText, {0x626b77, 0xa0a9b6});
    set(QPalette::Mid, {0xc9ced6, 0x4a515d});
    set(QPalette::Link, accentShade);
    set(QPalette::LinkVisited, accentShade);
    // Fusion embosses disabled text with this.
    set(QPalette::Light, {0xffffff, 0x3d444f});
    return palette;
}

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    // A palette that sets nothing brings back the desktop's own.
    QPalette unset;
    unset.setResolveMask(0);
    QApplication::setPalette(unset);
    return isDarkTheme();
#endif
}

/// Fusion outlines an empty check box in a shade of the window, which cannot be seen on a dark one.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if ((element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) && isDarkTheme()) {
            const double radius = element == PE_IndicatorRadioButton ? option->rect.height() / 2.0 : 1;
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(withAlpha(mutedColor(), option->state.testFlag(State_Enabled) ? 0.8F : 0.35F));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
            painter->restore();
        }
    }

    /// Qt's own icons for buttons match neither theme, and put a green arrow on Delete.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, extra);
    }

    /// The sort arrow goes above a heading, since at its side it would cover one that is set to the right.
    [[nodiscard]] QRect subElementRect(SubElement element, const QStyleOption* option,
                                       const QWidget* widget) const override {
        constexpr int arrow = 8;
        return element == SE_HeaderArrow
                   ? QRect(option->rect.center().x() - arrow / 2, option->rect.top(), arrow, arrow)
                   : QProxyStyle::subElementRect(element, option, widget);
    }
};

/// Widths are counted in average letters, which in the font of a Chinese system are far wider than its Latin ones. So a
/// Latin face goes first, and the system's still draws all that it lacks.
void keepLettersNarrow() {
    QFont font = QApplication::font();
    const QFontMetricsF metrics(font);
    if (metrics.averageCharWidth() > 1.2 * metrics.horizontalAdvance('s')) {
        font.setFamilies({"Segoe UI", "DejaVu Sans", QFontInfo(font).family()});
        QApplication::setFont(font);
    }
}

class ThemeFollower : public QObject {
public:
    ThemeFollower(QWidget& widget, std::function<void()> recolor) : QObject(&widget), recolor_(std::move(recolor)) {
        widget.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == themeChange()) {
            recolor_();
        }
        return false;
    }

private:
    std::function<void()> recolor_;
};

/// Paints at the device's own resolution, whatever its scale.
class DrawnIcon : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, const QRectF&)>;

    DrawnIcon(QString name, Draw draw) : name_(std::move(name)), draw_(std::move(draw)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new DrawnIcon(name_, draw_); }
    QString iconName() override { return name_; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const bool faded = mode == QIcon::Disabled;
        const QString key = QString("icon %1 %2x%3 %4")
                                .arg(name_)
                                .arg(size.width())
                                .arg(size.height())
                                .arg((isDarkTheme() ? 2 : 0) + (faded ? 1 : 0));
        QPixmap picture;
        if (!size.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setOpacity(faded ? 0.4 : 1);
            const double side = std::min(size.width(), size.height());
            draw_(painter, {(size.width() - side) / 2, (size.height() - side) / 2, side, side});
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString name_;
    Draw draw_;
};

/// The files are drawn in the light theme's colours.
QByteArray themedSvg(const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    for (const Shade& shade : {outlineShade, accentShade, errorShade, warningShade, successShade}) {
        svg.replace(shade.in(false).name().toLatin1(), shade.now().name().toLatin1());
    }
    return svg;
}

} // namespace

void applyTheme() {
    const Theme theme = chosenTheme();
    const QPalette palette = themePalette(theme == Theme::System ? systemIsDark() : theme == Theme::Dark);
    QApplication::setPalette(palette);
    // After the palette, because a new style makes the style sheets read their colours again.
    QApplication::setStyle(new EditorStyle);
    keepLettersNarrow();
    QToolTip::setPalette(palette);
    QApplication::setWindowIcon(icon("steelyard"));
    for (QWidget* widget : QApplication::allWidgets()) {
        QApplication::postEvent(widget, new QEvent(themeChange()));
    }
}

Theme chosenTheme() {
    const auto index = QStringList(themeNames.begin(), themeNames.end()).indexOf(QSettings().value("theme").toString());
    return index < 0 ? Theme::System : static_cast<Theme>(index);
}

void chooseTheme(Theme theme) {
    QSettings().setValue("theme", themeNames.at(static_cast<std::size_t>(theme)));
    applyTheme();
}

bool isDarkTheme() {
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

void followTheme(QWidget& widget, std::function<void()> recolor) {
    recolor();
    new ThemeFollower(widget, std::move(recolor));
}

QColor accentColor() {
    return QApplication::palette().color(QPalette::Link);
}

QColor mutedColor() {
    return QApplication::palette().color(QPalette::PlaceholderText);
}

QColor errorColor() {
    return errorShade.now();
}

QColor warningColor() {
    return warningShade.now();
}

QColor successColor() {
    return successShade.now();
}

QColor unsavedColor() {
    return Shade{0xe69f00, 0xf0b030}.now();
}

QColor onAccentColor() {
    return QApplication::palette().color(QPalette::Base);
}

QColor syntaxColor(Syntax part) {
    const std::array colors{
        mutedColor(),  accentColor(), successColor(), Shade{0xa84a00, 0xf2a66b}.now(), Shade{0x8a3fb0, 0xd0a3f5}.now(),
        warningColor()};
    return colors.at(static_cast<std::size_t>(part));
}

QIcon icon(const QString& name) {
    return QIcon(new DrawnIcon(
        name, [name](QPainter& painter, const QRectF& area) { QSvgRenderer(themedSvg(name)).render(&painter, area); }));
}

QIcon swatchIcon(const QColor& color) {
    return QIcon(new DrawnIcon(color.name(QColor::HexArgb), [color](QPainter& painter, const QRectF& area) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(area, area.width() / 4, area.height() / 4);
    }));
}

int rowHeight(const QFontMetrics& font) {
    return font.height() + 8;
}

} // namespace steelyard::widgets
