#pragma once

#include "core/gomoku/game.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace steelyard::widgets {

class JobBar;

/// What the engine would play in a position, and whether it can be proved won.
class AdvicePanel : public QWidget {
    Q_OBJECT

public:
    /// H and P work while the focus is inside `board`, so that they never take a letter from a field.
    explicit AdvicePanel(QWidget& board);

    /// Drops what was said of the last one.
    void setPosition(const gomoku::Game& game);

Q_SIGNALS:
    /// Moves from the position, to be shown on the board.
    void advised(const std::vector<steelyard::gomoku::Point>& line);
    /// The user wants those moves in the game.
    void lineWanted();

private:
    void hint();
    void prove();
    void say(const QString& words, const std::vector<gomoku::Point>& line = {});

    gomoku::Game game_{{}};
    QPushButton* hint_;
    QPushButton* prove_;
    QPushButton* playLine_;
    QLabel* words_;
    JobBar* job_;
};

} // namespace steelyard::widgets
