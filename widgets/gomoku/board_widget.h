#pragma once

#include "core/gomoku/game.h"

#include <QWidget>

namespace steelyard::widgets {

/// Draws a game, and tells of the point that is clicked, or chosen with the arrow keys and Enter.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    BoardWidget();

    /// This takes away any advice.
    void showGame(const gomoku::Game& game);
    /// Lets points be chosen, and shows a faint stone of that colour under the pointer; or with nothing, does neither.
    void offerStone(std::optional<gomoku::Colour> colour);
    /// Faint stones for a line of play from this position, with the first of them ringed.
    void showAdvice(std::vector<gomoku::Point> line);
    [[nodiscard]] const std::vector<gomoku::Point>& advice() const { return advice_; }
    void setShowsNumbers(bool shows);
    [[nodiscard]] QPointF centreOf(gomoku::Point point) const;

Q_SIGNALS:
    void pointChosen(steelyard::gomoku::Point point);
    /// By the right button, or by Delete.
    void pointCleared(steelyard::gomoku::Point point);

protected:
    bool event(QEvent* event) override;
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
    void paintNumber(QPainter& painter, gomoku::Point point, gomoku::Colour colour, int number) const;
    void paintRing(QPainter& painter, gomoku::Point point, const QColor& color) const;
    void paintWinningLine(QPainter& painter) const;
    void paintAdvice(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    /// Its name, and what stands there or why black may not.
    [[nodiscard]] QString describe(gomoku::Point point) const;

    gomoku::Game game_{{}};
    std::vector<gomoku::Point> forbidden_;
    std::optional<gomoku::Point> cursor_;
    std::vector<gomoku::Point> advice_;
    std::optional<gomoku::Colour> offered_;
    /// The keyboard moved the cursor last.
    bool byKeys_ = false;
    bool showsNumbers_ = true;
};

} // namespace steelyard::widgets
