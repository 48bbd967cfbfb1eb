#include "widgets/gomoku/board_widget.h"

#include "core/gomoku/notation.h"
#include "widgets/gomoku/board_colors.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace steelyard::widgets {

using gomoku::Colour;
using gomoku::Point;

namespace {

/// The wood around the outer lines, in spacings. It holds the coordinates.
constexpr double rim = 1.15;
constexpr double stoneRadius = 0.46;

QRectF squareAround(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), centre + QPointF(radius, radius)};
}

} // namespace

BoardWidget::BoardWidget() {
    setAccessibleName(tr("Board"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardWidget::showGame(const gomoku::Game& game) {
    game_ = game;
    advice_.clear();
    forbidden_ = !game.isOver() && game.turn() == Colour::Black ? game.forbiddenPoints() : std::vector<Point>{};
    cursor_ = cursor_ && game.board().contains(*cursor_) ? cursor_ : std::nullopt;
    update();
}

void BoardWidget::offerStone(std::optional<Colour> colour) {
    offered_ = colour;
    update();
}

void BoardWidget::showAdvice(std::vector<Point> line) {
    advice_ = std::move(line);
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
    // Lines are a whole number of the screen's pixels wide, and are sharp only if they cover whole ones.
    const double scale = devicePixelRatioF();
    const double half = std::floor(scale) / 2;
    return QPointF(std::floor(exact.x() * scale) + half, std::floor(exact.y() * scale) + half) / scale;
}

std::optional<Point> BoardWidget::pointAt(QPointF pixel) const {
    const QPointF steps = (pixel - centreOf({0, 0})) / spacing();
    const Point point{static_cast<int>(std::lround(steps.x())), static_cast<int>(std::lround(-steps.y()))};
    return game_.board().contains(point) ? std::optional(point) : std::nullopt;
}

QString BoardWidget::describe(Point point) const {
    const QString name = qt(gomoku::pointText(point));
    if (const auto colour = game_.stoneAt(point)) {
        return (colour == Colour::Black ? tr("%1, a black stone") : tr("%1, a white stone")).arg(name);
    }
    const auto foul = game_.foulAt(point);
    return foul ? tr("%1, forbidden to black: %2").arg(name, shown(gomoku::nameOf(*foul))) : name;
}

bool BoardWidget::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto point = pointAt(help->pos());
        QToolTip::showText(help->globalPos(), point && game_.foulAt(*point) ? describe(*point) : QString(), this);
        return true;
    }
    return QWidget::event(event);
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(std::clamp(static_cast<int>(spacing() * 0.4), 8, 20));
    painter.setFont(small);
    paintGrid(painter);
    paintWinningLine(painter);
    for (const Colour colour : {Colour::Black, Colour::White}) {
        for (const Point point : game_.board().pointsWith(gomoku::stoneOf(colour))) {
            paintStone(painter, point, colour);
        }
    }
    paintAdvice(painter);
    if (cursor_ && offered_ && !game_.stoneAt(*cursor_)) {
        painter.setOpacity(0.45);
        paintStone(painter, *cursor_, *offered_);
        painter.setOpacity(1);
    }
    paintMarks(painter);
}

void BoardWidget::paintGrid(QPainter& painter) const {
    const auto [columns, rows] = game_.board().size();
    const BoardColors colors = BoardColors::now();
    const double gap = spacing();
    const double hairline = std::floor(devicePixelRatioF()) / devicePixelRatioF();
    const QRectF lines(centreOf({0, rows - 1}), centreOf({columns - 1, 0}));
    QLinearGradient wood(lines.topLeft(), lines.bottomRight());
    wood.setStops({{0, colors.wood.lighter(104)}, {1, colors.wood.darker(107)}});
    painter.setPen(QPen(colors.wood.darker(125), hairline));
    painter.setBrush(wood);
    const double edge = rim * gap - 1.5;
    painter.drawRoundedRect(lines.adjusted(-edge, -edge, edge, edge), 6, 6);

    painter.setPen(QPen(withAlpha(colors.ink, 0.6F), hairline));
    for (int column = 1; column < columns - 1; ++column) {
        painter.drawLine(centreOf({column, 0}), centreOf({column, rows - 1}));
    }
    for (int row = 1; row < rows - 1; ++row) {
        painter.drawLine(centreOf({0, row}), centreOf({columns - 1, row}));
    }
    painter.setPen(QPen(colors.ink, hairline));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(lines);

    const auto label = [&](QPointF centre, const QString& text, bool pointedAt) {
        QFont face = painter.font();
        face.setBold(pointedAt);
        painter.setFont(face);
        painter.drawText(squareAround(centre, gap), Qt::AlignCenter, text);
    };
    painter.save();
    for (int column = 0; column < columns; ++column) {
        label(centreOf({column, 0}) + QPointF(0, 0.78 * gap), qt(gomoku::columnText(column)),
              cursor_ && cursor_->column == column);
    }
    for (int row = 0; row < rows; ++row) {
        label(centreOf({0, row}) - QPointF(0.8 * gap, 0), QString::number(row + 1), cursor_ && cursor_->row == row);
    }
    painter.restore();
    if (std::min(columns, rows) >= 11) {
        painter.setBrush(colors.ink);
        for (const Point star : {game_.board().centre(), Point{3, 3}, Point{3, rows - 4}, Point{columns - 4, 3},
                                 Point{columns - 4, rows - 4}}) {
            painter.drawEllipse(squareAround(centreOf(star), gap * 0.07));
        }
    }
}

void BoardWidget::paintStone(QPainter& painter, Point point, Colour colour) const {
    const double radius = spacing() * stoneRadius;
    const QPointF centre = centreOf(point);
    QRadialGradient sheen(centre - QPointF(radius, radius) * 0.4, radius * 1.5);
    sheen.setStops({{0, stoneColor(colour, 1)}, {1, stoneColor(colour, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(stoneColor(Colour::Black, 0), 0.25F));
    painter.drawEllipse(squareAround(centre + QPointF(0.07, 0.1) * radius, radius));
    painter.setBrush(sheen);
    painter.drawEllipse(squareAround(centre, radius));
}

void BoardWidget::paintNumber(QPainter& painter, Point point, Colour colour, int number) const {
    painter.setPen(colour == Colour::Black ? stoneColor(Colour::White, 1) : stoneColor(Colour::Black, 0));
    painter.drawText(squareAround(centreOf(point), spacing()), Qt::AlignCenter, QString::number(number));
}

void BoardWidget::paintRing(QPainter& painter, Point point, const QColor& color) const {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(color, spacing() * 0.08));
    painter.drawEllipse(squareAround(centreOf(point), spacing() * stoneRadius));
}

void BoardWidget::paintWinningLine(QPainter& painter) const {
    if (const std::vector<Point>& line = game_.winningLine(); !line.empty()) {
        painter.setPen(
            QPen(successColor().lighter(isDarkTheme() ? 100 : 155), spacing() * 1.12, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centreOf(line.front()), centreOf(line.back()));
    }
}

void BoardWidget::paintAdvice(QPainter& painter) const {
    Colour colour = game_.turn();
    for (int number = 0; const Point point : advice_) {
        painter.setOpacity(0.55);
        paintStone(painter, point, colour);
        painter.setOpacity(1);
        if (advice_.size() > 1) {
            paintNumber(painter, point, colour, ++number);
        }
        colour = gomoku::opponentOf(colour);
    }
    if (!advice_.empty()) {
        paintRing(painter, advice_.front(), successColor());
    }
}

void BoardWidget::paintMarks(QPainter& painter) const {
    const double gap = spacing();
    for (int number = 0; const Point point : showsNumbers_ ? game_.moves() : std::vector<Point>{}) {
        paintNumber(painter, point, *game_.stoneAt(point), ++number);
    }
    if (!game_.moves().empty()) {
        paintRing(painter, game_.moves().back(), game_.foul() ? errorColor() : accentColor());
    }
    painter.setPen(QPen(errorColor(), gap * 0.08, Qt::SolidLine, Qt::RoundCap));
    for (const Point point : forbidden_) {
        if (std::ranges::count(advice_, point) > 0) {
            continue;
        }
        const QRectF cross = squareAround(centreOf(point), gap * 0.2);
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    }
    if (cursor_ && byKeys_ && hasFocus()) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(accentColor(), 2));
        painter.drawRoundedRect(squareAround(centreOf(*cursor_), gap * 0.52), 3, 3);
    }
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    byKeys_ = false;
    if (const auto point = pointAt(event->position()); std::exchange(cursor_, point) != point) {
        update();
    }
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    const auto point = offered_ ? pointAt(event->position()) : std::nullopt;
    if (point && event->button() == Qt::LeftButton) {
        Q_EMIT pointChosen(*point);
    } else if (point && event->button() == Qt::RightButton) {
        Q_EMIT pointCleared(*point);
    }
}

void BoardWidget::leaveEvent(QEvent* /*event*/) {
    cursor_ = byKeys_ ? cursor_ : std::nullopt;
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
        byKeys_ = true;
        setAccessibleDescription(describe(*cursor_));
        update();
    } else if (offered_ && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        Q_EMIT pointChosen(from);
    } else if (offered_ && key == Qt::Key_Delete) {
        Q_EMIT pointCleared(from);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace steelyard::widgets
