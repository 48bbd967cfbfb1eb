#pragma once

#include "core/gomoku/board.h"

#include <QWidget>

class QButtonGroup;

namespace steelyard::widgets {

/// The controls for setting up a position: which stone a click puts down, and who moves first.
class SetupPanel : public QWidget {
    Q_OBJECT

public:
    SetupPanel();

    [[nodiscard]] gomoku::Colour stone() const;
    void showTurn(gomoku::Colour turn);

Q_SIGNALS:
    void stoneChosen();
    void turnChosen(steelyard::gomoku::Colour turn);
    void cleared();
    void done();

private:
    QButtonGroup* addColourChoice(const QString& caption, const QString& black, const QString& white);

    QButtonGroup* stone_ = nullptr;
    QButtonGroup* turn_ = nullptr;
};

} // namespace steelyard::widgets
