#pragma once

#include "core/gomoku/game.h"

#include <QWidget>

namespace steelyard::widgets {

/// Draws a game, and tells of the point that is clicked, or chosen with the arrow keys and Enter.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    BoardWidget();

    void showGame(const gomoku::Game& game, bool takesMoves);
    void setShowsNumbers(bool shows);
    [[nodiscard]] QPointF centreOf(gomoku::Point point) const;

Q_SIGNALS:
    void pointChosen(steelyard::gomoku::Point point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// From one line to the next.
    [[nodiscard]] double spacing() const;
    [[nodiscard]] std::optional<gomoku::Point> pointAt(QPointF pixel) const;
    void paintGrid(QPainter& painter) const;
    void paintStone(QPainter& painter, gomoku::Point point, gomoku::Colour colour) const;
    void paintMarks(QPainter& painter) const;

    gomoku::Game game_{{}};
    std::vector<gomoku::Point> forbidden_;
    std::optional<gomoku::Point> cursor_;
    bool takesMoves_ = false;
    bool showsNumbers_ = true;
};

} // namespace steelyard::widgets
