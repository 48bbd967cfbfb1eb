#include "widgets/gomoku/board_widget.h"

#include "core/gomoku/notation.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace steelyard::widgets {

using gomoku::Colour;
using gomoku::Point;

namespace {

/// The wood around the outer lines, in spacings. It holds the coordinates.
constexpr double rim = 1.05;
constexpr QRgb boardInk = 0x5a4424;

QRectF squareAround(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), centre + QPointF(radius, radius)};
}

} // namespace

BoardWidget::BoardWidget() {
    setAccessibleName(tr("Board"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 260);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardWidget::showGame(const gomoku::Game& game, bool takesMoves) {
    game_ = game;
    takesMoves_ = takesMoves;
    forbidden_ = !game.isOver() && game.turn() == Colour::Black ? game.forbiddenPoints() : std::vector<Point>{};
    cursor_ = cursor_ && game.board().contains(*cursor_) ? cursor_ : std::nullopt;
    update();
}

void BoardWidget::setShowsNumbers(bool shows) {
    showsNumbers_ = shows;
    update();
}

double BoardWidget::spacing() const {
    const auto [columns, rows] = game_.board().size();
    return std::min({width() / (columns - 1 + 2 * rim), height() / (rows - 1 + 2 * rim), 90.0});
}

QPointF BoardWidget::centreOf(Point point) const {
    const auto [columns, rows] = game_.board().size();
    const QPointF exact =
        QRectF(rect()).center() + spacing() * QPointF(point.column - (columns - 1) / 2.0, (rows - 1) / 2.0 - point.row);
    // On the middle of a pixel, so that the lines are sharp.
    return {std::floor(exact.x()) + 0.5, std::floor(exact.y()) + 0.5};
}

std::optional<Point> BoardWidget::pointAt(QPointF pixel) const {
    const QPointF steps = (pixel - centreOf({0, 0})) / spacing();
    const Point point{static_cast<int>(std::lround(steps.x())), static_cast<int>(std::lround(-steps.y()))};
    return game_.board().contains(point) ? std::optional(point) : std::nullopt;
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(std::clamp(static_cast<int>(spacing() * 0.36), 7, 20));
    painter.setFont(small);
    paintGrid(painter);
    for (const Colour colour : {Colour::Black, Colour::White}) {
        for (const Point point : game_.board().pointsWith(gomoku::stoneOf(colour))) {
            paintStone(painter, point, colour);
        }
    }
    if (cursor_ && takesMoves_ && !game_.stoneAt(*cursor_)) {
        painter.setOpacity(0.45);
        paintStone(painter, *cursor_, game_.turn());
        painter.setOpacity(1);
    }
    paintMarks(painter);
}

void BoardWidget::paintGrid(QPainter& painter) const {
    const auto [columns, rows] = game_.board().size();
    const double gap = spacing();
    const QRectF lines(centreOf({0, rows - 1}), centreOf({columns - 1, 0}));
    QLinearGradient wood(lines.topLeft(), lines.bottomRight());
    wood.setStops({{0, QColor(0xecce95)}, {1, QColor(0xdcb672)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(wood);
    painter.drawRoundedRect(lines.adjusted(-rim * gap, -rim * gap, rim * gap, rim * gap), 6, 6);

    painter.setPen(QPen(QColor(boardInk), 1));
    for (int column = 0; column < columns; ++column) {
        painter.drawLine(centreOf({column, 0}), centreOf({column, rows - 1}));
        painter.drawText(squareAround(centreOf({column, 0}) + QPointF(0, 0.74 * gap), gap), Qt::AlignCenter,
                         qt(gomoku::columnText(column)));
    }
    for (int row = 0; row < rows; ++row) {
        painter.drawLine(centreOf({0, row}), centreOf({columns - 1, row}));
        painter.drawText(squareAround(centreOf({0, row}) - QPointF(0.76 * gap, 0), gap), Qt::AlignCenter,
                         QString::number(row + 1));
    }
    if (std::min(columns, rows) >= 11) {
        painter.setBrush(QColor(boardInk));
        for (const Point star : {game_.board().centre(), Point{3, 3}, Point{3, rows - 4}, Point{columns - 4, 3},
                                 Point{columns - 4, rows - 4}}) {
            painter.drawEllipse(squareAround(centreOf(star), gap * 0.07));
        }
    }
}

void BoardWidget::paintStone(QPainter& painter, Point point, Colour colour) const {
    const double radius = spacing() * 0.45;
    const QPointF centre = centreOf(point);
    const bool black = colour == Colour::Black;
    QRadialGradient sheen(centre - QPointF(radius, radius) * 0.4, radius * 1.5);
    sheen.setStops({{0, QColor(black ? 0x5a5e66 : 0xffffff)}, {1, QColor(black ? 0x0e1013 : 0xd5d7db)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 55));
    painter.drawEllipse(squareAround(centre + QPointF(0.07, 0.1) * radius, radius));
    painter.setBrush(sheen);
    painter.drawEllipse(squareAround(centre, radius));
}

void BoardWidget::paintMarks(QPainter& painter) const {
    const double gap = spacing();
    const auto ring = [&](Point point, const QColor& color, double thickness) {
        painter.setPen(QPen(color, thickness));
        painter.drawEllipse(squareAround(centreOf(point), gap * 0.45));
    };
    painter.setBrush(Qt::NoBrush);
    for (int number = 0; const Point point : showsNumbers_ ? game_.moves() : std::vector<Point>{}) {
        painter.setPen(game_.stoneAt(point) == Colour::Black ? Qt::white : Qt::black);
        painter.drawText(squareAround(centreOf(point), gap), Qt::AlignCenter, QString::number(++number));
    }
    if (!game_.moves().empty()) {
        ring(game_.moves().back(), game_.foul() ? errorColor() : accentColor(), gap * 0.07);
    }
    for (const Point point : game_.winningLine()) {
        ring(point, QColor(0x009e73), gap * 0.11);
    }
    painter.setPen(QPen(errorColor(), gap * 0.08, Qt::SolidLine, Qt::RoundCap));
    for (const Point point : forbidden_) {
        const QRectF cross = squareAround(centreOf(point), gap * 0.2);
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    }
    if (cursor_ && hasFocus() && !underMouse()) {
        painter.setPen(QPen(accentColor(), 1.5));
        painter.drawRect(squareAround(centreOf(*cursor_), gap * 0.5));
    }
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    if (const auto point = pointAt(event->position()); std::exchange(cursor_, point) != point) {
        update();
    }
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto point = pointAt(event->position()); point && takesMoves_ && event->button() == Qt::LeftButton) {
        Q_EMIT pointChosen(*point);
    }
}

void BoardWidget::leaveEvent(QEvent* /*event*/) {
    cursor_.reset();
    update();
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Point from = cursor_.value_or(game_.board().centre());
    const auto pressed = [key](Qt::Key which) { return key == which ? 1 : 0; };
    const Point to{from.column + pressed(Qt::Key_Right) - pressed(Qt::Key_Left),
                   from.row + pressed(Qt::Key_Up) - pressed(Qt::Key_Down)};
    if (to != from) {
        cursor_ = game_.board().contains(to) ? to : from;
        update();
    } else if (takesMoves_ && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        Q_EMIT pointChosen(from);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace steelyard::widgets
