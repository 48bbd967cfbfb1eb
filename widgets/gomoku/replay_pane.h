#pragma once

#include "core/gomoku/timeline.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace steelyard::widgets {

class BoardWidget;
class EvaluationGraph;

/// A board, with a graph and a slider that go back and forth through its game. Page Up, Page Down, Home and End do too.
class ReplayPane : public QWidget {
    Q_OBJECT

public:
    ReplayPane();

    [[nodiscard]] const gomoku::Timeline& timeline() const { return timeline_; }
    void setTimeline(gomoku::Timeline timeline);
    [[nodiscard]] BoardWidget& board() const { return *board_; }
    [[nodiscard]] EvaluationGraph& graph() const { return *graph_; }

Q_SIGNALS:
    /// The user went to another moment of the game.
    void moved();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showTimeline();

    gomoku::Timeline timeline_{gomoku::Game({})};
    BoardWidget* board_;
    EvaluationGraph* graph_;
    QSlider* slider_;
    QLabel* place_;
};

} // namespace steelyard::widgets
