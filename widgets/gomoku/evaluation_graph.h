#pragma once

#include "core/gomoku/timeline.h"
#include "widgets/session/background_task.h"

#include <QWidget>

namespace steelyard::widgets {

/// How the engine rates black's prospects after each move. It searches only while it is in sight.
class EvaluationGraph : public QWidget {
    Q_OBJECT

public:
    EvaluationGraph();

    void showTimeline(const gomoku::Timeline& timeline);
    /// From 0 to 1, for the start and then each move, as far as they are known yet.
    [[nodiscard]] const std::vector<double>& prospects() const { return prospects_; }
    [[nodiscard]] double xOf(std::size_t moves) const;

Q_SIGNALS:
    void movePicked(int moves);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void rateNext();
    /// The moves that the width stands for.
    [[nodiscard]] int span() const;

    gomoku::Timeline timeline_{gomoku::Game({})};
    std::vector<double> prospects_;
    BackgroundTask search_;
};

} // namespace steelyard::widgets
