#pragma once

#include "core/gomoku/game.h"
#include "widgets/views/view.h"

#include <QTimer>

namespace steelyard::widgets {

class BoardWidget;

/// A game under one of the pack's rule sets, with a person or one of the pack's players in each seat.
class GomokuView : public View {
    Q_OBJECT

public:
    explicit GomokuView(PackSession& session);

    void reveal(const Path& path) override;
    [[nodiscard]] const gomoku::Game& game() const { return game_; }

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* sidePanel();
    /// Empty for a person.
    [[nodiscard]] std::string playerToAct() const;
    void newGame();
    void act(const gomoku::Action& action);
    void takeBack();
    /// Shows the game, and lets the engine think if it is its turn.
    void proceed();
    void think();

    gomoku::Game game_{{}};
    std::uint64_t gamesBegun_ = 1;
    /// Two engines wait after a take-back, or they would play the move again at once.
    bool paused_ = false;
    RecordPicker* rules_;
    std::array<RecordPicker*, 2> seats_;
    std::array<QLabel*, 2> seatCaptions_;
    BoardWidget* board_;
    QLabel* status_;
    QLabel* moves_;
    std::map<gomoku::Choice, QPushButton*> choices_;
    QPushButton* takeBack_ = nullptr;
    QPushButton* pause_ = nullptr;
    /// Gives the eye time to follow a fast engine.
    QTimer breath_;
    BackgroundTask engine_;
};

} // namespace steelyard::widgets
